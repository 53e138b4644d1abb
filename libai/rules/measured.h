#pragma once

#include "libai/rules/rule_set.h"

namespace vedette::measured {

RuleSet mexican_rule_set();
RuleSet featherstone_rule_set();

}  // namespace vedette::measured
