#pragma once

#include "libai/rule_set.h"

namespace vedette::hm {

RuleSet rule_set();

}  // namespace vedette::hm
