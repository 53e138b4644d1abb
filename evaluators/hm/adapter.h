// H&M, as the mission sees it.
#pragma once

#include "evaluators/mission/overview.h"
#include "gamestate/grid/square_sight.h"
#include "gamestate/hm/rules/rules.h"

namespace vedette::hm {

/// See `mission::Adapter`.
template <class Size>
class Adapter {
 public:
  explicit Adapter(const Rules<Size>& rules) : rules_(&rules), field_(&rules.field()) {}

  mission::Figure figure_of(const State<Size>& state, UnitId id) const {
    const Unit unit = state[id];
    const Whereabouts whereabouts = whereabouts_of(unit.at);
    if (whereabouts > Whereabouts::to_come) return {.whereabouts = whereabouts};
    const Troops& troops = field_->troops(id);
    const bool spent = State<Size>::owner_of(id) == state.side
                           ? state.step > Step::orders || unit.has(Mark::ordered | Mark::fired)
                           : state.side != state.first;
    return {static_cast<mission::Spot>(unit.at),
            static_cast<std::uint8_t>(unit.facing),
            unit.has(Mark::square),
            static_cast<std::uint8_t>((troops.strength - unit.hits) *
                                      (troops.is(Arm::wagons) ? 1 : troops.melee + 1)),
            static_cast<std::uint8_t>(unit.hits * (troops.strength > 2 ? 3 : 4)),
            whereabouts,
            spent && state.step >= Step::activation};
  }

  static mission::OrderSummary summary_of(const State<Size>& /*state*/, Action action) {
    using enum mission::OrderSummary::Kind;
    const Order order = Order::of(action);
    const auto summary = [&](mission::OrderSummary::Kind kind) {
      return mission::OrderSummary{kind, order.from, order.to, index_of(order.facing),
                                   order.verb == Verb::rally};
    };
    switch (order.verb) {
      case Verb::move:
      case Verb::double_move:
      case Verb::exploit: return summary(move);
      case Verb::fire:
      case Verb::rally: return summary(fight);
      case Verb::square: return summary(form);
      case Verb::swap:
      case Verb::evade:
      case Verb::retreat: return summary(shift);
      case Verb::ride: return summary(ride);
      case Verb::leave: return summary(leave);
      default: return {};
    }
  }

  static std::optional<Cell> readied_by(Action action) {
    const Order order = Order::of(action);
    return order.verb == Verb::fire ? std::optional(order.from) : std::nullopt;
  }
  static std::optional<Cell> attacker_in(Action action) {
    const Order order = Order::of(action);
    return order.verb == Verb::shoot ? std::optional(order.from) : std::nullopt;
  }

  bool bears_on(const State<Size>& state, UnitId id, Cell from, Cell to, int spare) const {
    if (Size::Grid::distance(from, to) + spare > field_->troops(id).range) return false;
    const auto [low, high] = std::minmax({field_->height(from), field_->height(to)});
    auto blockers = rules_->view(state).field.screens | state.occupied();
    if (field_->hilly) blockers |= field_->as_high_as[std::max<int>(high, low + 1)];
    return line_is_clear<typename Size::Grid>(from, to, blockers);
  }

  int orders_a_turn(const State<Size>& state, Side side) const {
    const int dice = field_->activation_dice(state.units_of(side).size(),
                                             View<Size>{*field_, state}.generals_left(side));
    return dice * (field_->activation_die() == kD6 ? 7 : 3) / 2 +
           mission::extra_points(rules_->view(state), side);
  }

 private:
  const Rules<Size>* rules_;
  const Field<Size>* field_;
};

}  // namespace vedette::hm
