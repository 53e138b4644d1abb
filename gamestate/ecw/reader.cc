#include "gamestate/ecw/files.h"
#include "gamestate/ecw/invariants.h"
#include "gamestate/ecw/sequence.h"
#include "gamestate/grid/hexside_names.h"
#include "gamestate/scenario/common_keys.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::ecw {
namespace {

Square read_hex(const Entry& entry, const Map& map) {
  const Square at = read_place(entry, map.files, map.ranks);
  if (!map[at].is_passable()) entry.fail(name_of(at) + " is a river, with no road over it (E16)");
  return at;
}

Hexside read_facing(const Entry& table, Hexside fallback) {
  const std::optional<Entry> entry = table.find("facing");
  if (!entry) return fallback;
  const std::string word = entry->text();
  if (const auto way = parse_hexside(word)) return *way;
  if (find_name(word, {"E", "W", "east", "west"})) {
    entry->fail(in_quotes(word) +
                " is a corner of a hex; a unit faces N, NE, SE, S, SW or NW (E1)");
  }
  entry->fail(unknown_name("facing", word, kHexsideLetters));
}

std::vector<Objective> read_objectives(const Entry& table, const Map& map) {
  std::vector<Objective> objectives;
  for (const Entry& entry : table.list("objectives")) {
    entry.allow({"at", "points", "only_for", "held"});
    Objective objective{read_hex(entry.at("at"), map), entry.integer("points", 0, 100, 1)};
    common_keys::check_objective(entry, objective.at, objectives, kMaxObjectives);
    if (const auto side = entry.find("only_for"))
      objective.only_for = kSides[side->choice(kSideNames)];
    objectives.push_back(objective);
  }
  return objectives;
}

Regiment read_regiment(const Entry& entry, const Map& map) {
  entry.allow({"type", "at", "facing", "formation", "class", "bases", "name", "hits", "arrives",
               "destroyed", "duty"});
  Troops troops{static_cast<Type>(entry.at("type").choice(kTypeNames))};
  troops.grade = entry.integer("class", 1, 4, troops.grade);
  troops.bases = entry.integer("bases", 2, 4, usual_bases(troops.type));
  if (!troops.is_horse() && troops.bases != usual_bases(troops.type)) {
    entry.at("bases").fail(absl::StrFormat("%s always has %d bases; only Horse may vary (E3)",
                                           name_of(troops.type), usual_bases(troops.type)));
  }
  const bool placeless = entry.flag("destroyed", false) && !entry.find("at");
  return {entry.text("name", ""), troops, placeless ? Square{} : read_hex(entry.at("at"), map),
          entry.integer("arrives", 1, kMaxTurns + 1, 1)};
}

Army read_army(const Entry& table, const Map& map, Side side) {
  table.allow({"name", "generals", "units", "lost", "counters"});
  Army army{.name = common_keys::army_name(table, side)};
  for (const Entry& entry : table.list("generals")) {
    if (army.generals.size() == kMaxGenerals) entry.fail("a side has at most 4 generals");
    army.generals.push_back(entry.is_table() ? entry.text("name", "") : "");
  }
  for (const Entry& entry : common_keys::unit_entries(table, kMaxUnits)) {
    army.units.push_back(read_regiment(entry, map));
  }
  return army;
}

class StateReader {
 public:
  StateReader(const Entry& file, const Field& field, std::vector<std::string>& warnings)
      : file_(file), field_(field), scenario_(field.scenario), warnings_(warnings) {}

  State read() {
    const std::optional<Entry> position = file_.find("position");
    state_.side = scenario_.first;
    for (const Side side : kSides) {
      const Entry army = file_.at(name_of(side));
      state_.counters[side] = army.integer("counters", 0, kMostSavedCounters, 0);
      state_.lost[side] = army.integer("lost", 0, kMaxUnits, 0);
    }
    if (position) read_position(*position);
    for (const Side side : kSides) read_units(side);
    for (const Side side : kSides) read_generals(side);
    read_holdings();
    const Table table(field_, state_, nullptr);
    table.bring_on_arrivals();
    if (view().is_beaten(Side::blue) || view().is_beaten(Side::red)) {
      state_.step = Step::over;
      state_.combat = {};
    }
    if (const Fault fault = first_fault(view())) position.value_or(file_).fail(*fault);
    if (state_.step == Step::activation) begin_turn(table);
    if (state_.step == Step::attacks) begin_attacks(table);
    return state_;
  }

 private:
  View view() const { return {field_, state_}; }
  Cell read_cell(const Entry& entry) const { return hex::cell(read_hex(entry, scenario_.map)); }

  void read_position(const Entry& table) {
    table.allow({"turn", "side", "phase", "points", "combat"});
    state_.turn = table.integer("turn", 1, scenario_.turns, 1);
    state_.side = table.choice("side", kSideNames, scenario_.first);
    state_.step = table.choice("phase", kStepNames, Step::orders);
    if (const auto points = table.find("points")) {
      if (state_.step != Step::orders) {
        points->fail(R"("points" belongs to the orders phase; a side's saved ones are "counters")");
      }
      state_.counters[state_.side] = points->integer(0, kMaxCounters);
    } else if (state_.step == Step::orders) {
      state_.step = Step::activation;
    }
    if (in_combat(state_.step) || table.find("combat")) read_combat(table.at("combat"));
  }

  void read_combat(const Entry& table) {
    table.allow(
        {"from", "at", "victim", "stroke", "flags", "hexes", "facing", "formation", "second"});
    const auto cell = [&](std::string_view key) {
      const std::optional<Entry> entry = table.find(key);
      return entry ? read_cell(*entry) : kNowhere;
    };
    state_.combat = {cell("from"),
                     cell("at"),
                     cell("victim"),
                     table.choice("stroke", kStrokeNames, Stroke::attack),
                     static_cast<std::uint8_t>(table.integer("flags", 0, 6, 0)),
                     static_cast<std::uint8_t>(table.integer("hexes", 0, 12, 0)),
                     read_facing(table, Hexside::n),
                     table.choice("formation", kFormationNames, Formation::line),
                     table.flag("second", false)};
  }

  void read_units(Side side) {
    const UnitId* id = field_.ids(side).data();
    for (const Entry& entry : file_.at(name_of(side)).at("units").list()) {
      if (entry.flag("destroyed", false)) {
        ++state_.lost[side];
      } else {
        read_unit(entry, *id);
      }
      ++id;
    }
  }

  void read_unit(const Entry& entry, UnitId id) {
    const Regiment& regiment = field_.regiment(id);
    const Cell at = hex::cell(regiment.at);
    Unit unit{at, read_facing(entry, forward_for(field_.owner(id)))};
    unit.formation = entry.choice("formation", kFormationNames,
                                  usual_formation(regiment.troops.type, field_.ground(at)));
    unit.losses = entry.integer("hits", 0, regiment.troops.bases - 1, 0);
    unit.duty = entry.choice("duty", kDutyNames, Duty::idle);
    // One that came on in an earlier turn stands where the file says.
    if (regiment.arrives >= std::max<int>(2, state_.turn)) unit.at = kInReserve;
    if (on_map(unit.at) && view().unit_on(at)) entry.fail("two units are on " + hex::name_of(at));
    state_[id] = unit;
    if (const Fault fault = unit_fault(view(), id)) entry.fail(*fault);
    if (regiment.arrives > scenario_.turns) {
      warnings_.push_back(entry.located("this unit arrives after the last turn"));
    }
  }

  void read_generals(Side side) {
    int number = 0;
    for (const Entry& entry : file_.at(name_of(side)).list("generals")) {
      const General general = read_general(entry);
      if (!on_map(general.at)) {
        ++state_.lost[side];
      } else if (view().general_on(general.at, side) ||
                 view().general_on(general.at, enemy_of(side))) {
        entry.fail("two generals are on " + hex::name_of(general.at) + " (E19)");
      } else if (view().unit_on(general.at, enemy_of(side))) {
        entry.fail("an enemy unit holds " + hex::name_of(general.at));
      }
      state_.generals[side][number++] = general;
    }
  }

  General read_general(const Entry& entry) const {
    if (!entry.is_table()) return General{read_cell(entry)};
    entry.allow({"at", "name", "ordered", "lost"});
    if (entry.flag("lost", false)) return General{};
    return General{read_cell(entry.at("at")), entry.flag("ordered", false)};
  }

  /// `held` lapses if the unit has been moved off since the file was written.
  void read_holdings() {
    const Objective* objective = scenario_.objectives.data();
    for (const Entry& entry : file_.at("map").list("objectives")) {
      const Cell at = hex::cell(objective->at);
      for (const Side side : kSides) {
        if (entry.flag("held", false) && objective->counts_for(side) && view().unit_on(at, side)) {
          state_.held[side] |= field_.objective_bit(at);
        }
      }
      ++objective;
    }
  }

  const Entry& file_;
  const Field& field_;
  const Scenario& scenario_;
  std::vector<std::string>& warnings_;
  State state_;
};

}  // namespace

Scenario read_scenario(const Entry& file) {
  file.allow({"format", "name", "description", "rules", "turns", "options", "map", "blue", "red",
              "position"});
  Scenario scenario;
  common_keys::read_heading(file, kMaxTurns, scenario);
  if (const auto options = file.find("options")) {
    options->allow({"banners", "first"});
    scenario.banners = options->integer("banners", 1, kMaxBanners, scenario.banners);
    scenario.first = options->choice("first", kSideNames, scenario.first);
  }
  const Entry map = file.at("map");
  map.allow({"terrain", "height", "roads", "objectives"});
  scenario.map = read_map<Ground>(map, kTerrains);
  scenario.objectives = read_objectives(map, scenario.map);
  for (const Side side : kSides) {
    scenario.armies[side] = read_army(file.at(name_of(side)), scenario.map, side);
  }
  return scenario;
}

State read_state(const Entry& file, const Field& field, std::vector<std::string>& warnings) {
  return StateReader(file, field, warnings).read();
}

}  // namespace vedette::ecw
