#include "gamestate/ecw/files.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::ecw {
namespace {

using namespace toml_text;

std::string cell_key(std::string_view key, Cell cell) { return text_key(key, hex::name_of(cell)); }
std::string facing_key(Hexside facing) {
  return text_key("facing", kHexsideLetters[index_of(facing)]);
}

std::string map_table(View view) {
  const Scenario& scenario = view.field.scenario;
  Parts objectives;
  for (const auto& [at, points, only_for] : scenario.objectives) {
    Parts keys{text_key("at", name_of(at)), number_key("points", points)};
    if (only_for) keys.push_back(text_key("only_for", name_of(*only_for)));
    const unsigned held = view.state.held[Side::blue] | view.state.held[Side::red];
    if ((held & view.field.objective_bit(hex::cell(at))) != 0)
      keys.push_back(flag_key("held", true));
    objectives.push_back(inline_table(keys));
  }
  Parts keys = map_keys(scenario.map, kTerrains);
  if (!objectives.empty()) keys.push_back(list_key("objectives", objectives));
  return table("map", keys);
}

std::string general_text(General general, const std::string& name) {
  if (on_map(general.at) && !general.ordered && name.empty())
    return toml_string(hex::name_of(general.at));
  Parts keys{on_map(general.at) ? cell_key("at", general.at) : flag_key("lost", true)};
  if (!name.empty()) keys.push_back(text_key("name", name));
  if (general.ordered) keys.push_back(flag_key("ordered", true));
  return inline_table(keys);
}

std::string unit_text(View view, UnitId id) {
  const auto& [name, troops, entry, arrives] = view.field.regiment(id);
  const Unit unit = view.state[id];
  Parts keys{text_key("type", name_of(troops.type))};
  if (unit.at == kNowhere) {
    keys.push_back(flag_key("destroyed", true));
  } else {
    const Cell at = on_map(unit.at) ? unit.at : hex::cell(entry);
    keys.push_back(cell_key("at", at));
    keys.push_back(facing_key(unit.facing));
    // Left unsaid, it follows the ground if someone moves the unit in the file.
    if (unit.formation != usual_formation(troops.type, view.field.ground(at))) {
      keys.push_back(text_key("formation", name_of(unit.formation)));
    }
  }
  if (troops.grade != Troops().grade) keys.push_back(number_key("class", troops.grade));
  if (troops.bases != usual_bases(troops.type)) keys.push_back(number_key("bases", troops.bases));
  if (!name.empty()) keys.push_back(text_key("name", name));
  if (unit.at == kInReserve)
    keys.push_back(number_key("arrives", std::max(arrives, view.state.turn + 1)));
  if (unit.losses > 0) keys.push_back(number_key("hits", unit.losses));
  if (unit.duty != Duty::idle)
    keys.push_back(text_key("duty", kDutyNames[static_cast<int>(unit.duty)]));
  return inline_table(keys);
}

std::string army_table(View view, Side side) {
  const State& state = view.state;
  const Army& army = view.field.scenario.armies[side];
  Parts generals;
  for (const std::string& name : army.generals) {
    generals.push_back(general_text(state.generals[side][generals.size()], name));
  }
  int unlisted_losses =
      state.lost[side] + view.generals_left(side) - static_cast<int>(generals.size());
  Parts units;
  for (const UnitId id : view.field.ids(side)) {
    units.push_back(unit_text(view, id));
    if (state[id].at == kNowhere) --unlisted_losses;
  }
  Parts keys{text_key("name", army.name), list_key("generals", generals),
             long_list_key("units", units)};
  if (unlisted_losses > 0) keys.push_back(number_key("lost", unlisted_losses));
  const bool in_hand = state.step == Step::orders && side == state.side;
  if (state.counters[side] > 0 && !in_hand)
    keys.push_back(number_key("counters", state.counters[side]));
  return table(name_of(side), keys);
}

std::string combat_table(const State& state) {
  const Combat& combat = state.combat;
  Parts keys{cell_key("from", combat.from)};
  if (on_map(combat.at)) keys.push_back(cell_key("at", combat.at));
  if (on_map(combat.victim)) keys.push_back(cell_key("victim", combat.victim));
  keys.push_back(text_key("stroke", kStrokeNames[static_cast<int>(combat.stroke)]));
  if (combat.flags > 0) keys.push_back(number_key("flags", combat.flags));
  if (combat.hexes > 0) keys.push_back(number_key("hexes", combat.hexes));
  if (state.step == Step::reaction_roll) {
    keys.push_back(facing_key(combat.facing));
    keys.push_back(text_key("formation", name_of(combat.formation)));
  }
  if (combat.second) keys.push_back(flag_key("second", true));
  return table("position.combat", keys);
}

std::string position_table(const State& state) {
  Parts keys{number_key("turn", state.turn), text_key("side", name_of(state.side)),
             text_key("phase", kStepNames[static_cast<int>(state.step)])};
  if (state.step == Step::orders) keys.push_back(number_key("points", state.counters[state.side]));
  return table("position", keys) + (in_combat(state.step) ? combat_table(state) : "");
}

}  // namespace

std::string write_position(View view) {
  const Scenario& scenario = view.field.scenario;
  return heading(scenario.name, scenario.description, "ecw", scenario.turns) +
         table("options", {number_key("banners", scenario.banners),
                           text_key("first", name_of(scenario.first))}) +
         map_table(view) + army_table(view, Side::blue) + army_table(view, Side::red) +
         position_table(view.state);
}

}  // namespace vedette::ecw
