// The warning for a battle that is won before any order is given.
#pragma once

#include "gamestate/mission/victory.h"

namespace vedette::mission {

/// Adds it to the remarks on the state in which a battle opens.
template <View V>
std::vector<Remark> with_foregone_wins(const V& view, std::vector<Remark> remarks) {
  const Scenario& scenario = view.field.scenario;
  if (scenario.position) return remarks;
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    if (const Condition* met = condition_met(view, side, false)) {
      remarks.push_back(met->source.remark(
          army.name + " has this before any order is given, and wins by it when turn 1 ends " +
          R"(unless the enemy undoes it; "at_end = true" has it tested at the end)"));
    }
    if (is_beaten(view, side))
      remarks.push_back(army.source.remark(army.name + " has lost before any order is given"));
  }
  return remarks;
}

}  // namespace vedette::mission
