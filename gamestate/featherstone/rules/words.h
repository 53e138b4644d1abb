// The marks, steps, facts and verbs that Featherstone's rules add to those of any measured game.
#pragma once

#include "gamestate/measured/rules/game.h"

namespace vedette::featherstone {

using namespace measured;
using measured::Clock;

struct Mark : measured::Mark {
  /// Guns with no gunners beside them; and gunners who must recover before they come back.
  static constexpr MarkId abandoned{18}, fled{19};
  static constexpr MarkId must_deploy{20};
  /// The rules, and not its player, took its move.
  static constexpr MarkId compelled{21};
  static constexpr MarkId reforming{22};
};

struct Step : measured::Step {
  static constexpr StepId follow_up{4}, recovery{11}, face_roll{12}, range_roll{13},
      charge_roll{15};
};

struct Fact {
  static constexpr FactId long_range{2};
};

struct Verb : measured::Verb {
  static constexpr VerbId follow_up{15};
};

}  // namespace vedette::featherstone
