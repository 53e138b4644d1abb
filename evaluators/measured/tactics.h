// What the evaluators need to be told of one measured game.
#pragma once

#include "evaluators/mission/overview.h"
#include "gamestate/measured/rules/game.h"

namespace vedette::measured {

/// Gains and losses are in whole units.
struct Prospect {
  /// What is left of it. It is 0 for a unit that is lost, and then nothing else is filled in.
  float worth = 0;
  /// It has yet to fire in this turn.
  bool loaded = false;
  bool engaged = false;
  /// What its best shot would do, and what the enemy's would do to it in this turn and the next.
  float gives = 0;
  float takes = 0;
  /// What it stands to gain from the charge or melee that it is in...
  float melee = 0;
  /// ...and from one that it could make as it now faces. The enemy's best against it is its peril.
  float opening = 0;
  float peril = 0;
  /// The nearest.
  UnitId enemy = UnitId::none;
  int to_enemy = 0;
  /// The objective that it should make for or, if there are none, that enemy.
  Cell goal{};
  int to_goal = 0;
  /// All of this together, for its side.
  float merit = 0;

  bool operator==(const Prospect&) const = default;
};

using Prospects = std::array<Prospect, 2 * kMaxUnits>;

/// A view of a state that also gives estimates, in whole units. Distances are in hexes.
template <class T>
concept Tactics = std::derived_from<T, View> &&
    std::constructible_from<T, const typename T::Game&, const State&> &&
    requires(const T& tactics, UnitId id, Side side, int hexes, const Unit& unit, Order order,
             const Prospects& prospects) {
  { tactics.worth(id) } -> std::same_as<float>;
  { tactics.is_shaken(unit) } -> std::same_as<bool>;
  { tactics.is_fixed(id) } -> std::same_as<bool>;
  // In this turn. It is not asked in an interlude.
  { tactics.has_had_its_move(id) } -> std::same_as<bool>;

  { tactics.is_armed(id) } -> std::same_as<bool>;
  { tactics.is_loaded(id) } -> std::same_as<bool>;
  { tactics.next_fire(side) } -> std::same_as<float>;
  { tactics.range(id) } -> std::same_as<int>;
  { tactics.damage(id, id, hexes) } -> std::same_as<float>;
  { T::loses_fire_by_moving(Arm{}) } -> std::same_as<bool>;
  // If not, the network is not told, or it would find some merit in never having fired.
  { T::loses_by_first_shot(Arm{}) } -> std::same_as<bool>;
  { tactics.charge_reach(id) } -> std::same_as<int>;
  { tactics.gain(id, id) } -> std::same_as<float>;

  // For the network: each is 0 or 1.
  { tactics.nation(side) } -> std::same_as<int>;
  { tactics.house_rule() } -> std::same_as<int>;
  { tactics.opens_turn() } -> std::same_as<bool>;

  // Of a verb that is the game's own.
  { T::merit_of(order, prospects) } -> std::same_as<float>;
  { T::summary_of(order.verb, unit) } -> std::same_as<mission::OrderSummary>;
};

inline mission::OrderSummary in_place(mission::OrderSummary::Kind kind, const Unit& unit) {
  return {kind, unit.at, unit.at, index_of(unit.facing)};
}

}  // namespace vedette::measured
