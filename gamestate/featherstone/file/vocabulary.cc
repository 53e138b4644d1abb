#include "gamestate/featherstone/file/vocabulary.h"

namespace vedette::featherstone {
namespace {

kit::Attributes<Unit> unit_keys() {
  return {formation(Names(kFormationNames).first(2)),
          status({"steady", "routed"}),
          {{"carry", {}, 0, 7}, VEDETTE_MEMBER(carry)},
          {{"run", {}, 0, 6}, VEDETTE_MEMBER(run)},
          {{"volley", {}, 0, 4}, VEDETTE_MEMBER(volley)},
          mark("ordered", Mark::ordered, "ordered"),
          mark("moved", Mark::moved),
          mark("faced", Mark::faced),
          mark("fired", Mark::fired, "smoke"),
          mark("has_fired", Mark::has_fired, "", kit::Offer::player),
          mark("charging", Mark::charging, "charging"),
          mark("fought", Mark::fought),
          mark("beaten", Mark::beaten),
          mark("unready", Mark::unready),
          mark("abandoned", Mark::abandoned, "abandoned", kit::Offer::player),
          mark("fled", Mark::fled),
          mark("must_deploy", Mark::must_deploy),
          mark("compelled", Mark::compelled),
          mark("reforming", Mark::reforming, "reforming"),
          mark("working", Mark::working),
          mark("declared", Mark::declared, "declared")};
}

Profile profile_of(const Scenario& scenario, const Regiment& regiment) {
  const int grade = kClass.of(scenario, regiment);
  return {1, grade, std::string(kClassNames[grade])};
}

Stride stride_of(const Scenario& scenario, const Regiment& regiment, Square /*from*/,
                 Square /*to*/) {
  const int inches = scenario.types[regiment.type].figures[0];
  return inches < kInchesAHex ? Stride() : Stride{static_cast<double>(kInchesAHex) / inches};
}

Figures figures_of(Arm arm) { return {move_of(arm), short_range_of(arm), long_range_of(arm)}; }

}  // namespace

const Dialect& dialect() {
  static const Dialect words{.traits = {kClass},
                             .units = unit_keys(),
                             .generals = general_keys(),
                             .clock = {fact("long_range", Fact::long_range)},
                             .phases = {{"orders", Step::orders},
                                        {"interval", Step::interval},
                                        {"recovery", Step::recovery},
                                        {"fire", Step::fire},
                                        {"face-roll", Step::face_roll},
                                        {"range-roll", Step::range_roll},
                                        {"fire-roll", Step::fire_roll},
                                        {"follow-up", Step::follow_up},
                                        {"charge-roll", Step::charge_roll},
                                        {"melee-roll", Step::melee_roll},
                                        {"melees", Step::melees},
                                        {"over", Step::over}}};
  return words;
}

const Vocabulary& vocabulary() {
  using enum Footing;
  static const Vocabulary words =
      completed({.rules = "featherstone",
                 .first = Side::blue,
                 .house_rules = {0},
                 .stride = stride_of,
                 .house_rule_keys = {{"charges", {"featherstone", "tangled-mass"}}},
                 .terrain_keys = {Key::flag("blocks_sight"), {"cover", {}, 0, 50}},
                 .terrains = {{'.', "clear", 0, firm, {0, 0}},
                              {'W', "woods", 1, wooded, {1, 0}},
                              {'T', "village", 2, firm, {1, 0}},
                              {'~', "river", 3, deep, {0, 0}},
                              {'B', "bridge", 4, firm, {0, 0}},
                              {'#', "impassable", 5, impassable, {0, 0}}},
                 .type_keys = {{"movement", {}, 0, 18},
                               {"short_range", {}, 0, 60},
                               {"long_range", {}, 0, 60}},
                 .types = {{"infantry", 0, figures_of(Arm::foot), Branch::foot},
                           {"cavalry", 1, figures_of(Arm::horse), Branch::horse},
                           {"artillery", 2, figures_of(Arm::guns), Branch::guns},
                           {"light-infantry", 3, figures_of(Arm::foot), Branch::light_foot},
                           {"wagons", 4, {move_of(Arm::guns), 0, 0}, Branch::wagons, "", true}},
                 .profile = profile_of,
                 .army_keys = {"name"}},
                dialect());
  return words;
}

/// Refuses what these rules have no meaning for, and remarks on what the options leave idle.
State read_position(const Game& game, std::vector<Remark>& remarks) {
  State state = read_shared(game.first_field(), dialect(), remarks);
  const View view = game.view(state);
  for (const UnitId id : view.field.ids()) {
    const Regiment& unit = view.field.regiment(id);
    if (view.arm(id) == Arm::guns && state[id].formation != Formation::line) {
      unit.source.fail("guns have no formation", "formation");
    }
    if (!view.tangled() &&
        (view.troops(id).type == Type::light_infantry || unit.own.find("class"))) {
      remarks.push_back(unit.source.remark(
          "light infantry and classes matter only with charges = \"tangled-mass\""));
    }
  }
  take_up(game, state);
  return state;
}

void record_position(View view, Scenario& snapshot) { record_shared(view, dialect(), snapshot); }

}  // namespace vedette::featherstone
