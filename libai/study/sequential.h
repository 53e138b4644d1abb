// The sequential test behind each of a study's checks.
#pragma once

#include "libai/study/estimate.h"

namespace vedette {

/// Does one way of playing gain nothing over another, or as much as `kMisplay`?
///
/// Two gamblers bet on each pair of games: one that the gain is above nothing, and one that it is
/// below `kMisplay`. One who is wrong makes only fair or losing bets, and so, by Ville's
/// inequality, has at most one chance in N of ever having N times his purse. That holds however the
/// results are spread and whenever the test is looked at. The stakes make it nearly as quick as
/// Wald's test.
class GainTest {
 public:
  enum class Finding : std::uint8_t { open, no_misplay, misplay };

  static constexpr double kMisplay = 0.1;
  /// The most often that a true gain of `kMisplay` is passed as none.
  static constexpr double kMisses = 0.08;
  /// The most often that any of a study's tests finds a gain, when none has any.
  static constexpr double kFalseAlarms = 0.05;

  /// It is one of so many `tests`. The first `allowance` of a gain, at most 0.2, does not count.
  explicit GainTest(int tests, double allowance = 0) : tests_(tests), allowance_(allowance) {}

  /// The score of the way in question less that of the other, in a fresh game of each.
  void add(double difference);

  /// Once it is made, it stands.
  Finding finding() const { return finding_; }
  const Sample& differences() const { return differences_; }

 private:
  int tests_;
  double allowance_;
  Sample differences_;
  double purse_for_ = 1;
  double purse_against_ = 1;
  Finding finding_ = Finding::open;
};

}  // namespace vedette
