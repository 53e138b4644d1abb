#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

/// The network's opinion of a position at a glance, as blue's expected score. It is made for a
/// battle, must not outlive that battle, and is given only positions that follow from it. It keeps
/// a cache, so each thread needs its own.
class Judge {
 public:
  Judge() = default;
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;
  virtual ~Judge() = default;

  /// At the end of the game, the score itself.
  virtual double value(const Battle& battle) = 0;
  /// Requires an open decision or outcome.
  virtual double value_after(const Battle& battle, Action action) = 0;

  /// What a roll gave blue beyond its exact mean. However poor the judge, this averages zero, so a
  /// score may have it subtracted without bias. Requires that dice are to be rolled.
  double luck(const Battle& battle, Action rolled) {
    const OutcomeList outcomes = battle.outcomes();
    const std::uint64_t total = total_weight(outcomes);
    double luck = 0;
    for (const Outcome& outcome : outcomes) {
      const double surprise = (outcome.action == rolled ? 1 : 0) - probability_of(outcome, total);
      luck += surprise * value_after(battle, outcome.action);
    }
    return luck;
  }
};

}  // namespace vedette
