#include "gamestate/hm/text/primer.h"

#include <absl/strings/str_format.h>

#include "gamestate/hm/rules/ground.h"

namespace vedette::hm {
namespace {

std::vector<std::string> unit_facts(const Scenario& scenario, const Regiment& regiment) {
  const Drill drill = drill_of(scenario.types[regiment.type]);
  return {absl::StrFormat("moves %d%s", drill.movement,
                          drill.double_move ? ", or twice that for 2 points" : ""),
          absl::StrFormat("hits on %d or less in close combat", drill.melee),
          drill.range > 0 ? absl::StrFormat("range %d", drill.range) : "does not shoot",
          drill.indirect ? "its fire needs no sight, and may stray" : "",
          drill.evades ? "may evade an attack" : "",
          drill.arm == Arm::light_infantry ? "always in cover" : "",
          drill.arm > Arm::cavalry ? "never attacks" : ""};
}

std::vector<std::string> terrain_facts(const Scenario& /*scenario*/, const TerrainType& kind) {
  const TerrainFigures figures(kind.figures);
  const auto terrain = static_cast<Terrain>(kind.row);
  return {
      terrain == Terrain::impassable ? "closed to all" : "",
      figures.ends_move ? "ends a move" : "",
      figures.blocks_sight ? "blocks sight" : "",
      figures.cover ? "gives cover from fire" : "",
      figures.defence > 0 ? absl::StrFormat("an attack into it is at -%d", figures.defence) : "",
      terrain == Terrain::woods ? "line infantry attacks into it at -1; cavalry enters one a turn, "
                                  "and fights in or into it at -3"
                                : "",
      terrain == Terrain::river ? "a unit in it fights at -1; a road bridges it" : ""};
}

std::string who_gives_way(CombatRule rule) {
  switch (rule) {
    case CombatRule::flank: return "unless one is on the defender's flank or rear";
    case CombatRule::hits: return "unless they scored more hits";
    case CombatRule::hits_or_flank:
      return "unless they scored more hits, or one is on a flank or the rear";
    case CombatRule::defender_holds: break;
  }
  return "whatever the hits";
}

}  // namespace

Primer primer_for(const Scenario& scenario) {
  Primer primer{
      .credit = "H&M squared, by Ross Macfarlane after Bob Cordery",
      .guide =
          {"In a turn both sides fire their guns, and then throw to see who goes first. Each "
           "then throws for its points, with more dice for more units and one for each general, "
           "and gives orders, shoots and fights.",
           "An order costs a point: to move or turn, to fire, to form square, or to rally off "
           "a hit with a general. Nothing moves diagonally. A unit that steps next to the "
           "enemy stops, and faces him.",
           "A unit shoots into the quarter of the board before it, unless an enemy is next to "
           "it. Small arms hit on a 5 or 6, or only a 6 against cover. Guns need one less "
           "within half their range. A gun that fires takes no order that turn.",
           "A unit that faces an enemy next to it attacks, with no order. The defender may "
           "first turn, fire, form square or evade. Each unit throws two dice and hits on its "
           "figure or less: +1 with a general, and -1 for each enemy on its flanks or rear. "
           "If both survive the attackers retreat, " +
               who_gives_way(HouseRules(scenario.house_rules).close_combat_result) + ".",
           "Militia is destroyed by one hit, elite troops by three, and the rest by two. A "
           "general is lost with his unit, or if it is hit and driven back, or if the enemy "
           "comes next to him when he is alone."},
      .heights = "an attack uphill is at -1; a move climbs one level at most; hills block sight",
      .roads = "a move that keeps to a road goes one square further"};
  primer.describe(scenario, unit_facts, terrain_facts);
  return primer;
}

std::string_view stakes_at(Step step) {
  switch (step) {
    case Step::artillery:
      return "A gun that fires takes no order this turn. One that holds its fire can move.";
    case Step::orders:
      return "Points that you do not spend are lost. When you finish, units that were told to fire "
             "shoot, and any that faces an enemy next to it attacks.";
    case Step::fire: return "Each unit under smoke has one shot. Any that is not taken is wasted.";
    case Step::reaction:
      return "A reaction is free. Defensive fire may destroy the attacker before it throws. A "
             "square has no flanks and cannot shoot. Evading gives up the ground.";
    case Step::choose_combat: return "Every combat will be fought. You choose only their order.";
    case Step::allot_dice: return "The defender has two dice, and says now whom each is against.";
    case Step::exploit:
      return "Cavalry that takes the empty square fights any enemy that it then faces, at once. If "
             "you decline, it stays where it is.";
    default:
      return "The unit steps back one square, and faces the one that it left. If it was hit, any "
             "general with it is lost.";
  }
}

}  // namespace vedette::hm
