#include "gamestate/mexican/file/vocabulary.h"

#include "gamestate/mexican/rules/sequence.h"
#include "gamestate/scenario/values.h"

namespace vedette::mexican {
namespace {

/// Whether a unit is taken to have begun the turn in the east, if its keys do not say.
int is_usually_east(const Scenario& scenario, const Regiment& regiment) {
  return is_east(scenario, scenario.place_of(regiment)) ? 1 : 0;
}

kit::Attributes<Unit> unit_keys() {
  return {{.key = Key::flag("square"),
           .slot = {.set = [](Unit& unit, int /*yes*/) { unit.formation = Formation::square; }},
           .is_synonym = true},
          formation(kFormationNames),
          status(kStatusNames),
          {.key = {"guns_lost", {}, 0, kGunsABattery},
           .slot = VEDETTE_MEMBER(guns_lost),
           .marker = "gun-lost",
           .offer = kit::Offer::player,
           .control = Key{"guns_lost", {}, 0, kGunsABattery - 1},
           .outlives_unit = true},
          {{"carry", {}, 0, 7}, VEDETTE_MEMBER(carry)},
          {{"gallops", {}, 0, 2}, VEDETTE_MEMBER(gallops)},
          {{"volley", {}, 0, 4}, VEDETTE_MEMBER(volley)},
          mark("ordered", Mark::ordered, "ordered"),
          mark("moved", Mark::moved),
          mark("faced", Mark::faced),
          mark("fired", Mark::fired, "smoke"),
          mark("has_fired", Mark::has_fired),
          mark("charging", Mark::charging, "charging"),
          mark("fought", Mark::fought),
          mark("beaten", Mark::beaten),
          mark("unready", Mark::unready),
          {.key = Key::flag("east"), .slot = slot_of(Mark::east), .usual = is_usually_east},
          mark("galloped", Mark::galloped),
          mark("disordered", Mark::disordered, "disordered", kit::Offer::player),
          mark("stopped", Mark::stopped),
          mark("hit_in_flank", Mark::hit_in_flank),
          mark("hit_in_rear", Mark::hit_in_rear),
          mark("victor", Mark::victor),
          mark("working", Mark::working),
          mark("pursuing", Mark::pursuing),
          {.key = Key::flag("standard_lost"),
           .slot = slot_of(Mark::standard_lost),
           .outlives_unit = true}};
}

kit::Attributes<Clock> clock_keys() {
  return {{{"move", {}, 1, kMovesATurn},
           {[](const Clock& clock) { return clock.move + 1; },
            [](Clock& clock, int move) { clock.move = move - 1; }}},
          fact("east_first", Fact::east_first),
          fact("small_arms", Fact::small_arms),
          fact("countercharged", Fact::countercharged),
          fact("forfeit_refused", Fact::forfeit_refused),
          fact("attacker_leads", Fact::attacker_leads),
          fact("defender_leads", Fact::defender_leads),
          fact("attackers_won", Fact::attackers_won)};
}

Profile profile_of(const Scenario& scenario, const Regiment& regiment) {
  const int grade = kQuality.of(scenario, regiment);
  return {roster_of(arm_of(scenario.types[regiment.type].branch)), grade,
          std::string(kQualityNames[grade])};
}

void read_houses(const Field& field, State& state) {
  const Entry* houses = field.scenario.own_map_keys.find("houses");
  if (houses == nullptr) return;
  for (const Entry& entry : houses->one_or_more(kMostPatches)) {
    entry.allow({"at", "attacks", "ablaze"});
    const std::int8_t house = field[hex::cell(read_place(entry.at("at"), field.scenario))].site;
    if (house < 0) entry.fail("there is no village there");
    state.sites[house] = entry.flag("ablaze") ? kAblaze : entry.integer("attacks", 0, 5, 0);
  }
}

void record_houses(View view, Scenario& snapshot) {
  Entry houses(Entry::Kind::list);
  for (int i = 0; i < std::ssize(snapshot.map.ground); ++i) {
    const Square at = snapshot.map.square(i);
    const std::int8_t house = view.field[hex::cell(at)].site;
    const int attacks = house < 0 ? 0 : view.state.sites[house];
    Entry keys = Entry().set("at", name_of(at));
    if (attacks > 0)
      houses.add(attacks == kAblaze ? keys.set("ablaze", true) : keys.set("attacks", attacks));
  }
  snapshot.own_map_keys = {};
  if (!houses.list().empty()) snapshot.own_map_keys.set("houses", houses.spread());
}

/// In whichever formation is quickest.
Stride stride_of(const Scenario& scenario, const Regiment& regiment, Square from, Square to) {
  const Troops troops = troops_of(scenario, regiment);
  const Paces& paces = troops.paces;
  const bool by_road = scenario.map[from].road && scenario.map[to].road;
  const int contours = magnitude(scenario.map[from].height - scenario.map[to].height);
  int inches = std::max({paces.walk, paces.trot, by_road ? paces.road_column : paces.march_column,
                         troops.arm == Arm::foot ? 0 : paces.charge});
  if (ground_of(scenario.terrain_at(to)).rough && !by_road && !troops.nimble) {
    const bool closed = HouseRules(scenario.house_rules).woods_closed;
    inches =
        std::min(inches, troops.arm == Arm::foot ? kInfantryInWoods : (closed ? 0 : paces.walk));
  }
  if (contours > 0) inches = std::min(inches, contours > 1 ? 0 : kAcrossAContour);
  return inches == 0 ? Stride() : Stride{static_cast<double>(kInchesAHex) / inches};
}

std::vector<TerrainType> terrains() {
  using enum Footing;
  const auto works = [](Works kind) { return Figures{0, 0, bonus_of(kind) / points(1)}; };
  return {{'.', "clear", 0, firm, {0, 0, 0}},
          {'W', "woods", 1, wooded, {1, 1, 0}},
          {'T', "village", 2, firm, {1, 0, 0}},
          {'~', "river", 3, deep, {0, 0, 0}},
          {'B', "bridge", 4, firm, works(Works::bridge)},
          {'#', "impassable", 5, impassable, {0, 0, 0}},
          {'M', "marsh", 6, wet, {0, 1, 0}},
          {'H', "hedge", 7, firm, works(Works::hedge)},
          {'L', "wall", 8, firm, works(Works::wall)},
          {'R', "redoubt", 9, firm, works(Works::redoubt)}};
}

std::vector<Key> type_keys() {
  constexpr int kFastest = 24;
  std::vector<Key> keys;
  for (const char* pace : {"walk", "trot", "charge", "march_column", "road_column"})
    keys.push_back({pace, {}, 0, kFastest});
  keys.insert(keys.end(), {{"extra_melee", {}, -3, 6},
                           {"quality", words_of(kQualityNames)},
                           {"weapon", words_of(kCarried)}});
  return keys;
}

/// Infantry carries muskets, and cavalry carbines.
std::vector<UnitType> types() {
  using enum Branch;
  std::vector<UnitType> all{{"infantry", 0, {}, foot},        {"skirmishers", 1, {}, light_foot},
                            {"heavy-cavalry", 2, {}, horse},  {"light-cavalry", 3, {}, horse},
                            {"horse-artillery", 4, {}, guns}, {"field-artillery", 5, {}, guns},
                            {"heavy-artillery", 6, {}, guns}, {"howitzer", 7, {}, guns}};
  for (UnitType& type : all) {
    const auto kind = static_cast<Type>(type.row);
    const auto [walk, trot, charge, march_column, road_column] = paces_of(kind);
    const Quality quality =
        kind == Type::skirmishers || kind == Type::light_cavalry ? Quality::light : Quality::line;
    const int weapon = std::array{0, 2, 3}[static_cast<int>(arm_of(type.branch))];
    type.figures = {walk,  trot, charge, march_column, road_column, 0, static_cast<int>(quality),
                    weapon};
  }
  return all;
}

}  // namespace

const Dialect& dialect() {
  static const Dialect words{.traits = {kQuality, kWeapon},
                             .units = unit_keys(),
                             .generals = general_keys(),
                             .clock = clock_keys(),
                             .phases = {{"orders", Step::orders},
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
                                        {"over", Step::over}}};
  return words;
}

const Vocabulary& vocabulary() {
  static const Vocabulary words = completed(
      {.rules = "1846",
       .most_generals = kMaxGenerals,
       .house_rules = {0, 3, 0},
       .stride = stride_of,
       .house_rule_keys = {{"melee_result", words_of(kReadingNames)},
                           {"house_value", {}, 3, 5},
                           {"woods", {"walk", "closed"}}},
       .terrain_keys = {Key::flag("blocks_sight"), Key::flag("rough"), {"defence", {}, 0, 48}},
       .terrains = terrains(),
       .type_keys = type_keys(),
       .types = types(),
       .trait_keys = {{"hits", {}, 0, roster_of(Arm::foot) - 1}},
       .army_trait_keys = {{"nation", words_of(kNationNames)}},
       .profile = profile_of,
       .map_keys = {"houses"},
       .army_keys = {"name", "nation"},
       .position_keys = {"move"}},
      dialect());
  return words;
}

State read_position(const Game& game, std::vector<Remark>& remarks) {
  const Field& field = game.first_field();
  State state = read_shared(field, dialect(), remarks);
  for (const UnitId id : field.ids()) {
    if (state[id].foe == UnitId::none) state[id].marks.remove(Mark::stopped);
  }
  read_houses(field, state);
  take_up(game, state);
  return state;
}

void record_position(View view, Scenario& snapshot) {
  record_shared(view, dialect(), snapshot);
  record_houses(view, snapshot);
  for (const Side side : kSides) {
    snapshot.armies[side].own.set("nation",
                                  kNationNames[static_cast<int>(view.setup.nations[side])]);
  }
}

}  // namespace vedette::mexican
