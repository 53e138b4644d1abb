// Who has won: H28 and H29.
#pragma once

#include "gamestate/hm/view.h"

namespace vedette::hm {

/// How many more units `side` must lose to break. Zero or less: it has.
template <class Size>
int losses_to_break(View<Size> view, Side side) {
  const int lost = view.state.lost[side];
  return view.field.break_point(side, lost + view.state.units_of(side).size()) - lost;
}

template <class Size>
bool is_broken(View<Size> view, Side side) {
  return losses_to_break(view, side) <= 0;
}

template <class Size>
int objective_points(View<Size> view, Side side) {
  int points = 0;
  for (unsigned held = view.state.held[side]; held != 0; held &= held - 1) {
    points += view.field.scenario.objectives[std::countr_zero(held)].points;
  }
  return points;
}

template <class Size>
int victory_points(View<Size> view, Side side) {
  const Side enemy = enemy_of(side);
  const int generals_taken = view.field.scenario.armies[enemy].generals - view.generals_left(enemy);
  return view.state.lost[enemy] + generals_taken + objective_points(view, side);
}

/// Blue's, if the battle ends as it stands.
template <class Size>
double final_score(View<Size> view) {
  const bool red_broken = is_broken(view, Side::red);
  if (is_broken(view, Side::blue) != red_broken) return red_broken ? 1 : 0;
  const int lead = victory_points(view, Side::blue) - victory_points(view, Side::red);
  if (lead == 0) return 0.5;
  return lead > 0 ? 1 : 0;
}

}  // namespace vedette::hm
