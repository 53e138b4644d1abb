#pragma once

#include "evaluators/strategist.h"

namespace vedette {

/// All of a side's orders, up to and with `end` or one that calls for a roll.
struct Turn {
  boost::container::small_vector<Action, 24> orders;
  Appraisal appraisal;
};

}  // namespace vedette
