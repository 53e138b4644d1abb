#include "libai/battles/recruiting.h"

#include "gamestate/scenario/values.h"

namespace vedette {

int any_value(const Key& key, Random& random) {
  return key.words.empty() ? random.between(key.low, key.high) : random.below(key.words.size());
}

void vary_house_rules(Scenario& scenario, Random& random) {
  const std::vector<Key>& keys = scenario.vocabulary->house_rule_keys;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (random.chance(0.3)) scenario.house_rules[i] = any_value(keys[i], random);
  }
}

Regiment& recruit(const Recipe& recipe, Scenario& scenario, Side side, Square at, Random& random,
                  std::optional<Branch> branch) {
  // Real armies have only a few types, and some have just one.
  if (const auto& units = scenario.armies[side].units; !units.empty() && random.chance(0.35)) {
    const Regiment model = random.pick(units);
    const Branch own = scenario.types[model.type].branch;
    if (branch ? own == branch : own != Branch::wagons) {
      Regiment& unit = scenario.enlist(side, model.type, at);
      unit.own = model.own;
      return unit;
    }
  }
  std::vector<int> of_branch;
  for (const int type : recipe.type_mix) {
    if (scenario.types[type].branch == branch) of_branch.push_back(type);
  }
  // A type that no army has in its line of battle is not in the mix.
  const auto any = std::ranges::find(scenario.types, branch, &UnitType::branch);
  if (of_branch.empty() && any != scenario.types.end())
    of_branch.push_back(any - scenario.types.begin());
  const int type = random.pick(of_branch.empty() ? recipe.type_mix : of_branch);
  return enlist_with_any_grade(scenario, side, type, at, random);
}

Regiment& enlist_with_any_grade(Scenario& scenario, Side side, int type, Square at,
                                Random& random) {
  const Vocabulary& words = *scenario.vocabulary;
  const Key& grade = words.trait_keys[*find_name(words.grade_key, names_of(words.trait_keys))];
  Regiment& unit = scenario.enlist(side, type, at);
  if (random.chance(0.4)) write_figures({grade}, {any_value(grade, random)}, unit.own);
  return unit;
}

}  // namespace vedette
