#include "libai/rules/measured.h"

#include "evaluators/featherstone/tactics.h"
#include "evaluators/measured/features.h"
#include "evaluators/mexican/tactics.h"
#include "gamestate/featherstone/battle.h"
#include "gamestate/featherstone/file/vocabulary.h"
#include "gamestate/featherstone/text/resolvers.h"
#include "gamestate/mexican/battle.h"
#include "gamestate/mexican/file/vocabulary.h"
#include "gamestate/mexican/text/resolvers.h"
#include "libai/rules/assemble.h"

namespace vedette::measured {
namespace {

void vary_1846_keys(Scenario& scenario, Random& random) {
  for (Army& army : scenario.armies.values) {
    army.own.set("nation", random.pick(mexican::kNationNames));
    for (Regiment& unit : army.units) {
      if (scenario.types[unit.type].branch <= Branch::light_foot && random.chance(0.1))
        unit.own.set("weapon", "rifle");
    }
  }
}

void vary_featherstone_keys(Scenario& scenario, Random& random) {
  featherstone::rule_for_charges(scenario) = random.below(2);
  scenario.first = random.pick(kSides);
  for (Army& army : scenario.armies.values) {
    for (Regiment& unit : army.units) {
      if (scenario.types[unit.type].branch < Branch::guns && random.chance(0.1))
        unit.own.set("formation", "column");
    }
  }
}

/// The games have the same features, and so differ in their layout by name alone.
template <Tactics T>
RuleSet measured_rule_set(const Recipe& recipe, decltype(RuleSet::set_up) set_up,
                          std::vector<Resolver> resolvers) {
  network::Layout layout = Features<T>::kLayout;
  layout.rules = recipe.vocabulary->rules;
  return {
      recipe, layout, {assemble<HandEvaluator<T>, Features<T>>()}, set_up, std::move(resolvers)};
}

}  // namespace

RuleSet mexican_rule_set() {
  const Recipe recipe{
      &mexican::vocabulary(), {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 3, 4, 5, 5, 6, 7}, 1, 4, 1.5,
      vary_1846_keys};
  return measured_rule_set<mexican::Tactics>(recipe, mexican::set_up, mexican::resolvers());
}

RuleSet featherstone_rule_set() {
  const Recipe recipe{&featherstone::vocabulary(), {0, 0, 0, 0, 0, 1, 1, 2, 2, 3}, 0.7, 5, 1.3,
                      vary_featherstone_keys};
  return measured_rule_set<featherstone::Tactics>(recipe, featherstone::set_up,
                                                  featherstone::resolvers());
}

}  // namespace vedette::measured
