// How the two armies stand to each other. The hand-written evaluator, the rules of thumb and the
// network's features all start from this, so its figures must not change.
#pragma once

#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/movement.h"

namespace vedette::ecw {

/// One unit's attack on another.
struct Threat {
  int dice = 0;
  bool fire = false;
  bool flank = false;
  bool on_horse = false;
  int bases_left = 0;
  /// In banners: the harm that it should do, less the harm that it should meet.
  float worth = 0;

  void keep_better(const Threat& other) {
    if (other.dice > 0 && (dice == 0 || other.worth > worth)) *this = other;
  }
};

/// What losing one base costs its side, in banners, unless it is the last.
float worth_of_a_base(Troops troops);
/// The mean harm that so many dice do, in banners.
float harm(int dice, const Fighter& target, bool melee);
/// Requires an attack that has those dice.
Threat threat_of(int dice, const Fighter& attacker, const Fighter& target);

/// 0 if the place is dead ahead, 1 if it is in the arc, 2 abreast and 3 behind.
int askew(Cell from, Hexside facing, Cell place);
/// About how many orders it would take to bring the unit into action, in good order.
float orders_to_engage(const Fighter& fighter, int steps, int askew);

/// Among the objectives that count for `side`.
Sighting nearest_objective(const Field& field, Cell from, Side side);

class Threats {
 public:
  struct Standing {
    Sighting enemy;
    /// The best attack that its duty allows now, and that a fresh order would allow.
    Threat pending;
    Threat possible;
    /// Of all the enemy's pending attacks.
    int dice_coming = 0;
    /// Of the enemy's possible ones.
    int threats = 0;
    Threat worst;
  };

  void take(View view);
  /// Requires a unit on the map.
  const Standing& operator[](UnitId id) const { return standings_[index_of(id)]; }

 private:
  struct Post {
    UnitId id;
    Cell at;
  };

  void look_round(View view, const Movement& movement, Post own, absl::Span<const Post> enemies);
  void compare(View view, const Movement& movement, UnitId id, UnitId enemy, int steps);

  std::array<Standing, 2 * kMaxUnits> standings_;
};

/// Where an order would leave its unit.
struct Prospect {
  Fighter before;
  Fighter after;
  Sighting enemy_before;
  Sighting enemy;
  Sighting objective_before;
  Sighting objective;
  int friends = 0;
  Threat attack;

  int askew() const {
    return on_map(enemy.at) ? ecw::askew(after.unit.at, after.unit.facing, enemy.at) : 0;
  }
};

/// Orders come grouped by unit and destination, so what they share is worked out once.
class Prospector {
 public:
  Prospector(View view, Side side) : view_(view), side_(side), movement_(view, side) {}

  /// Requires an order, a retreat or an advance. It is good until the next call.
  const Prospect& operator()(Order order);
  UnitId unit() const { return id_; }

 private:
  void set_out(Cell from);
  void arrive(Cell to);

  View view_;
  Side side_;
  Movement movement_;
  UnitId id_{};
  Prospect prospect_;
  boost::container::static_vector<UnitId, kMaxUnits> targets_;
};

}  // namespace vedette::ecw
