#include "gamestate/mexican/text/primer.h"

#include <absl/strings/str_format.h>

namespace vedette::mexican {
namespace {

std::string fire_of(Weapon weapon) {
  if (weapon == Weapon::none) return "does not fire";
  std::vector<std::string> bands;
  for (const Band& band : kBands[static_cast<int>(weapon)]) {
    if (band.dice == 0) continue;
    const std::string from =
        band.from > 0 ? absl::StrFormat("from %d ", (band.from + kInchesAHex - 1) / kInchesAHex)
                      : "";
    bands.push_back(absl::StrFormat("%d at %d+ %sto %s", band.dice, band.needs, from,
                                    counted(band.up_to / kInchesAHex, "hex", "hexes")));
  }
  return "dice a base when it fires: " + absl::StrJoin(bands, ", ");
}

std::vector<std::string> unit_facts(const Scenario& scenario, const Regiment& regiment) {
  const Troops troops = troops_of(scenario, regiment);
  const Paces& paces = troops.paces;
  const auto has_it = [&](const Regiment& other) { return &other == &regiment; };
  const Side side =
      std::ranges::any_of(scenario.armies[Side::blue].units, has_it) ? Side::blue : Side::red;
  const Nation nation =
      scenario.armies[side].own.choice("nation", kNationNames, static_cast<Nation>(side));
  const Points power = power_of(nation, troops.arm, troops.quality) + troops.extra_power;
  return {absl::StrFormat("%s of %d figures, each worth %g in melee",
                          counted(full_bases(troops.arm), "base"), kFiguresABase,
                          static_cast<double>(power) / points(1)),
          absl::StrFormat("moves %d\" in line, %d\" in column and %d\" at the %s",
                          std::max(paces.walk, paces.trot), paces.march_column, paces.charge,
                          troops.arm == Arm::foot ? "charge" : "gallop"),
          fire_of(troops.weapon), absl::StrFormat("throws d%ds", die_sides(nation)),
          troops.nimble ? "woods do not slow it" : ""};
}

std::vector<std::string> terrain_facts(const Scenario& scenario, const TerrainType& kind) {
  const Ground ground = ground_of(kind);
  const bool closed = HouseRules(scenario.house_rules).woods_closed;
  return {kind.footing >= Footing::deep ? "closed to all" : "",
          ground.rough ? absl::StrFormat("infantry moves %d\", and cavalry and guns %s",
                                         kInfantryInWoods, closed ? "may not enter" : "walk")
                       : "",
          ground.blocks_sight ? "blocks sight" : "",
          ground.protection > 0 ? absl::StrFormat("adds %d points to a defender", ground.protection)
                                : "",
          ground.is_site ? "infantry in it has no flanks and a great advantage in melee, and "
                           "cavalry cannot charge it"
                         : ""};
}

}  // namespace

Primer primer_for(const View& view) {
  const Scenario& scenario = view.field.scenario;
  Primer primer{
      .credit = "The Mexican War rules of Pierre Foure, Pat Condray and Paul Koch",
      .guide =
          {"A hex is 4 inches, and inches left over carry to the next turn. A throw decides who "
           "chooses which half of the table, west or east, moves first. Both sides move in that "
           "half, and then in the other. Then guns fire, then small arms, and then the melees are "
           "fought.",
           "Every unit may move. It goes straight ahead and turns one hexside on the way, or none "
           "at a gallop or charge. To face another way or change formation takes its move. "
           "Infantry that has yet to move may form square against a cavalry charge.",
           "A unit fires into the 120 degrees before it, with so many dice for each base, and each "
           "hit kills a figure. Its first volley adds 1 to each die. A six from a charged unit "
           "stops the charge. American dice are d8s on which 7 and 8 read 6.",
           "In a melee each side multiplies its points by three dice, and the higher wins. "
           "Charging, squares, works and a general who leads all help. Flanks and disorder hurt. "
           "The weaker side may take the forfeit, which is a small defeat, or fight and risk "
           "double losses.",
           "A unit that routs, or loses half of its figures, is lost and makes for its baseline."},
      .heights = "a move across a contour is 4\" at most; hills block sight",
      .roads = "a column that keeps to a road goes further, and ignores woods"};
  primer.describe(scenario, unit_facts, terrain_facts);
  return primer;
}

std::string_view stakes_at(const View& view) {
  switch (view.state.clock.step) {
    case Step::choice_of_half:
      return "In the half that you choose the enemy moves first, and you see his move before "
             "making yours. In the other half you move first.";
    case Step::orders:
      return "Only units that began the turn in this half move now. Any that you leave stay put "
             "for the turn, and can still fire.";
    case Step::fire:
      return view.troops(view.state.clock.unit).arm == Arm::guns
                 ? "A gun that fires now cannot both move and fire next turn."
                 : "A unit's first volley adds 1 to each die, and holding fire keeps that. One "
                   "that fires has no impetus in a charge, and cannot countercharge.";
    case Step::victors_option:
      return "To occupy or pursue is its move for the turn. A pursuer attacks any enemy that it "
             "catches, and cavalry is disordered afterwards. If it stays, it may move as usual.";
    case Step::countercharge: return "A countercharge adds impetus, and counts as a gallop.";
    case Step::forfeit:
      return "You have fewer points. To take the forfeit is to lose now, by a difference of 1. If "
             "you fight and lose, your losses are doubled.";
    default: return "A general who leads adds a fourth die, and falls if it shows 1.";
  }
}

}  // namespace vedette::mexican
