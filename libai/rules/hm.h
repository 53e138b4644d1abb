#pragma once

#include "libai/rules/rule_set.h"

namespace vedette::hm {

RuleSet rule_set();

// Each instantiates every search, and so has a file to itself.
SizeClass small_class();
SizeClass medium_class();
SizeClass large_class();

}  // namespace vedette::hm
