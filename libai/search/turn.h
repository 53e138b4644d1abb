#pragma once

#include "evaluators/strategist.h"

namespace vedette {

/// All of a side's orders, up to and with `end` or one that calls for a roll.
struct Turn {
  boost::container::small_vector<Action, 24> orders;
  Appraisal appraisal;
};

/// Whether the side that was giving orders in that segment still is. In deployment the enemy's
/// orders follow at once.
inline bool is_still_ordering(const Moment& now, int segment) {
  return now.ordering && now.segment == segment;
}

}  // namespace vedette
