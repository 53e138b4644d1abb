// A game of self-play as it went, and what that should teach.
#pragma once

#include <optional>

#include "evaluators/strategist.h"
#include "libai/players/sample.h"

namespace vedette::network {

/// The target is TD(lambda) with the luck taken out. Each state is given the value of its best
/// action, or the exact mean over its roll; what the game then went on to show is added as a
/// correction. So neither the dice nor an experiment adds noise, except through the network's
/// error.
class Trajectory {
 public:
  /// For the state in hand. Its targets are filled in later.
  void record(Sample sample, const mission::Overview& overview);
  /// `expected` is of the state in hand, and `realised` of the one that really came next.
  /// A step may be many actions, and all the states recorded on the way then get its target.
  void step(Prospects expected, Prospects realised);
  /// After the last step of a turn, or of the game.
  void end_turn(const mission::Overview& overview);

  /// `last` is how the game was left.
  std::vector<Sample> graded(Prospects last);

 private:
  /// Each unit's, in eighths.
  using Losses = std::array<std::uint8_t, mission::kMostFigures>;

  struct Step {
    Prospects expected;
    Prospects realised;
  };
  struct TurnEnd {
    std::size_t steps;
    float margin;
    Losses losses;
  };
  struct Record {
    std::size_t step;
    Losses losses;
  };

  static Losses losses_in(const mission::Overview& overview);

  std::vector<Step> steps_;
  std::vector<TurnEnd> turns_;
  std::vector<Record> records_;
  std::vector<Sample> samples_;
  /// By rank.
  std::vector<int> pieces_;
};

}  // namespace vedette::network
