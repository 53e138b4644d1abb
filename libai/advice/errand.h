// What an order does for its side's plan, judged by where it really takes the unit.
#pragma once

#include "evaluators/mission/plan.h"

namespace vedette {

struct Errand {
  /// In the order in which a plan tells them.
  enum class Kind : std::uint8_t {
    // The target of each of these is an objective.
    hold,
    /// From beside it, with nobody on it.
    watch_over,
    take,
    storm,
    march,
    reinforce,
    /// Ground that is better than that which it leaves.
    occupy,
    demolish,
    seize,
    scout,
    /// Its target is an enemy's rank.
    hunt,
    get_away,
    engage,
    stand,
    rally,
    advance,
    withdraw,
    regroup,
  };

  Kind kind{};
  int target = 0;

  bool operator==(const Errand&) const = default;
  bool operator<(const Errand& other) const {
    return std::pair(kind, target) < std::pair(other.kind, other.target);
  }
};

/// Requires a order that concerns a unit.
Errand errand_of(const mission::Overview& overview, const mission::Plan& plan,
                 const mission::UnitOrder& unit_order);

/// What the plan asks of the unit, whatever it is told to do.
std::optional<Errand> duty_of(const mission::Plan& plan, int rank);

/// That of a unit there, if it would stand on or beside an objective of its side's.
std::optional<Errand> post_at(const mission::Overview& overview, int rank, mission::Spot at);

inline bool is_crossing(const TerrainType& terrain) {
  return terrain.name == "bridge" || terrain.name == "ford";
}

/// "the woods" or "the high ground", if such a move gains either; or else nothing.
std::string better_ground(const Scenario& scenario, Square from, Square to);
std::string better_ground(const mission::Overview& overview, const mission::UnitOrder& unit_order);

/// `Atlas::kNoWay` if there is none on the field.
int steps_to_enemy(const mission::Overview& overview, int rank, mission::Spot from);

}  // namespace vedette
