// A position summed up by hand, unit by unit. The baselines play by it, and the network is shown
// it.
#pragma once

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

class Outlook {
 public:
  explicit Outlook(const Game& game);

  void look_at(const State& state);

  // These are all about the state last looked at.
  const Prospect& operator[](UnitId id) const { return prospects_[index_of(id)]; }
  /// The hexes from an objective to that side's nearest unit.
  int approach(int objective, Side side) const { return approaches_[objective][side]; }
  /// Blue's, in units or points.
  float lead() const { return lead_; }
  /// A rule of thumb for any decision. Doing nothing is 0.
  float merit(const State& state, Order order) const;

 private:
  /// Each objective's nearest cell, and the hexes to it. They are kept until the unit moves.
  struct Bearings {
    Cell from = kNowhere;
    std::array<std::pair<Cell, std::uint8_t>, kMaxObjectives> to;
  };

  template <class Tactics>
  void assess(const Tactics& tactics);
  template <class Tactics>
  void face_enemies(const Tactics& tactics, UnitId id, UnitSet enemies);
  template <class Tactics>
  float merit_under(const Tactics& tactics, Order order) const;
  UnitSet find_enemies(const State& state, UnitId id, UnitSet enemies, int within);
  const Bearings& bearings_of(UnitId id, Cell at);
  void find_goal(const State& state, UnitId id);
  float merit_of_move(const State& state, Order order) const;
  float lead_in_ground(const State& state) const;

  const Game* game_;
  bool mexican_;
  std::array<Prospect, 2 * kMaxUnits> prospects_;
  std::array<Bearings, 2 * kMaxUnits> bearings_;
  std::array<BySide<int>, kMaxObjectives> approaches_;
  float lead_ = 0;
};

/// How far the unit can shoot, in hexes.
int range_of(const Game& game, UnitId id);

/// The evaluator of the baselines.
class HandEvaluator {
 public:
  explicit HandEvaluator(const Game& game) : game_(&game), outlook_(game) {}

  float value(const State& state);
  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits);

 private:
  const Game* game_;
  Outlook outlook_;
};

}  // namespace vedette::measured
