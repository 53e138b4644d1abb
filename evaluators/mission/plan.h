// A side's plan for a turn: what each of its units is to make for.
#pragma once

#include <absl/functional/function_ref.h>

#include "evaluators/mission/intent.h"
#include "evaluators/mission/overview.h"

namespace vedette::mission {

inline constexpr int kUsualZeal = 4;

struct Aim {
  /// The last four are for a post: from which to demolish, on what the enemy would demolish, over
  /// the bridge that is to go, and at a blind.
  enum class Kind : std::uint8_t {
    none,
    take,
    guard,
    leave,
    hunt,
    fight,
    demolish,
    seize,
    retire,
    scout
  };

  Kind kind = Kind::none;
  /// An objective to take or guard, or the rank of an enemy to hunt, fight or face.
  std::uint8_t target = 0;
  /// How much it matters to get on.
  std::uint8_t zeal = 0;
  /// Of one that is to leave: the win can do without it, needs it, or needs it to go now.
  enum class Need : std::uint8_t { spare, wanted, due } need = Need::wanted;

  bool is_for_a_post() const { return kind > Kind::fight; }
};

/// How far a unit has to go, and which way.
struct March {
  /// As the atlas counts it. There is no gain in getting nearer than the aim needs.
  int time = 0;
  /// Turns of face, 0 to 3.
  int askew = 0;
};

class Plan {
 public:
  /// For both sides, so that a search can play either. Only `side` has that intent, and may
  /// yet choose where its units start.
  void make(const Overview& overview, Side side, Intent intent, bool is_deploying = false);

  /// Whether the unit of that rank, if it stood there, could shoot at the other, with so many steps
  /// of its range to spare.
  using FieldOfFire = absl::FunctionRef<bool(int rank, Spot from, int target, int spare)>;
  /// Guns that were to close with the enemy, and any troops with no way to him, make for a
  /// cell nearby from which they could shoot.
  void site_guns(const Overview& overview, Side side, FieldOfFire bears_on);

  /// Sends it to that cell, or to within so many steps, in place of any other aim.
  void post(const Overview& overview, int rank, Aim::Kind kind, Spot at, int within = 0);
  /// Has the side march as if the ground were so already.
  void route_by(Side side, const Atlas& atlas) { atlases_[side] = &atlas; }

  /// Where its aim would take it, roughly. Nothing, if it has none.
  std::optional<Spot> destination_of(const Overview& overview, int rank) const;
  Aim aim_of(int rank) const { return aims_[rank]; }
  /// If it stood there. An enemy is taken to be where the plan found it.
  March march_of(const Overview& overview, int rank, Spot at, int facing) const;

 private:
  std::array<Aim, kMostFigures> aims_{};
  std::array<Spot, kMostFigures> places_{};
  struct Site {
    Spot at = 0;
    std::uint8_t within = 0;
  };
  std::array<std::optional<Site>, kMostFigures> sites_{};
  BySide<const Atlas*> atlases_;
};

/// By the route or, if there is none, as the crow flies.
unsigned facings_towards(const Overview& overview, Spot from, Spot to);

inline March Plan::march_of(const Overview& overview, int rank, Spot at, int facing) const {
  const Aim aim = aims_[rank];
  if (aim.kind == Aim::Kind::none) return {};
  const Atlas& atlas = *atlases_[overview.side_of(rank)];
  if (const std::optional<Site> site = sites_[rank]) {
    const int steps = atlas.steps_for(rank, at, site->at);
    // If it then had to face about, the last step to a post would seem to lose more than it gains.
    if (aim.is_for_a_post() && steps <= site->within) return {};
    const unsigned facings =
        steps == 0 || steps == Atlas::kNoWay
            ? facings_towards(overview, at, steps == 0 ? places_[aim.target] : site->at)
            : atlas.facings_for(rank, at, site->at);
    return {std::max(0, steps - site->within) * atlas.pace(rank), atlas.askew(facing, facings)};
  }
  if (aim.kind >= Aim::Kind::hunt) {
    constexpr int kAtGrips = 2;
    const int steps = atlas.steps_for(rank, at, places_[aim.target]);
    return {std::max(steps, kAtGrips) * atlas.pace(rank),
            atlas.askew(facing, atlas.facings_for(rank, at, places_[aim.target]))};
  }
  const Atlas::Way way = atlas.way(
      rank, aim.kind == Aim::Kind::leave ? atlas.exit_of(overview.side_of(rank)) : aim.target, at);
  const int near_enough = aim.kind == Aim::Kind::guard ? 2 * atlas.pace(rank) : 0;
  return way.time <= near_enough ? March{near_enough}
                                 : March{way.time, atlas.askew(facing, way.facings)};
}

/// By the route.
std::optional<int> nearest_enemy(const Overview& overview, int rank, bool only_quarry);
/// To that one, or `Atlas::kNoWay`.
int steps_to_enemy(const Overview& overview, int rank);

}  // namespace vedette::mission
