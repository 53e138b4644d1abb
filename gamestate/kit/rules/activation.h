#pragma once

#include "gamestate/core/dice.h"
#include "gamestate/mission/board.h"
#include "gamestate/scenario/events.h"

namespace vedette::kit {

/// The dice that say how many orders a side may give, with its `extra_points` added.
class Activation {
 public:
  Activation(const Scenario& scenario, const Die& die, int most_dice,
             Action (*outcome_for)(int total)) {
    for (const Side side : kSides) {
      const auto [least, most] = range_of_extra_points(scenario, side);
      most_extra_[side] = std::max(0, most);
      for (int extra = least; extra <= most; ++extra) {
        for (int dice = 0; dice <= most_dice; ++dice) {
          const auto ways = ways_to_total(die, dice, extra);
          OutcomeList& outcomes = rolls_[side][extra + kMaxExtraPoints].emplace_back();
          for (int total = 0; total < std::ssize(ways); ++total) {
            if (ways[total] > 0) outcomes.push_back({outcome_for(total), ways[total]});
          }
        }
      }
    }
  }

  /// For the active side.
  const OutcomeList& roll(const mission::View auto& view, int dice) const {
    const Side side = view.clock().side;
    return rolls_[side][mission::extra_points(view, side) + kMaxExtraPoints][dice];
  }
  /// The most that is ever added to the side's dice.
  int most_extra(Side side) const { return most_extra_[side]; }

 private:
  BySide<std::array<std::vector<OutcomeList>, 2 * kMaxExtraPoints + 1>> rolls_;
  BySide<int> most_extra_;
};

}  // namespace vedette::kit
