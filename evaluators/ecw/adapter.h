// The English Civil War game, as the mission sees it.
#pragma once

#include "evaluators/mission/overview.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {

/// See `mission::Adapter`.
class Adapter {
 public:
  explicit Adapter(const Rules& rules) : rules_(&rules), field_(&rules.field()) {}

  mission::Figure figure_of(const State& state, UnitId id) const {
    const Unit unit = state[id];
    const Whereabouts whereabouts = whereabouts_of(unit.at);
    if (whereabouts > Whereabouts::to_come) return {.whereabouts = whereabouts};
    const Troops& troops = field_->troops(id);
    const bool second = state.side != field_->scenario.first;
    const bool spent = field_->owner(id) == state.side
                           ? state.step > Step::orders || unit.duty != Duty::idle
                           : second;
    return {
        static_cast<mission::Spot>(unit.at),
        static_cast<std::uint8_t>(unit.facing),
        static_cast<std::uint8_t>(unit.formation),
        static_cast<std::uint8_t>(std::max(1, 3 * (troops.bases - unit.hits) + 1 - troops.grade)),
        static_cast<std::uint8_t>(8 * unit.hits / troops.bases),
        whereabouts,
        spent && !is_interlude(state.step)};
  }

  static mission::OrderSummary summary_of(const State& /*state*/, Action action) {
    using enum mission::OrderSummary::Kind;
    const Order order = Order::of(action);
    const auto summary = [&](mission::OrderSummary::Kind kind) {
      return mission::OrderSummary{kind, order.from, order.to, index_of(order.facing)};
    };
    switch (order.verb) {
      case Verb::hold: return summary(fight);
      case Verb::reform: return summary(order.from == order.to ? form : move);
      case Verb::move:
      case Verb::advance: return summary(move);
      case Verb::retreat: return summary(shift);
      case Verb::ride: return summary(ride);
      case Verb::leave: return summary(leave);
      default: return {};
    }
  }

  static std::optional<Cell> readied_by(Action action) {
    const Order order = Order::of(action);
    return order.verb == Verb::hold ? std::optional(order.from) : std::nullopt;
  }
  static std::optional<Cell> attacker_in(Action action) {
    const Order order = Order::of(action);
    return order.verb == Verb::attack ? std::optional(order.from) : std::nullopt;
  }

  bool bears_on(const State& state, UnitId id, Cell from, Cell to, int spare) const {
    return hex::distance(from, to) + spare <= field_->troops(id).range &&
           Fighting(rules_->view(state)).in_sight(from, to);
  }

  int orders_a_turn(const State& state, Side side) const {
    return 2 * std::max(1, View{*field_, state}.generals_left(side)) +
           mission::extra_points(rules_->view(state), side);
  }

 private:
  const Rules* rules_;
  const Field* field_;
};

}  // namespace vedette::ecw
