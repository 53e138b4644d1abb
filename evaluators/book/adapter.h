// A book's game, as the mission sees it.
#pragma once

#include "evaluators/mission/overview.h"
#include "gamestate/book/rules/fighting.h"
#include "gamestate/book/rules/rules.h"

namespace vedette::book {

/// See `mission::Adapter`.
class Adapter {
 public:
  explicit Adapter(const Rules& rules) : rules_(&rules), field_(&rules.field()) {}

  mission::Figure figure_of(const State& state, UnitId id) const {
    const Unit unit = state[id];
    const Whereabouts whereabouts = whereabouts_of(unit.at);
    if (whereabouts > Whereabouts::to_come) return {.whereabouts = whereabouts};
    const Troops& troops = field_->troops(id);
    const int wounds = unit.hits == 0 ? 0 : std::max(1, 8 * unit.hits / troops.strength);
    const bool has_had_its_go =
        field_->owner(id) == state.side ? state.step > Step::orders : state.is_second;
    return {
        static_cast<mission::Spot>(unit.at),
        unit.facing,
        0,
        static_cast<std::uint8_t>(troops.reach() == 0 ? 1 : mission::kUsualMight - wounds * 3 / 4),
        static_cast<std::uint8_t>(wounds),
        whereabouts,
        unit.duty != Duty::idle || (has_had_its_go && !state.bombarding)};
  }

  mission::OrderSummary summary_of(const State& state, Action action) const {
    using enum mission::OrderSummary::Kind;
    Order order = Order::of(action);
    if (order.verb == Verb::retreat || order.verb == Verb::advance)
      order.facing = state[*rules_->view(state).unit_on(order.from)].facing;
    const auto summary = [&](mission::OrderSummary::Kind kind) {
      return mission::OrderSummary{kind, order.from, order.to, order.facing,
                                   order.verb == Verb::rally};
    };
    switch (order.verb) {
      case Verb::hold:
      case Verb::rally: return summary(fight);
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
    return is_attack(order.verb) ? std::optional(order.from) : std::nullopt;
  }

  bool bears_on(const State& state, UnitId id, Cell from, Cell to, int spare) const {
    return from != to && field_->bearing(from, to).range + spare <= field_->troops(id).range &&
           Fighting(rules_->view(state)).in_sight(from, to, id);
  }

  int orders_a_turn(const State& state, Side side) const {
    const std::optional<Orders>& orders = field_->book.orders;
    if (!orders) return std::ssize(field_->ids(side));
    const View view = rules_->view(state);
    return orders->dice * (orders->die.front() + orders->die.back()) / 2 + orders->plus +
           orders->each_general * view.generals_left(side) + mission::extra_points(view, side);
  }

 private:
  const Rules* rules_;
  const Field* field_;
};

}  // namespace vedette::book
