// Reinforcements that come on a die roll: H56.
#pragma once

#include "gamestate/hm/view.h"

namespace vedette::hm {

/// Units that share a die.
using Column = boost::container::static_vector<UnitId, kMaxUnits>;

/// The first unit that has yet to be diced for in this turn, and those of its side that need the
/// same score for the same square. Empty when all have been.
template <class Size>
Column next_column(View<Size> view) {
  const auto march_together = [&](UnitId a, UnitId b) {
    const Regiment& first = view.field.regiment(a);
    const Regiment& second = view.field.regiment(b);
    return State<Size>::owner_of(a) == State<Size>::owner_of(b) && first.at == second.at &&
           first.arrives_on == second.arrives_on;
  };
  Column column;
  for (const UnitId id : view.field.latecomers) {
    if (!view.state.unit(id).pending) continue;
    if (column.empty() || march_together(column.front(), id)) column.push_back(id);
  }
  return column;
}

template <class Size>
void list_arrival_rolls(View<Size> view, OutcomeList& list) {
  const std::uint64_t too_low = view.field.regiment(next_column(view).front()).arrives_on - 1;
  list.push_back({Order{Verb::arrives}, 6 - too_low});
  list.push_back({Order{Verb::delayed}, too_low});
}

}  // namespace vedette::hm
