// What a scenario's events and demolitions come to.
#pragma once

#include <absl/functional/function_ref.h>

#include "gamestate/scenario/scenario.h"

namespace vedette {

/// The index of the one that has that name.
std::optional<int> find_event(const Scenario& scenario, std::string_view name);
/// Just that one, or none if there is no such event.
EventSet event_named(const Scenario& scenario, std::string_view name);
/// As the file has it.
EventSet events_that_happened(const Scenario& scenario);

/// The number of states that its map can be in.
int map_states(const Scenario& scenario);
MapState map_state_after(const Scenario& scenario, EventSet happened);
/// A copy whose map is in that state (S25). Requires one whose map is as drawn.
Scenario on_ground(Scenario scenario, MapState state);
/// The same, for the events that its file says have happened.
inline Scenario on_present_ground(const Scenario& scenario) {
  return on_ground(scenario, map_state_after(scenario, events_that_happened(scenario)));
}
/// Whether any event gives that cell a terrain that `is_so`.
bool may_become(const Scenario& scenario, Square at,
                absl::FunctionRef<bool(const TerrainType&)> is_so);

/// The side's own, and those of these events (S24).
int extra_points_after(const Scenario& scenario, Side side, EventSet happened);
/// The least and the most that those can be.
std::pair<int, int> range_of_extra_points(const Scenario& scenario, Side side);

/// "1-3", "5" or "1, 4-6".
std::string scores_text(Scores scores);

}  // namespace vedette
