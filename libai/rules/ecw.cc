#include "libai/rules/ecw.h"

#include "evaluators/ecw/features.h"
#include "evaluators/ecw/hand_evaluator.h"
#include "gamestate/ecw/battle.h"
#include "gamestate/ecw/file/vocabulary.h"
#include "gamestate/ecw/text/resolvers.h"
#include "libai/assemble.h"

namespace vedette::ecw {

namespace {

void season(Scenario& scenario, Random& random) {
  scenario.first = random.pick(kSides);
  const auto fewer =
      std::min(scenario.armies[Side::blue].units.size(), scenario.armies[Side::red].units.size());
  scenario.house_rules[0] = std::max<int>(2, fewer * random.between(55, 85) / 100);
  for (Army& army : scenario.armies.values) {
    if (random.chance(0.15))
      army.own.set("banners", scenario.house_rules[0] + random.between(1, 3));
    const bool marching = random.chance(0.25);
    for (Regiment& unit : army.units) {
      const UnitType& type = scenario.types[unit.type];
      if (type.branch == Branch::horse && random.chance(0.3))
        unit.own.set("bases", random.between(2, 4));
      if (marching && type.branch != Branch::guns && scenario.map[*unit.at].terrain == 0)
        unit.own.set("formation", "column");
    }
  }
}

}  // namespace

RuleSet rule_set() {
  const Recipe recipe{&vocabulary(), {0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 5, 6}, 2, 12, 2.5, season};
  return assemble<Evaluators<HandEvaluator, Features>>({recipe, set_up, resolvers()});
}

}  // namespace vedette::ecw
