#include "libai/rules/ecw.h"

#include "evaluators/ecw/features.h"
#include "evaluators/ecw/hand_evaluator.h"
#include "gamestate/ecw/battle.h"
#include "gamestate/ecw/file/vocabulary.h"
#include "gamestate/ecw/text/resolvers.h"
#include "libai/rules/assemble.h"

namespace vedette::ecw {

namespace {

bool is_occupied(const Scenario& scenario, const Objective& objective) {
  return std::ranges::any_of(scenario.armies.values, [&](const Army& army) {
    return std::ranges::any_of(army.units, [&](const Regiment& unit) {
      return unit.at && is_in(objective.area, *unit.at);
    });
  });
}

void vary_own_keys(Scenario& scenario, Random& random) {
  scenario.first = random.pick(kSides);
  const auto fewer =
      std::min(scenario.armies[Side::blue].units.size(), scenario.armies[Side::red].units.size());
  banners_to_win(scenario) = std::max<int>(2, fewer * random.between(55, 85) / 100);
  // What a side holds at the start must not win it the battle.
  for (const Objective& objective : scenario.objectives) {
    if (is_occupied(scenario, objective) || objective.owner || random.chance(0.5))
      banners_to_win(scenario) += objective.points;
  }
  for (Army& army : scenario.armies.values) {
    if (random.chance(0.15))
      army.own.set("banners", banners_to_win(scenario) + random.between(1, 3));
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
  const Recipe recipe{&vocabulary(), {0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 5, 6}, 2, 12, 2.5,
                      vary_own_keys};
  return {recipe, Features::kLayout, {assemble<HandEvaluator, Features>()}, set_up, resolvers()};
}

}  // namespace vedette::ecw
