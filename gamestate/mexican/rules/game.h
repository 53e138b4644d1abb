// The Mexican War game on 4" hexes.
#pragma once

#include "gamestate/mexican/rules/view.h"

namespace vedette::mexican {

/// The effect of a volley as the result of a roll, and back again.
constexpr Order roll_of(Effect effect) {
  return Order::rolled(effect.casualties, 2 * effect.guns + (effect.six ? 1 : 0));
}
constexpr Effect effect_of(Order roll) {
  return {roll.number, roll.detail / 2, roll.detail % 2 == 1};
}

/// The two sides move in the first half of the table, and then in the second.
inline constexpr int kMovesATurn = 4;

constexpr bool east_is_moving(const Clock& clock) {
  return (clock.move < kMovesATurn / 2) == clock.facts.has(Fact::east_first);
}

class Game final : public measured::Game {
 public:
  using View = mexican::View;

  explicit Game(Scenario scenario);

  View view(const State& state) const { return {measured::Game::view(state), setup_}; }

  void resume(State& state) const override;
  bool precedes_orders(StepId step) const override;
  void begin_orders(State& state, Side side) const override;
  Roster roster(const State& state) const override;
  Objection objection_to_shot(const State& state, UnitId firer, UnitId target) const override {
    return view(state).objection_to_shot(firer, target);
  }

 private:
  struct Drill {
    /// For each formation.
    std::array<std::vector<Order>, 3> free;
    /// All that infantry can do once cavalry has charged it.
    Order square;
  };

  void choices(const State& state, ActionList& list) const override;
  void list_rolls(measured::View now, OutcomeList& list) const override;
  void play(const Board& board, Action action) const override;
  void go_on(const Board& board, mission::Next next) const override;
  Moment moment_in_turn(measured::View now) const override;
  int segments_a_turn() const override { return 3; }
  void after_finding(const Board& board, UnitId id) const override {
    board.state[id].marks.set(Mark::east, is_east(field(), board.state[id].at));
  }
  bool is_ready(const State& state, UnitId id) const override {
    return is_ready(state[id], east_is_moving(state.clock));
  }
  static bool is_ready(const Unit& unit, bool east) {
    return unit.status == Status::steady && !unit.has(Mark::ordered) &&
           unit.has(Mark::east) == east;
  }
  Objection rule_against(const State& state, Order order) const override {
    return view(state).objection(order);
  }
  Objection limit_on(const State& state, Order order) const override;
  /// In one half of the table.
  Roster roster(const State& state, bool east) const;

  Setup setup_;
  std::vector<Drill> drills_;
  BySide<std::array<std::vector<Order>, kMaxGenerals>> rides_;
};

}  // namespace vedette::mexican
