// What rollouts have shown the evaluator to be wrong about, order by order.
#pragma once

#include <absl/types/span.h>

#include <vector>

#include "gamestate/core/game.h"

namespace vedette {

/// A rollout's surprise is its result less the evaluator's opinion of the turn that it tried. This
/// takes that for a sum of effects: one common to all turns, one for the dice, one for each order
/// of the turn and one for the turn as a whole. It fits them by ridge regression. So a rollout
/// tells on every turn that shares an order with it, and a few rollouts move an opinion only a
/// little.
class OrderEffects {
 public:
  struct Effect {
    float mean = 0;
    /// As a share of the doubt about an order that has never been tried.
    float doubt = 1;
  };

  static constexpr std::size_t kBytesPerRollout = 32;

  void clear();
  /// Turns are numbered from 0, as they are added.
  void add_turn(absl::Span<const Action> orders);
  /// Rollouts with the same number for their `dice` had the same.
  void observe(int turn, int dice, float surprise);
  void fit();

  // As of the last fit.
  Effect of_order(Action order) const;
  /// Of its orders and its own, without what is common to all.
  float of_turn(int turn) const { return turns_[turn].total; }

  float rollouts_of(int turn) const { return turns_[turn].count; }
  int rollouts() const { return static_cast<int>(observations_.size()); }

 private:
  struct Observation {
    int turn;
    int dice;
    float surprise;
  };
  /// Sums over the observations that have something in common.
  struct Group {
    float effect = 0;
    float count = 0;
    float residual = 0;
  };
  struct TurnGroup : Group {
    float total = 0;
  };
  struct Use {
    Action order;
    int turn;

    bool operator<(const Use& other) const {
      return std::pair(order, turn) < std::pair(other.order, other.turn);
    }
  };

  void fit_common();
  void fit_dice();
  void fit_orders();
  float residual_of(const Observation& observation) const;

  std::vector<Observation> observations_;
  float common_ = 0;
  std::vector<Group> dice_;
  std::vector<TurnGroup> turns_;
  std::vector<Use> uses_;
  /// Sorted.
  std::vector<std::pair<Action, Effect>> orders_;
};

}  // namespace vedette
