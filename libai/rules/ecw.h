#pragma once

#include "libai/rules/rule_set.h"

namespace vedette::ecw {

RuleSet rule_set();

}  // namespace vedette::ecw
