#pragma once

#include "libai/battles/generator.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "tests/support/check.h"

namespace vedette::testing {

inline const Recipe& recipe_for(std::string_view rules) {
  return rule_sets()[find_name(rules, rule_set_names()).value()].recipe;
}
inline std::string made_up_battle(std::string_view rules, int seed) {
  return text_of(generate_battle(recipe_for(rules), seed));
}
inline std::string made_up_mission(std::string_view rules, int seed) {
  return text_of(generate_mission(recipe_for(rules), seed));
}

}  // namespace vedette::testing
