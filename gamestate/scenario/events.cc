#include "gamestate/scenario/events.h"

#include <absl/strings/str_cat.h>

#include <bit>

#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

EventSet events_that(const Scenario& scenario, const auto& is_so) {
  EventSet set = 0;
  for (std::size_t i = 0; i < scenario.events.size(); ++i)
    set |= is_so(scenario.events[i]) ? 1 << i : 0;
  return set;
}

}  // namespace

std::optional<int> find_event(const Scenario& scenario, std::string_view name) {
  return name.empty() ? std::nullopt : find_name(name, names_of(scenario.events));
}

EventSet event_named(const Scenario& scenario, std::string_view name) {
  const std::optional<int> index = find_event(scenario, name);
  return index ? 1 << *index : 0;
}

EventSet events_that_happened(const Scenario& scenario) {
  return events_that(scenario, [](const ScenarioEvent& event) { return event.happened; });
}

int map_states(const Scenario& scenario) {
  return 1 << std::popcount(events_that(
             scenario, [](const ScenarioEvent& event) { return event.ground.has_value(); }));
}

MapState map_state_after(const Scenario& scenario, EventSet happened) {
  int state = 0;
  int bit = 0;
  for (std::size_t i = 0; i < scenario.events.size(); ++i) {
    if (scenario.events[i].ground) state |= (happened >> i & 1) << bit++;
  }
  return static_cast<MapState>(state);
}

Scenario on_ground(Scenario scenario, MapState state) {
  if (state != MapState::as_drawn) scenario.map_as_drawn = scenario.map;
  for (int bit = 0; const ScenarioEvent& event : scenario.events) {
    if (!event.ground || (static_cast<int>(state) >> bit++ & 1) == 0) continue;
    const auto& [area, becomes] = *event.ground;
    const bool cuts_roads =
        event.is_demolition || scenario.terrains[becomes].footing >= Footing::wet;
    for (const Square at : area) {
      scenario.map[at].terrain = becomes;
      if (cuts_roads) scenario.map[at].road = false;
    }
  }
  return scenario;
}

bool may_become(const Scenario& scenario, Square at,
                absl::FunctionRef<bool(const TerrainType&)> is_so) {
  return std::ranges::any_of(scenario.events, [&](const ScenarioEvent& event) {
    return event.ground && is_in(event.ground->area, at) &&
           is_so(scenario.terrains[event.ground->becomes]);
  });
}

int extra_points_after(const Scenario& scenario, Side side, EventSet happened) {
  int points = scenario.armies[side].extra_points;
  for (unsigned bits = happened; bits != 0; bits &= bits - 1)
    points += scenario.events[std::countr_zero(bits)].extra_points[side];
  return std::clamp(points, -kMaxExtraPoints, kMaxExtraPoints);
}

std::pair<int, int> range_of_extra_points(const Scenario& scenario, Side side) {
  const EventSet gains =
      events_that(scenario, [&](const ScenarioEvent& it) { return it.extra_points[side] > 0; });
  const EventSet losses =
      events_that(scenario, [&](const ScenarioEvent& it) { return it.extra_points[side] < 0; });
  return {extra_points_after(scenario, side, losses), extra_points_after(scenario, side, gains)};
}

std::string scores_text(Scores scores) {
  std::string text;
  for (unsigned left = scores; left != 0;) {
    const int skipped = std::countr_zero(left);
    const int last = skipped + std::countr_one(left >> skipped);
    absl::StrAppend(&text, text.empty() ? "" : ", ", skipped + 1);
    if (last > skipped + 1) absl::StrAppend(&text, "-", last);
    left = left >> last << last;
  }
  return text;
}

}  // namespace vedette
