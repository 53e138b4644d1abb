#pragma once

#include <cstdint>
#include <map>

namespace vedette {

/// Wald's sequential test, on pairs of games, of whether a player's true score is `low` or `high`.
/// It is wrong about one time in twenty at either of those, and less often beyond them.
///
/// The evidence is the likelihood ratio between the distributions of pair scores that best fit the
/// results with each mean. It needs no estimate of variance, so it stays sound when every pair has
/// the same result.
class Sprt {
 public:
  enum class Finding : std::uint8_t { undecided, low, high };

  /// Requires `0 < low < high < 1`.
  Sprt(double low, double high) : low_(low), high_(high) {}

  /// The two games' scores together: 0 to 2.
  void add_pair(double score) { ++pairs_[score / 2]; }

  double log_likelihood_ratio() const { return log_likelihood(high_) - log_likelihood(low_); }
  Finding finding() const;

 private:
  double log_likelihood(double mean) const;

  double low_;
  double high_;
  /// How many have had each mean score.
  std::map<double, double> pairs_;
};

}  // namespace vedette
