#pragma once

#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

/// How far it is to what one side is marching on: the enemy, and the objectives that it lacks.
template <class Size>
class Landmarks {
 public:
  using Set = typename Size::Grid::Set;

  Landmarks(View<Size> view, Side side) : field_(view.field), goals_(view.enemies_of(side)) {
    for (const Objective& objective : field_.scenario.objectives) {
      for (const Square place : objective.area) {
        const Cell at = Size::Grid::cell(place);
        if ((view.objectives_to_take(side) & field_.objective_bit(at)) != 0) wanted_.add(at);
      }
    }
    goals_ |= wanted_;
  }

  bool is_wanted_objective(Cell cell) const { return wanted_.has(cell); }
  int steps_to_goal(Cell from) const { return steps_to(from, goals_); }

  /// As the crow flies, in orthogonal steps. Anything out of the tables' reach is equally far.
  int steps_to(Cell from, const Set& places) const {
    int steps = 0;
    while (steps < Size::Grid::kMaxRadius && !(field_.within(from, steps) & places).any()) ++steps;
    return steps;
  }

 private:
  const Field<Size>& field_;
  Set goals_;
  Set wanted_;
};

}  // namespace vedette::hm
