// The features of each unit by itself, and of the situation.
#pragma once

#include "evaluators/hm/feature_rows.h"
#include "gamestate/hm/rules/view.h"
#include "gamestate/mission/victory.h"

namespace vedette::hm {

inline constexpr auto kDeploying = static_cast<Step>(Interlude::deployment);

/// The side that the network speaks for. An army that is deploying is judged as the battle would
/// begin, and so for blue.
inline Side viewpoint(const Situation& state) {
  return state.step == kDeploying ? Side::blue : state.side;
}

/// The step of the turn proper that this one is judged as.
constexpr Step judged_as(Step step) {
  if (step >= Step::roll_off) return step;
  return step == kDeploying ? Step::roll_off : Step::artillery;
}

/// The turn in which a unit in reserve is expected. A die that needs 4, 5 or 6 delays it by one,
/// two or five turns on average.
inline int expected_arrival(const Piece& regiment, int turn) {
  if (!regiment.is_diced_for()) return regiment.arrives;
  return std::max(regiment.arrives, turn + 1) +
         (regiment.arrives_on - 1) / (7 - regiment.arrives_on);
}

/// 0 for the last turn, then ever coarser.
template <class Size>
int lateness(View<Size> view) {
  const int left = view.field.scenario.turns - view.state.turn;
  return left <= 2 ? left : (left <= 5 ? 3 : 4);
}

/// To the nearest of the objectives with these bits. Far, if there is none.
template <class Size>
int steps_to_objective(const Field<Size>& field, Cell from, unsigned bits) {
  int steps = 2 * kMaxBoardSide;
  for (bits &= (1U << field.scenario.objectives.size()) - 1; bits != 0; bits &= bits - 1) {
    for (const Square objective : field.scenario.objectives[std::countr_zero(bits)].area) {
      steps = std::min(steps, distance(Size::Grid::square(from), objective));
    }
  }
  return steps;
}

/// From `from` to an objective that the side of the unit on `unit` lacks.
template <class Size>
int steps_to_prize(View<Size> view, Cell unit, Cell from) {
  return steps_to_objective(view.field, from, view.objectives_to_take(view.state.side_at(unit)));
}

/// Counts the rings about `from` that are clear of `places`, up to `Most`, without a branch.
template <int Most, class Size>
int steps_to_nearest(const Field<Size>& field, Cell from, const typename Size::Grid::Set& places) {
  int steps = 1;
  for (int ring = 1; ring < Most; ++ring) {
    const bool clear = !(field.within(from, ring) & places).any();
    if (Size::Grid::kWords > 1 && !clear) break;
    steps += clear ? 1 : 0;
  }
  return steps;
}

/// 0 downhill, 1 level, 2 uphill.
template <class Size>
int slope(const Field<Size>& field, Cell from, Cell to) {
  return 1 + std::clamp(field.height(to) - field.height(from), -1, 1);
}

template <class Size>
std::array<network::Row, 8> own_rows(View<Size> view, Cell cell) {
  using Grid = typename Size::Grid;
  const Field<Size>& field = view.field;
  const Unit unit = view.state.unit_at(cell);
  const Troops& troops = view.troops_at(cell);
  const Side side = view.state.side_at(cell);
  const bool general = view.has_general(cell, side);
  const Ground& ground = field.ground(cell);
  int closed = 0;
  for (int turn = 0; turn < 4; ++turn) {
    const Cell next = Grid::next(cell, clockwise(unit.facing, turn));
    closed |= static_cast<int>(next == cell || !field.passable.has(next)) << turn;
  }
  const Cell ahead = view.front_of(cell);
  const Terrain outlook = (closed & 1) != 0 ? Terrain::impassable : field.ground(ahead).going();
  const int pace = troops.movement * (troops.double_move ? 2 : 1) / 2;
  return {
      rows::Punch::at(troops.arm, troops.melee, view.hits_left(cell), general),
      rows::Weapons::at(troops.arm, (troops.range + 1) / 2, troops.indirect, troops.movement,
                        2 * troops.double_move + troops.evades),
      rows::Condition::at(troops.quality, unit.hits, general, unit.has(Mark::square),
                          unit.has(Mark::defensive_fire), unit.has(Mark::fought)),
      rows::Footing::at(troops.arm, ground.going(), ground.road, ground.height),
      rows::Elbowroom::at(closed, index_of(clockwise(unit.facing, index_of(forward_for(side))))),
      rows::Outlook::at(troops.arm, outlook, slope(field, cell, ahead)),
      rows::Prize::at(steps_to_prize(view, cell, cell), lateness(view), pace),
      rows::Charge::at(steps_to_objective(field, cell, view.objectives_to_keep(side)),
                       lateness(view)),
  };
}

/// The rows of one army, for `situation_rows`.
template <class Size>
std::array<network::Row, 4> army_rows(View<Size> view, Side side) {
  const bool enemy = side != viewpoint(view.state);
  const int units = view.state.units_of(side).size();
  const int generals = view.generals_left(side);
  int safety = 6;
  for (const General general : view.state.generals[side]) {
    if (!on_map(general.at) || view.state.units_of(side).has(general.at)) continue;
    safety =
        std::min(safety, steps_to_nearest<6>(view.field, general.at, view.enemies_of(side)) - 1);
  }
  int to_come = 0;
  int wait = kMaxTurns;
  for (const UnitId id : view.field.latecomers) {
    const int arrives = expected_arrival(view.field.piece(id), view.state.turn);
    if (view.field.owner(id) != side || view.place_of(id) != kInReserve ||
        arrives > view.field.scenario.turns) {
      continue;
    }
    ++to_come;
    wait = std::min(wait, std::max(0, arrives - view.state.turn - 1));
  }
  return {rows::Numbers::at(enemy, units),
          rows::Command::at(enemy, view.field.house_rules.activation,
                            view.field.activation_dice(units, generals)),
          rows::Generals::at(enemy, generals, safety), rows::Reserves::at(enemy, to_come, wait)};
}

template <class Size>
std::array<network::Row, 16> situation_rows(View<Size> view) {
  const State<Size>& state = view.state;
  const Side us = viewpoint(state);
  const Side them = enemy_of(us);
  const bool first = us == state.first || state.step == kDeploying;
  const int half_turns = 2 * (view.field.scenario.turns - state.turn) + (first ? 1 : 0);
  const int lead = mission::points(view, us) - mission::points(view, them);
  const int holdings = mission::objective_points(view, us) - mission::objective_points(view, them);
  const auto ours = army_rows(view, us);
  const auto theirs = army_rows(view, them);
  return {rows::Phase::at(judged_as(state.step), first, state.points),
          rows::Points::at(state.points),
          rows::Nerve::at(std::max(0, mission::losses_to_break(view, us)),
                          std::max(0, mission::losses_to_break(view, them))),
          rows::Race::at(half_turns <= 10 ? half_turns : 10 + (half_turns - 7) / 4,
                         std::max(0, lead + 7)),
          rows::Holdings::at(lateness(view), std::max(0, holdings + 6)),
          rows::HouseRule::at(view.field.house_rules.close_combat_result),
          ours[0],
          ours[1],
          ours[2],
          ours[3],
          theirs[0],
          theirs[1],
          theirs[2],
          theirs[3]};
}

}  // namespace vedette::hm
