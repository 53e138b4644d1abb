// What a person types, as an edit to a scenario.
#pragma once

#include "gamestate/scenario/reader.h"

namespace vedette {

/// Tables within tables, down that path of keys to that value.
inline Entry keys_for(absl::Span<const std::string> path, const std::string& word) {
  return path.empty() ? value_of(word) : Entry().set(path.front(), keys_for(path.subspan(1), word));
}

/// The side of one of the chart's units, and its place in that side's list.
inline std::pair<Side, std::size_t> place_in_army(const Scenario& scenario, std::size_t unit) {
  const std::size_t blue = scenario.armies[Side::blue].units.size();
  return unit < blue ? std::pair(Side::blue, unit) : std::pair(Side::red, unit - blue);
}

inline auto& regiment_of(auto& scenario, std::size_t unit) {
  const auto [side, number] = place_in_army(scenario, unit);
  return scenario.armies[side].units[number];
}

}  // namespace vedette
