// The keys that read alike under every rule set. map_file.h has those of the ground.
#pragma once

#include <absl/strings/str_format.h>

#include "gamestate/core/place.h"
#include "gamestate/core/side.h"
#include "gamestate/scenario/document.h"

namespace vedette::common_keys {

/// `name`, `description` and `turns`. Without the last, the scenario keeps the length that it has.
template <class Scenario>
void read_heading(const Entry& file, int max_turns, Scenario& scenario) {
  scenario.name = file.text("name", "Untitled battle");
  if (const auto words = file.find("description")) scenario.description = words->paragraph();
  scenario.turns = file.integer("turns", 1, max_turns, scenario.turns);
}

/// Fails if the map has no room for one more objective, or has one in that place already.
template <class Objective>
void check_objective(const Entry& entry, Square at, const std::vector<Objective>& earlier,
                     std::size_t most) {
  if (earlier.size() == most) entry.fail(absl::StrFormat("a map has at most %d objectives", most));
  for (const Objective& other : earlier) {
    if (other.at == at) entry.fail("there is already an objective on " + name_of(at));
  }
}

inline std::string army_name(const Entry& army, Side side) {
  return army.text("name", side == Side::blue ? "Blue" : "Red");
}

/// A side's `units`, of which there must be from one to `most`.
inline std::vector<Entry> unit_entries(const Entry& army, std::size_t most) {
  std::vector<Entry> units = army.at("units").list();
  if (units.empty()) army.at("units").fail("a side needs at least one unit");
  if (units.size() > most) units[most].fail(absl::StrFormat("a side has at most %d units", most));
  return units;
}

/// The share of its units whose loss breaks a side.
inline double break_point(const Entry& army, double fallback) {
  const std::optional<Entry> entry = army.find("break_point");
  if (!entry) return fallback;
  const double share = entry->number();
  const bool sensible = share > 0 && share <= 1;
  if (!sensible) entry->fail("\"break_point\" must be a share above 0 and at most 1, like 0.5");
  return share;
}

}  // namespace vedette::common_keys
