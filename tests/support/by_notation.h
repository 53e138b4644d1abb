#pragma once

#include <absl/strings/str_join.h>

#include <set>

#include "gamestate/battle/battle.h"
#include "tests/support/check.h"
#include "tests/support/sketch.h"

namespace vedette::testing {

/// Plays a battle by notation, for the tabletop `Self` that derives from it. Whatever is illegal
/// throws, and so fails the test.
template <class Self>
class ByNotation {
 public:
  explicit ByNotation(std::unique_ptr<Battle> battle) : battle_(std::move(battle)) {}

  /// Plays decisions and rolls, with commas between them.
  Self& play(std::string_view actions) {
    for (const std::string& action : parts_of(actions, ',')) {
      battle_->apply(must(parse_action(*battle_, action)));
      if (const auto fault = battle_->fault()) {
        throw std::runtime_error(absl::StrCat(action, ": ", *fault));
      }
    }
    return static_cast<Self&>(*this);
  }

  const Battle& battle() const { return *battle_; }
  bool can(std::string_view action) const { return parse_action(*battle_, action).ok(); }
  /// Why it cannot.
  std::string refusal(std::string_view action) const {
    return std::string(parse_action(*battle_, action).status().message());
  }
  int cost(std::string_view action) const {
    return battle_->cost(must(parse_action(*battle_, action)));
  }

  /// The chance of a roll.
  double chance(std::string_view roll) const {
    const Action wanted = must(parse_action(*battle_, roll));
    const OutcomeList outcomes = battle_->outcomes();
    double weight = 0;
    for (const Outcome& outcome : outcomes) weight += outcome.action == wanted ? outcome.weight : 0;
    return weight / total_weight(outcomes);
  }

  /// The open decisions or rolls that start so, sorted, with commas between them.
  std::string options(std::string_view start = "") const {
    std::multiset<std::string> texts;
    for (const Action action : open_actions(*battle_)) {
      if (battle_->text(action).starts_with(start)) texts.insert(battle_->text(action));
    }
    return absl::StrJoin(texts, ", ");
  }

  /// Where the moves from "c2", or of the general "Gc2", can end: "b2 c1 c3 d2". With `points`,
  /// only those of that cost.
  std::string reach(const std::string& from, std::optional<int> points = {}) const {
    std::set<std::string> places;
    for (const Action action : battle_->actions()) {
      const std::string text = battle_->text(action);
      if (!text.starts_with(from + "-") || (points && battle_->cost(action) != *points)) continue;
      places.insert(parts_of(text.substr(from.size() + 1), '/').front());
    }
    return absl::StrJoin(places, " ");
  }

 private:
  std::unique_ptr<Battle> battle_;
};

}  // namespace vedette::testing
