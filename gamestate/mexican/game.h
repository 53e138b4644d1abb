// The Mexican War game on 4" hexes.
#pragma once

#include "gamestate/mexican/survey.h"

namespace vedette::mexican {

/// The effect of a volley as the result of a roll, and back again.
constexpr Order roll_of(Effect effect) {
  return Order::rolled(effect.casualties, 2 * effect.guns + (effect.six ? 1 : 0));
}
constexpr Effect effect_of(Order roll) {
  return {roll.number, roll.detail / 2, roll.detail % 2 == 1};
}

class Game final : public measured::Game {
 public:
  explicit Game(measured::Scenario scenario);

  Survey survey(const State& state) const { return {view(state), muster_}; }

  void outcomes(const State& state, OutcomeList& list) const override;
  Moment moment(const State& state) const override;
  void open(State& state) const override;
  void resume(State& state) const override;
  void begin_orders(State& state, Side side) const override;
  measured::Roster roster(const State& state) const override;
  Objection objection(const State& state, Order order) const override {
    return survey(state).objection(order);
  }
  Objection objection_to_shot(const State& state, UnitId firer, UnitId target) const override {
    return survey(state).objection_to_shot(firer, target);
  }

 private:
  struct Drill {
    /// For each formation.
    std::array<std::vector<Order>, 3> free;
    /// All that infantry can do once cavalry has charged it.
    Order square;
  };

  void choices(const State& state, ActionList& list) const override;
  void play(State& state, Order order, measured::Log* log) const override;
  /// In one half of the table.
  measured::Roster roster(const State& state, bool east) const;

  Muster muster_;
  std::vector<Drill> drills_;
  BySide<std::array<std::vector<Order>, measured::kMaxGenerals>> rides_;
};

}  // namespace vedette::mexican
