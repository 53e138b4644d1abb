#include "gamestate/measured/rules/invariants.h"

#include <absl/strings/str_format.h>

namespace vedette::measured {
namespace {

std::optional<std::string> unit_fault(View view, UnitId id) {
  const Unit& unit = view.state[id];
  if (unit.hits > view.field.scenario.profile(view.field.regiment(id)).strength)
    return "has lost more than it had";
  if (unit.on_field() && !view.field[unit.at].passable) return "is off the ground";
  if (unit.foe == UnitId::none) {
    if (unit.marks.has_any(Mark::charging, Mark::declared)) return "is charging nobody";
    return std::nullopt;
  }
  if (unit.status != Status::steady) return "is attacking, though it is out of the fight";
  if (!view.state[unit.foe].on_field()) return "is attacking a unit that has gone";
  if (unit.in_contact() && view.distance(id, unit.foe) != 1) return "does not touch its foe";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> first_fault(View view) {
  hex::Set taken;
  for (const UnitId id : view.field.units()) {
    const Unit& unit = view.state[id];
    if (const auto fault = unit_fault(view, id)) {
      return absl::StrFormat("unit %d %s", index_of(id) + 1, *fault);
    }
    if (!unit.on_field()) continue;
    if (taken.has(unit.at)) return "there are two units on " + hex::name_of(unit.at);
    taken.add(unit.at);
  }
  if (taken != view.state.occupied) return "the occupied hexes are not those of the units";
  for (const Side side : kSides) {
    for (const General general : view.state.generals[side]) {
      if (general.with == UnitId::none || view.on_field(side).has(general.with)) continue;
      return "a general is with a unit that is not there";
    }
  }
  return std::nullopt;
}

}  // namespace vedette::measured
