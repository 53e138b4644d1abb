// Featherstone's game on 3" hexes, with or without the charges of A Tangled Mass.
#pragma once

#include "gamestate/featherstone/rules/view.h"

namespace vedette::featherstone {

class Game final : public measured::Game {
 public:
  using View = featherstone::View;

  explicit Game(Scenario scenario);

  View view(const State& state) const { return {measured::Game::view(state), order_of_battle_}; }

  void resume(State& state) const override;
  bool precedes_orders(StepId step) const override;
  void begin_orders(State& state, Side side) const override;
  Roster roster(const State& state) const override;
  Objection objection_to_shot(const State& state, UnitId firer, UnitId target) const override {
    return view(state).objection_to_shot(firer, target);
  }

 private:
  void choices(const State& state, ActionList& list) const override;
  void list_rolls(measured::View now, OutcomeList& list) const override;
  void play(const Board& board, Action action) const override;
  void go_on(const Board& board, mission::Next next) const override;
  Moment moment_in_turn(measured::View now) const override;
  int segments_a_turn() const override { return 2; }
  bool is_ready(const State& state, UnitId id) const override;
  Objection rule_against(const State& state, Order order) const override {
    return view(state).objection(order);
  }
  Objection objection_to_leaving(const State& state, UnitId id) const override;

  std::vector<Troops> order_of_battle_;
  /// Each unit's orders in line, and in column.
  std::vector<std::array<std::vector<Order>, 2>> drills_;
};

}  // namespace vedette::featherstone
