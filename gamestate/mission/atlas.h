// The routes of one scenario, worked out once for all who ask. No rule depends on them.
#pragma once

#include <absl/types/span.h>

#include "gamestate/mission/field.h"

namespace vedette::mission {

/// A cell by its index in the scenario's map, whatever the rule set's grid.
using Spot = std::uint16_t;

/// The atlas's times are in twelfths of a move.
inline constexpr int kTurn = 12;

class Atlas {
 public:
  static constexpr int kNever = 250 * kTurn;
  static constexpr int kNoWay = 250;

  /// From one cell to a goal.
  struct Way {
    std::uint16_t time = kNever;
    /// A bit for each facing in which a quickest route sets out.
    std::uint8_t facings = 0;
  };

  explicit Atlas(const Forces& forces);

  /// The goals are the objectives, in their order, and then each side's exits.
  int exit_of(Side side) const { return objectives_ + static_cast<int>(side); }
  /// For the unit of that rank. A goal that its tether forbids is never reached.
  Way way(int rank, int goal, Spot from) const {
    return ways_[tables_[rank * (objectives_ + 2) + goal] + from];
  }
  /// The cells that a quickest route enters.
  std::vector<Spot> route(int rank, int goal, Spot from) const;
  /// The ways from every cell, if to enter each took so much longer.
  std::vector<Way> ways_with(int rank, int goal, absl::Span<const int> tolls) const;
  /// Has that unit go by those.
  void reroute(int rank, int goal, absl::Span<const Way> ways);
  bool is_rerouted(int rank, int goal) const {
    return tables_[rank * (objectives_ + 2) + goal] >=
           movers_.back().table + goals_.size() * spots_;
  }
  /// What a step over open ground takes it.
  int pace(int rank) const { return movers_[mover_of_[rank]].pace; }

  /// Round whatever no troops can cross.
  int steps(Spot from, Spot to) const { return legs_[to * spots_ + from].steps; }
  /// The facings in which a step from the one gets nearer to the other.
  unsigned facings(Spot from, Spot to) const { return legs_[to * spots_ + from].facings; }
  /// The same two for the unit of that rank, which goes round any step that is barred to it if
  /// it can.
  int steps_for(int rank, Spot from, Spot to) const {
    return legs_[detours_[rank] + to * spots_ + from].steps;
  }
  unsigned facings_for(int rank, Spot from, Spot to) const {
    return legs_[detours_[rank] + to * spots_ + from].facings;
  }
  /// The fewest turns of face from `facing` to one of those: 0 to 3. With none, 0.
  int askew(int facing, unsigned facings) const { return askew_[facing][facings]; }

  Square square(Spot spot) const { return squares_[spot]; }
  /// A step off the map goes nowhere.
  Spot next(Spot from, int facing) const { return neighbours_[from][facing]; }
  /// Whether the other place is behind a line drawn through this one, across its facing.
  bool is_behind(Spot from, int facing, Spot other) const;

 private:
  /// For each cell and facing, the time of the step that way.
  using Going = std::vector<std::array<std::uint16_t, 6>>;

  /// From one cell to another.
  struct Leg {
    std::uint8_t steps = kNoWay;
    std::uint8_t facings = 0;
  };

  /// Units that all go the same ways.
  struct Mover {
    int type = 0;
    Going going;
    Area shunned;
    int pace = kTurn;
    /// Where its first table starts.
    std::uint32_t table = 0;
  };

  void add_unit(const Scenario& scenario, const Regiment& unit, const Area& shunned);
  void add_mover(Mover mover);
  Going going_for(const Scenario& scenario, const Regiment& unit) const;
  /// `tolls` may be empty.
  void find_ways(const Mover& mover, int goal, absl::Span<const int> tolls,
                 absl::Span<Way> ways) const;
  void add_legs(const Going& going);
  void add_detours(const Going& anyone);

  int facings_;
  bool has_facing_;
  int spots_;
  int objectives_;
  std::vector<Square> squares_;
  std::vector<std::array<Spot, 6>> neighbours_;
  std::vector<std::vector<Spot>> goals_;
  std::vector<Mover> movers_;
  /// By rank.
  std::vector<std::uint8_t> mover_of_;
  /// A table of `spots_` ways for each kind of mover and goal. In the first, all are never.
  /// Those of rerouted units come last.
  std::vector<Way> ways_;
  std::vector<std::uint32_t> tables_;
  /// A table for anyone, and then one for each set of barred steps. Where each unit's starts.
  std::vector<Leg> legs_;
  std::vector<std::uint32_t> detours_;
  std::array<std::array<std::uint8_t, 64>, 6> askew_{};
};

}  // namespace vedette::mission
