#include "libai/rules/measured.h"

#include "evaluators/measured/features.h"
#include "gamestate/featherstone/resolver.h"
#include "gamestate/featherstone/umpire.h"
#include "gamestate/mexican/resolver.h"
#include "gamestate/mexican/umpire.h"
#include "libai/assemble.h"

namespace vedette::measured {
namespace {

/// The games have the same features, and so differ in their layout by name alone.
RuleSet named(std::string_view name, RuleSet rules) {
  rules = assemble<Staff<HandEvaluator, Features>>(std::move(rules));
  rules.layout.rules = name;
  return rules;
}

}  // namespace

RuleSet mexican_rule_set() {
  return named("1846", {mexican::read_battle, mexican::generate_battle, mexican::resolvers()});
}

RuleSet featherstone_rule_set() {
  return named("featherstone", {featherstone::read_battle, featherstone::generate_battle,
                                featherstone::resolvers()});
}

}  // namespace vedette::measured
