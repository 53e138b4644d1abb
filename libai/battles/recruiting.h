// The troops and the house rules of a made-up battle.
#pragma once

#include "libai/rules/recipe.h"

namespace vedette {

/// Any that the key takes.
int any_value(const Key& key, Random& random);

void vary_house_rules(Scenario& scenario, Random& random);

/// Enlists a unit of one of the recipe's types, and of any quality.
/// It is of that `branch`, if the rules have one.
Regiment& recruit(const Recipe& recipe, Scenario& scenario, Side side, Square at, Random& random,
                  std::optional<Branch> branch = {});
Regiment& enlist_with_any_grade(Scenario& scenario, Side side, int type, Square at, Random& random);

}  // namespace vedette
