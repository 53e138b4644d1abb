#include "gamestate/ecw/text/primer.h"

#include "gamestate/core/dice.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/text/narrator.h"

namespace vedette::ecw {
namespace {

std::vector<std::string> unit_facts(const Scenario& scenario, const Regiment& regiment) {
  const Troops troops = troops_of(scenario, regiment);
  const Fighter fresh{.troops = troops};
  const int fire = own_fire_dice(fresh, kMusketRange);
  return {
      counted(troops.bases, "base"),
      absl::StrFormat(
          "moves %d%s", troops.movement,
          troops.is_horse() ? absl::StrFormat(", and charges %d", troops.move_to_contact()) : ""),
      absl::StrFormat("unhurt and in line, attacks with %s",
                      dice_text(own_melee_dice(fresh, true))),
      fire > 0
          ? absl::StrFormat("fires %s at 2 hexes, and reaches %d", dice_text(fire), troops.range)
          : "",
      absl::StrFormat("reacts on %d or more", reaction_score(troops.grade, 0, false)),
      absl::StrFormat("retreats %s a flag", hexes_text(hexes_a_flag(troops))),
      troops.type == Type::gallopers ? "strikes first against other Horse in front" : "",
      troops.type == Type::guns ? "never moves once it has fired" : "",
      troops.type == Type::dragoons ? "may move a hex and fire" : ""};
}

std::vector<std::string> terrain_facts(const Scenario& /*scenario*/, const TerrainType& kind) {
  const Ground ground{static_cast<Terrain>(kind.row)};
  constexpr std::array kHindered{"fire into it", "Foot into it", "Horse into it", "Foot out of it",
                                 "Horse out of it"};
  std::vector<std::string> facts{
      ground.is_passable() ? "" : "crossed only by a bridge",
      kind.figures[1] != 0 ? "ends a move" : "",
      ground.is_close() ? "no attack in the turn of entering; unforms Foot" : "",
      kind.figures[0] != 0 ? "blocks sight" : ""};
  for (std::size_t i = 0; i < kHindered.size(); ++i) {
    if (const int dice = kind.figures[2 + i]; dice > 0)
      facts.push_back(absl::StrFormat("%s loses %s", kHindered[i], dice_text(dice)));
  }
  return facts;
}

}  // namespace

Primer primer_for(const Scenario& scenario) {
  Primer primer{
      .credit = "The English Civil War rules of the blog Prometheus in Aspic, after Richard Borg",
      .guide =
          {"The sides play in turn. Each throws a d3 for each general and takes that many "
           "counters, of which it may save five. A counter orders one unit or general. All moves "
           "come first, and then each unit that had an order may attack once.",
           "A unit steps only straight ahead, and may turn 60 degrees in each hex that it enters. "
           "A sharper turn or a change of formation takes all of Foot's move, and a hex of "
           "Horse's. To fire, or to attack where it stands, a unit needs the order to hold. Foot "
           "may melee after one hex. Horse charges in a straight line.",
           "A battle die shows foot, foot, horse, guns, flag and sabres. It takes a base if it "
           "shows the target's arm, or sabres in a melee. Each flag drives the target back, and "
           "costs it a base where it cannot go. A general, two neighbours, or class 1 each let it "
           "ignore a flag.",
           "The target of a melee may try to turn or change formation. An attack on a flank or the "
           "rear has an extra die, and gets no reply. Otherwise a defender that stands battles "
           "back. Horse has one die against a stand of pikes, and a column has none at all.",
           "Each enemy unit or general destroyed is a banner. An objective's banners count while a "
           "unit that began the turn there stays."},
      .heights = "an attack uphill loses a die, and so does Horse downhill; hills block sight",
      .roads = "a column that keeps to a road goes one hex further"};
  primer.describe(scenario, unit_facts, terrain_facts);
  return primer;
}

std::string stakes_at(View view) {
  switch (view.state.step) {
    case Step::orders:
      return "Only a unit that has an order can attack, so tell it to hold if it is to fight where "
             "it stands. Up to 5 counters carry over.";
    case Step::attacks:
      return "Each unit that had an order may attack once, in any sequence. Those that have not "
             "when you finish lose the chance. Guns that fire never move again.";
    case Step::reaction:
      return absl::StrFormat(
          "A reaction needs %d or more on a d6. Foot that fails to change formation is left "
          "unformed. Standing needs no test.",
          Fighting(view).reaction_score());
    case Step::flags:
      return "Each flag that you do not ignore is a retreat, and costs a base for each hex that "
             "the unit cannot make.";
    case Step::retreat:
      return "The unit keeps its facing, and loses a base for each hex that it cannot make.";
    case Step::retire: return "He goes 1 to 3 hexes towards his baseline.";
    case Step::advance:
      return "The unit may take the empty hex, or stay. Only Horse that takes it can break through "
             "and fight again.";
    case Step::breakthrough:
      return "Horse may go one hex further. It may fight a second melee either way.";
    default:
      return "This is its last attack of the turn, and a defender that stands battles back. "
             "Declining risks nothing.";
  }
}

}  // namespace vedette::ecw
