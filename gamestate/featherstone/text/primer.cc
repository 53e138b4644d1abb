#include "gamestate/featherstone/text/primer.h"

#include <absl/strings/str_format.h>

namespace vedette::featherstone {
namespace {

std::vector<std::string> unit_facts(const Scenario& scenario, const Regiment& regiment) {
  const Troops troops = troops_of(scenario, regiment);
  const Arm arm = arm_of(troops.type);
  const bool tangled = is_tangled(scenario);
  return {
      absl::StrFormat("moves %d\"", troops.movement),
      arm == Arm::horse || troops.type == Type::wagons
          ? "does not fire"
          : absl::StrFormat("fires to %s, at short range to %d",
                            counted(troops.long_range / kInchesAHex, "hex", "hexes"),
                            std::max(1, troops.short_range / kInchesAHex)),
      troops.type == Type::artillery ? "never moves once it has fired" : "",
      troops.type == Type::wagons ? "its drivers flee from an attack, and a second takes it" : "",
      tangled && troops.type == Type::light_infantry ? "evades a charge" : "",
      tangled && troops.grade >= Class::d ? "may rout when it is charged" : ""};
}

std::vector<std::string> terrain_facts(const Scenario& /*scenario*/, const TerrainType& kind) {
  return {kind.footing >= Footing::deep ? "closed to all" : "",
          kind.figures[0] != 0 ? "blocks sight" : "",
          kind.figures[1] > 0
              ? absl::StrFormat("takes %d from the score to beat under fire", kind.figures[1])
              : ""};
}

}  // namespace

Primer primer_for(const View& view) {
  const Scenario& scenario = view.field.scenario;
  const bool tangled = is_tangled(scenario);
  Primer primer{
      .credit =
          tangled
              ? "Donald Featherstone's percentage rules, with charges from A Tangled Mass by Stokes"
              : "Donald Featherstone's percentage rules",
      .guide = {"A hex is 3 inches, and inches left over carry to the next turn. The sides play in "
                "turn: each moves any of its units and fires, and then all the melees are fought. "
                "There are no casualties. A unit stands, falls back or routs.",
                "A unit goes straight ahead, and may change face once for half of its move. A "
                "change of formation takes the whole move. A gun that has fired never moves again, "
                "and one that has moved needs its next turn to set up.",
                "Infantry fires only in line, and only if it has not moved. The target must throw "
                "over a score with percentage dice: 15 to 40 at long range, and 50 to 80 at short. "
                "If it fails, a d6 says whether it routs, falls back or stands after all.",
                tangled
                    ? "Charges are declared before any other move, and go twice as far. Gunners "
                      "and light infantry evade. Otherwise each side throws a d6, which says "
                      "whether they close, the target gives way, or the charge meets a volley. In "
                      "a melee the defender throws first, and the attacker only if it stands."
                    : "Cavalry attacks by moving into the enemy, and infantry in line fires as it "
                      "comes. Infantry may attack guns, but infantry only when its fire at short "
                      "range has driven that back. The defender throws first, and the attacker "
                      "only if it stands."},
      .heights = "hills only block sight",
      .roads = "roads make no difference"};
  primer.describe(scenario, unit_facts, terrain_facts);
  return primer;
}

std::string_view stakes_at(const View& view) {
  const Clock& clock = view.state.clock;
  if (clock.step == Step::orders) {
    return view.tangled() ? "Declare charges before any other move. Infantry that moves does not "
                            "fire this turn."
                          : "Infantry that moves does not fire this turn. A gun that moves needs "
                            "its next turn to set up.";
  }
  if (clock.step == Step::follow_up)
    return "If it follows up, it attacks now and may itself be routed. If not, it stays where it "
           "is.";
  if (view.arm(clock.unit) == Arm::guns && !view.state[clock.unit].has(Mark::has_fired))
    return "A gun that fires never moves again, though it may turn. If it holds its fire, it still "
           "can.";
  return "Firing costs it nothing, and a shot that is held is not saved.";
}

}  // namespace vedette::featherstone
