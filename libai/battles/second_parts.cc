#include "gamestate/scenario/values.h"
#include "libai/battles/designer.h"
#include "libai/battles/recruiting.h"

namespace vedette {

void Designer::add_to_the_mission() {
  const Side side = defenders_.exits.empty() ? theatre_.attacker : theatre_.defender;
  Army& army = scenario_.armies[side];
  const Place midway{random_.below(theatre_.width), random_.between(3, theatre_.depth - 3)};
  if (army.wins_if.empty()) {
    if (!army.exits.empty()) add_objective(midway).points = random_.between(2, 5);
  } else if (!army.exits.empty()) {
    add_to_a_getaway(army.wins_if, name_of(add_objective(midway).area.front()));
  } else if (random_.chance(0.4)) {
    add_to_an_attack(army.wins_if, name_of(add_objective(midway).area.front()));
  } else if (random_.chance(0.75)) {
    open_exit(side, 0);
    army.wins_if.front().exited = random_.between(1, (std::ssize(army.units) + 1) / 2);
    army.wins_if.front().by_turn.reset();
    scenario_.turns = std::min(36, scenario_.turns * random_.between(14, 19) / 10);
  } else {
    open_exit(side);
    army.wins_if.push_back({.exited = random_.between(1, std::ssize(army.units))});
  }
}

void Designer::add_to_an_attack(std::vector<Condition>& ways, const std::string& objective) {
  if (random_.chance(0.3)) {
    ways.front().holds.push_back(objective);
    return;
  }
  ways.push_back({.holds = {objective}, .at_end = true});
  if (random_.chance(0.7))
    ways.back().holds.push_back(
        name_of(add_objective({random_.below(theatre_.width), post_.deep}).area.front()));
}

void Designer::add_to_a_getaway(std::vector<Condition>& ways, const std::string& objective) {
  const double lot = random_.fraction();
  const double worth = random_.between(12, 17) / 20.0;
  if (lot < 0.3) {
    ways.front().holds.push_back(objective);
    scenario_.turns += 2;
  } else if (lot < 0.6) {
    ways.push_back({.holds = {objective}, .for_turns = random_.between(2, 4)});
  } else if (ways.front().exited > 1) {
    ways.push_back({.exited = ways.front().exited / 2, .at_end = true, .worth = worth});
  } else {
    ways.push_back({.exited = 1, .worth = worth});
    ways.front().at_end = false;
    ways.front().by_turn = std::exchange(scenario_.turns, scenario_.turns * 3 / 2);
  }
}

void Designer::choke(Square crossing) {
  if (is_in(taken_, crossing)) return;
  taken_.push_back(crossing);
  recruit(recipe_, scenario_, theatre_.attacker, crossing, random_, Branch::guns).facing =
      theatre_.facing_for(theatre_.attacker);
}

}  // namespace vedette
