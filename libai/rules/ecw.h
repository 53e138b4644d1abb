#pragma once

#include "libai/rule_set.h"

namespace vedette::ecw {

RuleSet rule_set();

}  // namespace vedette::ecw
