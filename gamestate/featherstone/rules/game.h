// Featherstone's game on 3" hexes, with or without the charges of A Tangled Mass.
#pragma once

#include "gamestate/featherstone/rules/view.h"

namespace vedette::featherstone {

class Game final : public measured::Game {
 public:
  explicit Game(Scenario scenario);

  View view(const State& state) const { return {measured::Game::view(state), muster_}; }

  void resume(State& state) const override;
  bool precedes_orders(StepId step) const override;
  void begin_orders(State& state, Side side) const override;
  Roster roster(const State& state) const override;
  Objection objection_to_shot(const State& state, UnitId firer, UnitId target) const override {
    return view(state).objection_to_shot(firer, target);
  }

 private:
  void choices(const State& state, ActionList& list) const override;
  void rolls(const State& state, OutcomeList& list) const override;
  void play(State& state, Order order, EventLog* log) const override;
  void go_on(State& state, mission::Next next, EventLog* log) const override;
  Moment moment_in_turn(const State& state) const override;
  int segments_a_turn() const override { return 2; }
  Objection rule_against(const State& state, Order order) const override {
    return view(state).objection(order);
  }
  Objection objection_to_leaving(const State& state, UnitId id) const override;

  std::vector<Troops> muster_;
  /// Each unit's orders in line, and in column.
  std::vector<std::array<std::vector<Order>, 2>> drills_;
};

}  // namespace vedette::featherstone
