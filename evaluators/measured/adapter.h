// The measured games, as the mission sees them.
#pragma once

#include "evaluators/measured/tactics.h"

namespace vedette::measured {

/// See `mission::Adapter`.
template <Tactics T>
class Adapter {
 public:
  explicit Adapter(const typename T::Game& game) : game_(&game), field_(&game.field()) {
    const State any;
    for (const UnitId id : field_->ids()) {
      strengths_[index_of(id)] = field_->scenario.profile(field_->regiment(id)).strength;
      ranges_[index_of(id)] = T(game, any).range(id);
    }
  }

  mission::Figure figure_of(const State& state, UnitId id) const {
    const Unit& unit = state[id];
    if (unit.is_lost()) return {};
    if (unit.is_gone()) return {.whereabouts = whereabouts_of(game_->view(state).place_of(id))};
    // Half of its figures are as many as a unit can lose.
    const int wounds = unit.hits == 0 ? 0 : std::min(7, 16 * unit.hits / strengths_[index_of(id)]);
    const int headway = unit.carry == 0 ? 0 : 4 * unit.carry / half_inches(field_->inches(1));
    const T tactics(*game_, state);
    return {static_cast<mission::Spot>(unit.at),
            static_cast<std::uint8_t>(unit.facing),
            static_cast<std::uint8_t>(unit.formation),
            static_cast<std::uint8_t>(mission::kUsualMight - wounds * 3 / 4),
            static_cast<std::uint8_t>(wounds),
            unit.on_field() ? Whereabouts::on_field : Whereabouts::to_come,
            !is_interlude(state.clock.step) && tactics.has_had_its_move(id),
            static_cast<std::uint8_t>(headway),
            tactics.is_fixed(id)};
  }

  static mission::OrderSummary summary_of(const State& state, Action action) {
    using enum mission::OrderSummary::Kind;
    const Order order = Order::of(action);
    if (order.unit == UnitId::none) return {};
    const Unit& unit = state[order.unit];
    switch (order.verb) {
      case Verb::move:
        return {move, unit.at,
                static_cast<Cell>(index_of(unit.at) +
                                  hex::stride_of(order.path().offset_from(unit.facing))),
                index_of(order.path().facing_from(unit.facing))};
      case Verb::charge: return in_place(charge, unit);
      case Verb::form: return in_place(form, unit);
      case Verb::leave: return in_place(leave, unit);
      default: return T::summary_of(order.verb, unit);
    }
  }

  /// Fire needs no order.
  static std::optional<Cell> readied_by(Action /*action*/) { return std::nullopt; }
  static std::optional<Cell> attacker_in(Action /*action*/) { return std::nullopt; }

  bool bears_on(const State& state, UnitId id, Cell from, Cell to, int spare) const {
    return hex::distance(from, to) + spare <= ranges_[index_of(id)] &&
           game_->view(state).sees(from, to);
  }

  int orders_a_turn(const State& /*state*/, Side side) const {
    return std::ssize(field_->ids(side));
  }

 private:
  const typename T::Game* game_;
  const Field* field_;
  std::array<std::uint8_t, 2 * kMaxUnits> strengths_{};
  std::array<std::uint8_t, 2 * kMaxUnits> ranges_{};
};

}  // namespace vedette::measured
