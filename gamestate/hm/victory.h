// Who has won: H28, H29, and H51 to H55.
#pragma once

#include "gamestate/hm/view.h"

namespace vedette::hm {

/// H28 and H52: the units on the table, lost, or gone by an exit.
template <class Size>
int units_fielded(View<Size> view, Side side) {
  return view.state.lost[side] + view.state.units_of(side).size() + view.departed(side);
}

/// How many more units `side` must lose to break. Zero or less: it has.
template <class Size>
int losses_to_break(View<Size> view, Side side) {
  return view.field.break_point(side, units_fielded(view, side)) - view.state.lost[side];
}

template <class Size>
bool is_broken(View<Size> view, Side side) {
  return losses_to_break(view, side) <= 0;
}

/// H53: some of its units have left, and none is on the table or still to come.
template <class Size>
bool has_marched_off(View<Size> view, Side side) {
  if (view.state.units_of(side).any() || view.departed(side) == 0) return false;
  for (const UnitId id : view.field.latecomers) {
    if (State<Size>::owner_of(id) == side && view.state.unit(id).at == kInReserve) return false;
  }
  return true;
}

/// Of the objectives that it holds, among those with these bits.
template <class Size>
int objective_points(View<Size> view, Side side, unsigned among = ~0U) {
  int points = 0;
  for (unsigned held = view.state.held[side] & among; held != 0; held &= held - 1) {
    points += view.field.scenario.objectives[std::countr_zero(held)].points;
  }
  return points;
}

/// H51.
template <class Size>
int exit_points(View<Size> view, Side side) {
  int points = 0;
  for (const UnitId id : view.field.leavers[side]) {
    if (view.state.unit(id).at == kDeparted) points += view.field.regiment(id).exit_points;
  }
  return points;
}

template <class Size>
int victory_points(View<Size> view, Side side) {
  const Side enemy = enemy_of(side);
  int generals_taken = 0;
  for (int i = 0; i < view.field.scenario.armies[enemy].generals; ++i) {
    generals_taken += view.state.generals[enemy][i].at == kNowhere ? 1 : 0;
  }
  return view.state.lost[enemy] + generals_taken + objective_points(view, side) +
         exit_points(view, side);
}

/// Blue's, if the battle ends as it stands.
template <class Size>
double final_score(View<Size> view) {
  const bool red_broken = is_broken(view, Side::red);
  if (is_broken(view, Side::blue) != red_broken) return red_broken ? 1 : 0;
  const int lead = victory_points(view, Side::blue) - victory_points(view, Side::red);
  if (lead != 0) return lead > 0 ? 1 : 0;
  const std::optional<Side> favoured = view.field.scenario.options.wins_ties;
  return favoured ? score_for(*favoured, 1.0) : 0.5;
}

}  // namespace vedette::hm
