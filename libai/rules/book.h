#pragma once

#include "libai/rules/rule_set.h"

namespace vedette::book {

/// The one that plays every rule book.
RuleSet rule_set();

}  // namespace vedette::book
