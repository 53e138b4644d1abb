// An interval for a match that stops when it has seen enough.
#pragma once

#include <map>

#include "libai/match/tally.h"

namespace vedette {

/// 19 times in 20, the true score is within the interval after every one of the results. So it
/// holds whenever and for whatever reason they stop, at the price of being wider than Wilson's.
///
/// A score is ruled out once betting against it would have multiplied a purse by 40. If it is the
/// true one the bets are fair, and by Ville's inequality that ever happens at most one time in 40,
/// in each direction.
class ConfidenceSequence {
 public:
  /// From 0 to 1: a game's, or the mean of a pair's. The results are independent.
  void add(double score) { ++counts_[score]; }

  Interval interval() const;

 private:
  bool rules_out(double score, bool as_too_low) const;

  std::map<double, double> counts_;
};

}  // namespace vedette
