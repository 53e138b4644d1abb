#pragma once

#include <algorithm>
#include <utility>

#include "gamestate/core/dice.h"
#include "gamestate/core/game.h"
#include "gamestate/hm/rules/order.h"
#include "gamestate/hm/rules/state.h"
#include "gamestate/kit/rules/activation.h"
#include "gamestate/kit/rules/field.h"
#include "gamestate/mission/routes.h"

namespace vedette::hm {

/// A scenario, with its map and armies laid out as the tables that the rules look things up in.
template <class Size>
class Field : public kit::Field<typename Size::Grid, Ground, Troops, 2 * Size::kUnits> {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;
  using Base = kit::Field<Grid, Ground, Troops, 2 * Size::kUnits>;
  using Base::ground;
  using Base::scenario;
  using Base::troops;

  static bool holds(const Scenario& scenario) {
    const auto fits = [&](Side side) { return scenario.armies[side].units.size() <= Size::kUnits; };
    return scenario.map.files <= Grid::kFiles && scenario.map.ranks <= Grid::kRanks &&
           fits(Side::blue) && fits(Side::red) &&
           (!std::is_same_v<Size, Small> || !mission::needs_ledger(scenario));
  }

  /// Requires `holds(described)`.
  explicit Field(Scenario described)
      : Base(std::move(described), ground_at, troops_of, {}, Size::kUnits),
        house_rules(scenario.house_rules),
        activation(scenario, activation_die(), activation_dice(Size::kUnits, kMaxGenerals),
                   [](int total) -> Action { return Order::rolled(Verb::points, total); }) {
    lay_out_ground();
    lay_out_slopes();
    list_guns_and_marches();
  }

  int height(Cell cell) const { return ground(cell).height; }
  const Set& arc(Cell from, Facing facing) const {
    return surroundings_[index_of(from)].arc[index_of(facing)];
  }
  const Set& within(Cell from, int steps) const {
    return surroundings_[index_of(from)].within[steps];
  }
  /// How long a unit that may leave would take to an exit from `cell`, as in `march_times`.
  int march_to_exit(UnitId id, Cell cell) const {
    return march_times_[index_of(id)][Grid::square(cell)];
  }

  /// H7.
  int activation_dice(int units, int generals) const {
    const bool d6 = house_rules.activation == ActivationDice::d6;
    return std::max(1, (d6 ? units / 6 : units / 3) + generals);
  }
  Die activation_die() const {
    return house_rules.activation == ActivationDice::d6 ? kD6 : Die{0, 1, 1, 2, 2, 3};
  }
  int most_points(Side side) const { return kMaxPoints + activation.most_extra(side); }

  HouseRules house_rules;
  kit::Activation activation;
  Set woods;
  Set rivers;
  Set roads;
  Set cover;
  /// What blocks sight, and what ends a move.
  Set screens;
  Set halts;
  /// Element `h` holds the squares of at least that height.
  std::array<Set, kMaxHeight + 2> as_high_as;
  /// For each way, the squares from which a step that way is level or down, or one level up.
  std::array<Set, 4> level_exits;
  std::array<Set, 4> rising_exits;
  bool hilly = false;
  BySide<std::vector<UnitId>> guns;
  /// Whether exits, timed objectives or a side that wins ties bear on the result.
  bool has_missions = false;

 private:
  void lay_out_ground() {
    for (int i = 0; i < std::ssize(scenario.map.ground); ++i) {
      const Square at = scenario.map.square(i);
      const Cell cell = Grid::cell(at);
      const TerrainFigures figures(scenario.terrain_at(at).figures);
      const Ground here = ground(cell);
      if (here.terrain == Terrain::woods) woods.add(cell);
      if (here.going() == Terrain::river) rivers.add(cell);
      if (here.road) roads.add(cell);
      if (figures.cover) cover.add(cell);
      if (figures.blocks_sight) screens.add(cell);
      if (figures.ends_move && here.going() == here.terrain) halts.add(cell);
      for (int level = 0; level <= here.height; ++level) as_high_as[level].add(cell);
    }
  }

  void lay_out_slopes() {
    hilly = as_high_as[1].any();
    for (const Cell from : this->passable) {
      for (const Facing way : kFacings) {
        const int climb = height(Grid::next(from, way)) - height(from);
        if (climb <= 0) level_exits[index_of(way)].add(from);
        if (climb == 1) rising_exits[index_of(way)].add(from);
      }
    }
  }

  void list_guns_and_marches() {
    for (const UnitId id : this->ids()) {
      if (troops(id).is(Arm::artillery)) guns[this->owner(id)].push_back(id);
      if (!this->may_leave(id)) continue;
      march_times_[index_of(id)] = mission::march_times(
          scenario, scenario.armies[this->owner(id)].exits,
          [&](Square from, Square to) { return time_of_step(from, to, troops(id).movement); });
      has_missions = true;
    }
    has_missions = has_missions || this->timed_objectives != 0 || scenario.wins_ties;
  }

  /// Roughly: a river takes a whole move, a road gives its extra step, and a cliff is closed.
  int time_of_step(Square start, Square end, int movement) const {
    const Ground& from = ground(Grid::cell(start));
    const Ground& to = ground(Grid::cell(end));
    if (movement == 0 || to.terrain == Terrain::impassable || to.height > from.height + 1) {
      return mission::kNoRoute;
    }
    if (to.going() == Terrain::river) return mission::kMove;
    return mission::kMove / (movement + (from.road && to.road ? 1 : 0));
  }

  const typename Grid::Surroundings* surroundings_ = Grid::surroundings();
  std::array<MapOf<int>, State<Size>::kIds> march_times_;
};

}  // namespace vedette::hm
