#include "gamestate/mexican/file/vocabulary.h"

#include "gamestate/measured/file/position.h"
#include "gamestate/scenario/values.h"

namespace vedette::mexican {
namespace {

const Dialect& dialect() {
  static const Dialect words{.formations = kFormationNames,
                             .steps = {{"orders", Step::orders},
                                       {"victors-option", Step::victors_option},
                                       {"initiative", Step::initiative},
                                       {"choice-of-half", Step::choice_of_half},
                                       {"interval", Step::interval},
                                       {"fire", Step::fire},
                                       {"fire-roll", Step::fire_roll},
                                       {"melees", Step::melees},
                                       {"countercharge", Step::countercharge},
                                       {"forfeit", Step::forfeit},
                                       {"attacker-leads", Step::attacker_leads},
                                       {"defender-leads", Step::defender_leads},
                                       {"melee-roll", Step::melee_roll},
                                       {"loss-roll", Step::loss_roll},
                                       {"over", Step::over}},
                             .marks = marks_with({{"east", Mark::east},
                                                  {"galloped", Mark::galloped},
                                                  {"disordered", Mark::disordered},
                                                  {"stopped", Mark::stopped},
                                                  {"hit_in_flank", Mark::hit_in_flank},
                                                  {"hit_in_rear", Mark::hit_in_rear},
                                                  {"victor", Mark::victor},
                                                  {"pursuing", Mark::pursuing},
                                                  {"standard_lost", Mark::standard_lost}}),
                             .facts = {{"east_first", Fact::east_first},
                                       {"small_arms", Fact::small_arms},
                                       {"countercharged", Fact::countercharged},
                                       {"forfeit_refused", Fact::forfeit_refused},
                                       {"attacker_leads", Fact::attacker_leads},
                                       {"defender_leads", Fact::defender_leads},
                                       {"attackers_won", Fact::attackers_won}},
                             .counts = {{"guns_lost", &Unit::guns_lost, kGunsABattery},
                                        {"carry", &Unit::carry, 7},
                                        {"gallops", &Unit::gallops, 2},
                                        {"volley", &Unit::volley, 4}}};
  return words;
}

Profile profile_of(const Scenario& scenario, const Regiment& regiment) {
  const auto grade = static_cast<int>(quality_of(scenario, regiment));
  return {roster_of(arm_of(scenario.types[regiment.type].branch)), grade,
          std::string(kQualityNames[grade])};
}

void read_houses(const Field& field, State& state) {
  for (const Entry& entry : field.scenario.own_map_keys.list("houses")) {
    entry.allow({"at", "attacks", "ablaze"});
    const int house = field[hex::cell(read_place(entry.at("at"), field.scenario))].site;
    if (house < 0) entry.fail("there is no village there");
    state.sites[house] = entry.flag("ablaze") ? kAblaze : entry.integer("attacks", 0, 5, 0);
  }
}

void record_houses(View view, Scenario& snapshot) {
  Entry houses(Entry::Kind::list);
  for (int i = 0; i < std::ssize(snapshot.map.ground); ++i) {
    const Square at = snapshot.map.square(i);
    const int house = view.field[hex::cell(at)].site;
    const int attacks = house < 0 ? 0 : view.state.sites[house];
    Entry keys = Entry().set("at", name_of(at));
    if (attacks > 0)
      houses.add(attacks == kAblaze ? keys.set("ablaze", true) : keys.set("attacks", attacks));
  }
  snapshot.own_map_keys = {};
  if (!houses.list().empty()) snapshot.own_map_keys.set("houses", houses.spread());
}

/// Whether a unit is taken to have begun the turn in the east, if its keys do not say.
bool is_usually_east(const Field& field, const Unit& unit) {
  return unit.status != Status::gone && is_east(field, unit.at);
}

}  // namespace

const Vocabulary& vocabulary() {
  using enum Footing;
  static const Vocabulary words =
      completed({.rules = "1846",
                 .most_generals = kMaxGenerals,
                 .house_rules = {0, 3, 0},
                 .house_rule_keys = {{"melee_result", words_of(kReadingNames)},
                                     {"house_value", {}, 3, 5},
                                     {"woods", {"walk", "closed"}}},
                 .terrains = {{'.', "clear", 0},
                              {'W', "woods", 1, wooded},
                              {'T', "village", 2},
                              {'~', "river", 3, deep},
                              {'B', "bridge", 4},
                              {'#', "impassable", 5, impassable},
                              {'M', "marsh", 6, wet},
                              {'H', "hedge", 7},
                              {'L', "wall", 8},
                              {'R', "redoubt", 9}},
                 .types = {{"infantry", 0, {}, Branch::foot},
                           {"skirmishers", 1, {}, Branch::light_foot},
                           {"heavy-cavalry", 2, {}, Branch::horse},
                           {"light-cavalry", 3, {}, Branch::horse},
                           {"horse-artillery", 4, {}, Branch::guns},
                           {"field-artillery", 5, {}, Branch::guns},
                           {"heavy-artillery", 6, {}, Branch::guns},
                           {"howitzer", 7, {}, Branch::guns}},
                 .trait_keys = {{"quality", words_of(kQualityNames)},
                                {"weapon", words_of(kCarried)},
                                {"hits", {}, 0, roster_of(Arm::foot) - 1}},
                 .grade_key = "quality",
                 .profile = profile_of,
                 .map_keys = {"houses"},
                 .army_keys = {"name", "nation"},
                 .position_keys = {"move"}},
                dialect(), {"quality", "weapon"});
  return words;
}

State read_position(const Game& game, std::vector<Remark>& remarks) {
  const Field& field = game.field();
  State state = read_state(field, dialect(), remarks);
  for (const UnitId id : field.ids()) {
    const Entry& keys = field.regiment(id).own;
    Unit& unit = state[id];
    unit.marks.set(Mark::east,
                   unit.status != Status::gone && keys.flag("east", is_usually_east(field, unit)));
    unit.marks.set(Mark::standard_lost, keys.flag("standard_lost"));
    if (unit.foe == UnitId::none) unit.marks.remove(Mark::stopped);
  }
  read_houses(field, state);
  take_up(game, state);
  return state;
}

void record_position(View view, Scenario& snapshot) {
  const Field& field = view.field;
  record_state(view, dialect(), snapshot);
  record_houses(view, snapshot);
  for (const UnitId id : field.ids()) {
    Entry& keys = field.regiment_in(snapshot, id).own;
    const UnitType& type = field.type_of(id);
    keys.set_unless("quality", kQualityNames[static_cast<int>(view.troops(id).quality)],
                    kQualityNames[static_cast<int>(usual_quality(type))]);
    keys.set_unless("weapon", kCarried[weapon_carried(field.scenario, field.regiment(id))],
                    kCarried[usual_weapon(type)]);
    keys.erase("east");
    keys.set_unless("east", view.state[id].has(Mark::east), is_usually_east(field, view.state[id]));
  }
  for (const Side side : kSides) {
    snapshot.armies[side].own.set("nation",
                                  kNationNames[static_cast<int>(view.muster.nations[side])]);
  }
}

}  // namespace vedette::mexican
