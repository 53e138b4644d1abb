#pragma once

#include "gamestate/core/dice.h"
#include "gamestate/scenario/scenario.h"

namespace vedette::kit {

/// The dice that say how many orders a side may give, with its `extra_points` added.
class Activation {
 public:
  Activation(const Scenario& scenario, const Die& die, int most_dice,
             Action (*outcome_for)(int total)) {
    for (const Side side : kSides) {
      for (int dice = 0; dice <= most_dice; ++dice) {
        const auto ways = ways_to_total(die, dice, scenario.armies[side].extra_points);
        OutcomeList& outcomes = rolls_[side].emplace_back();
        for (int total = 0; total < std::ssize(ways); ++total) {
          if (ways[total] > 0) outcomes.push_back({outcome_for(total), ways[total]});
        }
      }
    }
  }

  const OutcomeList& roll(Side side, int dice) const { return rolls_[side][dice]; }

 private:
  BySide<std::vector<OutcomeList>> rolls_;
};

}  // namespace vedette::kit
