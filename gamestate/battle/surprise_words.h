// A scenario's events, demolitions, blinds, grades and closed ground, in words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// "The flood: b5 becomes river". It tells only what is seen at once.
std::string news_of(const Scenario& scenario, const ScenarioEvent& event);
/// ", if its army throws 1-3". Empty for a piece that takes part on any throw.
std::string chance_of_taking_part(const Piece& piece);
/// "closed to cavalry, but by road". Empty if it is closed to none.
std::string closure_of(const Scenario& scenario, const TerrainType& terrain);
/// " (Honours, worth 75%)". Empty for a whole win with no name.
std::string grading_of(std::string_view name, double worth);

/// A line for each, as a snapshot has it. A `reader` is not told of an event that is read for the
/// other side, until it has happened, nor what the other side has hidden.
std::vector<std::string> surprise_notes(const Scenario& snapshot, std::optional<Side> reader);

}  // namespace vedette
