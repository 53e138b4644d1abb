// Featherstone's game on 3" hexes, with or without the charges of A Tangled Mass.
#pragma once

#include "gamestate/featherstone/survey.h"

namespace vedette::featherstone {

class Game final : public measured::Game {
 public:
  explicit Game(measured::Scenario scenario);

  Survey survey(const State& state) const { return {view(state)}; }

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
  void choices(const State& state, ActionList& list) const override;
  void play(State& state, Order order, measured::Log* log) const override;

  /// Each unit's orders in line, and in column.
  std::vector<std::array<std::vector<Order>, 2>> drills_;
};

}  // namespace vedette::featherstone
