#pragma once

#include <algorithm>
#include <utility>

#include "gamestate/core/dice.h"
#include "gamestate/core/game.h"
#include "gamestate/hm/order.h"
#include "gamestate/hm/routes.h"
#include "gamestate/hm/state.h"

namespace vedette::hm {

/// A scenario, with its map and armies laid out as the tables that the rules look things up in.
template <class Size>
class Field {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;

  static bool holds(const Scenario& scenario) {
    const auto fits = [&](Side side) { return scenario.armies[side].units.size() <= Size::kUnits; };
    return scenario.map.files <= Grid::kFiles && scenario.map.ranks <= Grid::kRanks &&
           fits(Side::blue) && fits(Side::red);
  }

  /// Requires `holds(described)`.
  explicit Field(Scenario described) : scenario(std::move(described)) {
    survey_ground();
    survey_slopes();
    muster();
    survey_missions();
    tabulate_activation();
  }

  const Ground& ground(Cell cell) const { return ground_[index_of(cell)]; }
  int height(Cell cell) const { return ground(cell).height; }
  const Troops& troops(UnitId id) const { return troops_[index_of(id)]; }
  const Regiment& regiment(UnitId id) const {
    return scenario.armies[State<Size>::owner_of(id)].units[index_of(id) % Size::kUnits];
  }
  const Set& arc(Cell from, Facing facing) const {
    return surroundings_[index_of(from)].arc[index_of(facing)];
  }
  const Set& within(Cell from, int steps) const {
    return surroundings_[index_of(from)].within[steps];
  }
  /// The objective's bit in `Situation::held`, or 0 if the square is no objective.
  std::uint16_t objective_bit(Cell cell) const { return objective_bit_[index_of(cell)]; }
  /// H54: the bits of the objectives that can no longer change hands in this turn.
  std::uint16_t settled(int turn) const { return settled_[turn]; }
  /// How long a unit that may leave would take to an exit from `cell`, as in `march_times`.
  int march_to_exit(UnitId id, Cell cell) const {
    return march_times_[index_of(id)][Grid::square(cell)];
  }

  /// H7.
  int activation_dice(int units, int generals) const {
    const bool d6 = scenario.options.activation == ActivationDice::d6;
    return std::max(1, (d6 ? units / 6 : units / 3) + generals);
  }
  Die activation_die() const {
    return scenario.options.activation == ActivationDice::d6 ? kD6 : Die{0, 1, 1, 2, 2, 3};
  }
  const OutcomeList& activation_roll(int dice) const { return activation_rolls_[dice]; }

  /// H28: the losses that break a side which has had this many units on the table.
  int break_point(Side side, int units) const {
    constexpr double kRounding = 1e-9;  // 0.3 of 10 is 3, though not in binary.
    const double share = scenario.armies[side].break_point * units;
    return std::max(1, static_cast<int>(share + 1 - kRounding));
  }

  Scenario scenario;
  Set passable;
  Set woods;
  Set rivers;
  Set roads;
  /// Woods and towns, which also block sight.
  Set cover;
  /// Element `h` holds the squares of at least that height.
  std::array<Set, kMaxHeight + 2> as_high_as;
  /// For each way, the squares from which a step that way is level or down, or one level up.
  std::array<Set, 4> level_exits;
  std::array<Set, 4> rising_exits;
  bool hilly = false;
  /// Every unit, in the order of battle; and those that are not there from the start.
  std::vector<UnitId> ids;
  std::vector<UnitId> latecomers;
  BySide<std::vector<UnitId>> guns;
  /// The units that may leave by an exit.
  BySide<std::vector<UnitId>> leavers;
  BySide<Set> exits;
  BySide<Set> deployment;
  /// The bits of the objectives that have an `until`.
  std::uint16_t timed_objectives = 0;
  /// Whether exits, timed objectives or a side that wins ties bear on the result.
  bool has_missions = false;

 private:
  void survey_ground() {
    for (int rank = 0; rank < scenario.map.ranks; ++rank) {
      for (int file = 0; file < scenario.map.files; ++file) {
        const Cell cell = Grid::cell({file, rank});
        const Ground here = ground_[index_of(cell)] = scenario.map[{file, rank}];
        if (here.terrain != Terrain::impassable) passable.add(cell);
        if (here.terrain == Terrain::woods) woods.add(cell);
        if (here.going() == Terrain::river) rivers.add(cell);
        if (here.road) roads.add(cell);
        if (here.gives_cover()) cover.add(cell);
        for (int level = 0; level <= here.height; ++level) as_high_as[level].add(cell);
      }
    }
    for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
      objective_bit_[index_of(Grid::cell(scenario.objectives[i].at))] = 1 << i;
    }
  }

  void survey_slopes() {
    hilly = as_high_as[1].any();
    for (const Cell from : passable) {
      for (const Facing way : kFacings) {
        const int climb = height(Grid::next(from, way)) - height(from);
        if (climb <= 0) level_exits[index_of(way)].add(from);
        if (climb == 1) rising_exits[index_of(way)].add(from);
      }
    }
  }

  void muster() {
    for (const Side side : kSides) {
      int number = 0;
      for (const Regiment& regiment : scenario.armies[side].units) {
        const UnitId id = State<Size>::id_of(side, number++);
        const auto strength = static_cast<std::uint8_t>(strength_of(regiment.quality));
        troops_[index_of(id)] = {scenario.types[regiment.type].figures, regiment.quality, strength};
        ids.push_back(id);
        if (regiment.arrives > 1) latecomers.push_back(id);
        if (troops(id).is(Arm::artillery)) guns[side].push_back(id);
      }
    }
  }

  void survey_missions() {
    for (const Side side : kSides) {
      for (const Square at : scenario.armies[side].exits) exits[side].add(Grid::cell(at));
      for (const Square at : scenario.armies[side].deployment) deployment[side].add(Grid::cell(at));
    }
    for (const UnitId id : ids) {
      if (regiment(id).exit_points == 0) continue;
      const Side side = State<Size>::owner_of(id);
      leavers[side].push_back(id);
      march_times_[index_of(id)] =
          march_times(scenario.map, scenario.armies[side].exits, troops(id).movement);
    }
    for (const Objective& objective : scenario.objectives) {
      if (!objective.until) continue;
      const std::uint16_t bit = objective_bit(Grid::cell(objective.at));
      timed_objectives |= bit;
      for (int turn = *objective.until + 1; turn <= kMaxTurns; ++turn) settled_[turn] |= bit;
    }
    has_missions = (exits[Side::blue] | exits[Side::red]).any() || timed_objectives != 0 ||
                   scenario.options.wins_ties;
  }

  void tabulate_activation() {
    for (int dice = 0; dice <= activation_dice(Size::kUnits, kMaxGenerals); ++dice) {
      OutcomeList& outcomes = activation_rolls_.emplace_back();
      int total = 0;
      for (const std::uint64_t ways : ways_to_total(activation_die(), dice)) {
        if (ways > 0) outcomes.push_back({Order::rolled(Verb::points, total), ways});
        ++total;
      }
    }
  }

  const typename Grid::Surroundings* surroundings_ = Grid::surroundings();
  std::array<Ground, Grid::kCells> ground_{};
  std::array<std::uint16_t, Grid::kCells> objective_bit_{};
  std::array<Troops, State<Size>::kIds> troops_{};
  std::vector<OutcomeList> activation_rolls_;
  std::array<std::uint16_t, kMaxTurns + 1> settled_{};
  std::array<MapOf<int>, State<Size>::kIds> march_times_;
};

}  // namespace vedette::hm
