// A scenario laid out as the tables that the mission is looked up in. Each rule set's own field
// derives from this one, and adds its ground and its troops.
#pragma once

#include <absl/types/span.h>

#include <memory>
#include <mutex>

#include "gamestate/mission/piece.h"

namespace vedette::mission {

/// A bit for each of a scenario's objectives.
using ObjectiveSet = std::uint16_t;

/// A way to win or an event's `if`, with its names looked up.
struct Goal {
  const Condition* condition = nullptr;
  ObjectiveSet holds = 0;
  std::vector<PieceId> victims;
  std::vector<PieceId> survivors;
  /// Its place among the ledger's, if it counts turns.
  std::optional<int> streak;
  EventSet happened = 0;
};

struct Blind {
  Side side{};
  Square at;
};

/// Whether a battle's states need their `Ledger`.
bool needs_ledger(const Scenario& scenario);

class Atlas;

/// The part that needs no grid.
class Forces {
 public:
  /// Red's units are numbered from `first_red`, or straight after blue's if that is later.
  Forces(Scenario described, int first_red);

  absl::Span<const UnitId> ids() const { return units_; }
  absl::Span<const UnitId> ids(Side side) const {
    return side == Side::blue ? ids().first(blue_units_) : ids().subspan(blue_units_);
  }
  absl::Span<const PieceId> generals(Side side) const { return generals_[side]; }
  /// The units, and then the generals.
  absl::Span<const PieceId> pieces() const { return pieces_; }

  Side owner(PieceId id) const {
    const int first_red = is_general(id) ? kFirstGeneral + kMaxGenerals : first_red_;
    return index_of(id) < first_red ? Side::blue : Side::red;
  }
  /// Its place in its side's list of units, or of generals.
  int number_of(PieceId id) const {
    if (is_general(id)) return (index_of(id) - kFirstGeneral) % kMaxGenerals;
    return index_of(id) - (index_of(id) < first_red_ ? 0 : first_red_);
  }
  /// Its place in `ids`, and in the chart.
  int rank_of(UnitId id) const {
    return number_of(id) + (index_of(id) < first_red_ ? 0 : blue_units_);
  }
  const Regiment& regiment(UnitId id) const {
    return scenario.armies[owner(id)].units[number_of(id)];
  }
  const Piece& piece(PieceId id) const {
    return is_general(id) ? scenario.armies[owner(id)].generals[number_of(id)] : regiment(id);
  }
  /// The same piece in a copy of the scenario.
  Piece& piece_in(Scenario& copy, PieceId id) const {
    Army& army = copy.armies[owner(id)];
    return is_general(id) ? army.generals[number_of(id)] : army.units[number_of(id)];
  }
  Regiment& regiment_in(Scenario& copy, UnitId id) const {
    return copy.armies[owner(id)].units[number_of(id)];
  }
  /// "49th Foot", or "blue cavalry" for a piece with no name.
  std::string name(PieceId id) const;

  /// S2: the objectives that can no longer change hands in this turn.
  ObjectiveSet settled(int turn) const { return settled_[turn]; }

  bool may_leave(UnitId id) const {
    return std::find(leavers[owner(id)].begin(), leavers[owner(id)].end(), id) !=
           leavers[owner(id)].end();
  }
  /// The event that it needs before it is due, and the one that ends its waiting. Either may be
  /// none.
  EventSet summons(PieceId id) const { return cues_[index_of(id)].first; }
  EventSet alarm(UnitId id) const { return cues_[index_of(id)].second; }
  BlindSet blinds_of(Side side) const { return blinds_of_[side]; }
  /// The objectives that are held by that rule.
  ObjectiveSet held_by(Control control) const { return controls_[static_cast<int>(control)]; }
  /// One cell to stand for an objective.
  Square middle_of(int objective) const { return middles_[objective]; }

  /// It is worked out when it is first wanted, by whichever thread.
  const Atlas& atlas() const;

 private:
  struct Routes {
    std::once_flag once;
    std::shared_ptr<const Atlas> atlas;
  };

  std::shared_ptr<Routes> routes_ = std::make_shared<Routes>();
  /// Shared, so that a copy's goals still point into it.
  std::shared_ptr<const Scenario> scenario_;

 public:
  const Scenario& scenario;
  BySide<std::vector<Goal>> goals;
  BySide<std::vector<UnitId>> expendables;
  /// The other units that do not count as one towards a break.
  BySide<std::vector<UnitId>> weighted;
  /// Whether anything has to be looked at again after every action, and whether anything limits a
  /// side's orders. A battle that has neither pays only for these tests.
  bool is_watched = false;
  bool has_limits = false;
  /// The pieces that are not there from the start, and the units that may leave by an exit.
  std::vector<PieceId> latecomers;
  BySide<std::vector<UnitId>> leavers;
  /// Whether it has any event, demolition or blind.
  bool has_surprises = false;
  /// Whether the side has any demolition or blind, to give an order for.
  BySide<bool> has_common_orders;
  bool has_closed_ground = false;
  /// For each event. One that has no `if` has no condition.
  std::vector<Goal> triggers;
  std::vector<Blind> blinds;
  /// The units that start behind blinds, and those that a throw may leave out.
  BySide<std::vector<UnitId>> hidden;
  BySide<std::vector<UnitId>> diced;
  /// The objectives that have an `until`.
  ObjectiveSet timed_objectives = 0;
  /// The points with which a side wins at once, under rules that have such a target.
  BySide<std::optional<int>> target;

 private:
  void list_objectives();
  void list_goals();
  Goal goal_for(Side side, const Condition& condition, int& streaks) const;
  void list_surprises();
  std::vector<PieceId> pieces_named(Side side, const std::vector<std::string>& names) const;

  int blue_units_;
  int first_red_;
  std::vector<UnitId> units_;
  std::vector<PieceId> pieces_;
  BySide<std::vector<PieceId>> generals_;
  std::array<ObjectiveSet, kMaxTurns + 1> settled_{};
  std::array<ObjectiveSet, 5> controls_{};
  Area middles_;
  std::array<std::pair<EventSet, EventSet>, kFirstGeneral + 2 * kMaxGenerals> cues_{};
  BySide<BlindSet> blinds_of_;
};

/// Requires an area that has a cell.
template <class Grid>
Cell nearest_cell(const Area& area, Cell from) {
  if (area.size() == 1) return Grid::cell(area.front());
  return Grid::cell(*std::min_element(area.begin(), area.end(), [&](Square a, Square b) {
    return Grid::distance(Grid::cell(a), from) < Grid::distance(Grid::cell(b), from);
  }));
}

template <class GridType>
class Field : public Forces {
 public:
  using Grid = GridType;
  using Set = typename Grid::Set;

  explicit Field(Scenario described, int first_red = 0) : Forces(std::move(described), first_red) {
    for (int i = 0; i < std::ssize(scenario.map.ground); ++i) {
      const Square at = scenario.map.square(i);
      passable.add(Grid::cell(at), scenario.is_passable(at));
    }
    for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
      for (const Square at : scenario.objectives[i].area)
        objective_bit_[index_of(Grid::cell(at))] = 1 << i;
    }
    for (const Side side : kSides) {
      for (const Square at : scenario.armies[side].exits) exits[side].add(Grid::cell(at));
      for (const Square at : scenario.armies[side].deployment) deployment[side].add(Grid::cell(at));
    }
    if (has_closed_ground) lay_out_closed_ground();
  }

  /// A rule set whose cells may be squares or hexes hides this.
  static int steps(Cell from, Cell to) { return Grid::distance(from, to); }

  /// S32: the cells that the unit may enter only along a road, if at all. Requires closed ground.
  const Set& closed_to(UnitId id) const { return closed_[regiment(id).type]; }
  /// For a step between neighbours; or for being put there, if they are the same.
  bool is_closed(UnitId id, Cell from, Cell to) const {
    return has_closed_ground && closed_to(id).has(to) && !(roads_.has(from) && roads_.has(to));
  }
  /// None, if the cell is no part of an objective.
  ObjectiveSet objective_bit(Cell cell) const { return objective_bit_[index_of(cell)]; }

  Set passable;
  BySide<Set> exits;
  BySide<Set> deployment;

 private:
  void lay_out_closed_ground() {
    closed_.resize(scenario.types.size());
    for (const Cell cell : passable) {
      for (const int type : scenario.terrain_at(Grid::square(cell)).closed_to)
        closed_[type].add(cell);
      roads_.add(cell, scenario.map[Grid::square(cell)].road);
    }
  }

  std::array<ObjectiveSet, Grid::kCells> objective_bit_{};
  /// By type.
  std::vector<Set> closed_;
  Set roads_;
};

}  // namespace vedette::mission
