// The measured games, as the mission sees them.
#pragma once

#include "evaluators/measured/outlook.h"
#include "evaluators/mission/picture.h"
#include "gamestate/featherstone/rules/words.h"
#include "gamestate/mexican/rules/sequence.h"

namespace vedette::measured {

/// See `mission::Eyes`.
class Eyes {
 public:
  explicit Eyes(const Game& game)
      : field_(&game.field()), alternates_(game.field().scenario.vocabulary->first.has_value()) {
    for (const UnitId id : field_->ids()) {
      strengths_[index_of(id)] = field_->scenario.profile(field_->regiment(id)).strength;
      ranges_[index_of(id)] = range_of(game, id);
    }
  }

  mission::Figure figure_of(const State& state, UnitId id) const {
    const Unit& unit = state[id];
    if (unit.is_lost()) return {};
    if (unit.status == Status::left) return {.whereabouts = Whereabouts::left};
    // Half of its figures are as many as a unit can lose.
    const int wounds = unit.hits == 0 ? 0 : std::min(7, 16 * unit.hits / strengths_[index_of(id)]);
    return {static_cast<mission::Spot>(unit.at),
            static_cast<std::uint8_t>(unit.facing),
            static_cast<std::uint8_t>(unit.formation),
            static_cast<std::uint8_t>(mission::kUsualMight - wounds * 3 / 4),
            static_cast<std::uint8_t>(wounds),
            unit.on_field() ? Whereabouts::on_field : Whereabouts::to_come,
            is_spent(state, id)};
  }

  static mission::Gist gist_of(const State& state, Action action) {
    using enum mission::Gist::Kind;
    const Order order = Order::of(action);
    if (order.unit == UnitId::none) return {};
    const Unit& unit = state[order.unit];
    const auto step = [&](Hexside way, Hexside facing) {
      return mission::Gist{move, unit.at, hex::next(unit.at, way), index_of(facing)};
    };
    const auto gist = [&](mission::Gist::Kind kind) {
      return mission::Gist{kind, unit.at, unit.at, index_of(unit.facing)};
    };
    switch (order.verb) {
      case Verb::move:
        return {move, unit.at,
                static_cast<Cell>(index_of(unit.at) +
                                  hex::stride_of(order.path().offset_from(unit.facing))),
                index_of(order.path().facing_from(unit.facing))};
      case mexican::Verb::creep: return step(unit.facing, unit.facing);
      case mexican::Verb::retire: return step(opposite(unit.facing), unit.facing);
      case mexican::Verb::occupy: return step(unit.way, unit.way);
      case Verb::charge:
      case mexican::Verb::pursue:
      case featherstone::Verb::follow_up: return gist(charge);
      case Verb::form: return gist(form);
      case Verb::leave: return gist(leave);
      case mexican::Verb::ride: return gist(ride);
      default: return {};
    }
  }

  /// Fire needs no order.
  static std::optional<Cell> readied_by(Action /*action*/) { return std::nullopt; }
  static std::optional<Cell> attacker_in(Action /*action*/) { return std::nullopt; }

  bool bears_on(const State& state, UnitId id, Cell from, Cell to) const {
    return hex::distance(from, to) <= ranges_[index_of(id)] && View{*field_, state}.sees(from, to);
  }

  int orders_a_turn(const State& /*state*/, Side side) const {
    return std::ssize(field_->ids(side));
  }

 private:
  bool is_spent(const State& state, UnitId id) const {
    const Clock& clock = state.clock;
    if (is_interlude(clock.step)) return false;
    if (alternates_ && field_->owner(id) != clock.side) return clock.side != field_->scenario.first;
    const bool moving =
        alternates_ ? clock.step == Step::orders || clock.step == featherstone::Step::recovery
                    : clock.step <= mexican::Step::victors_option ||
                          clock.step == mexican::Step::initiative ||
                          (clock.step == Step::interval && clock.move + 1 < mexican::kMovesATurn);
    return !moving || state[id].has(Mark::ordered);
  }

  const Field* field_;
  bool alternates_;
  std::array<std::uint8_t, 2 * kMaxUnits> strengths_{};
  std::array<std::uint8_t, 2 * kMaxUnits> ranges_{};
};

}  // namespace vedette::measured
