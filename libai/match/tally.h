#pragma once

#include <cstdint>
#include <functional>

namespace vedette {

struct Interval {
  double low = 0;
  double high = 1;
};

/// For an interval of 95%.
inline constexpr double kNormalQuantile = 1.959964;

/// The values that are `plausible`, which must be one stretch of those `possible`, around `centre`.
Interval interval_around(double centre, Interval possible,
                         const std::function<bool(double)>& plausible);

/// Wilson's 95% interval for a share of so many independent games.
Interval wilson_interval(double share, double games);

/// The score of a run of games. Games of one group, such as a pair on the same dice, may be
/// correlated; groups are independent.
class Tally {
 public:
  /// `score` is from 0 to 1, and a draw is 0.5. The games of a group must come together.
  void add(std::int64_t group, double score);

  std::int64_t games() const { return wins + draws + losses; }
  /// The mean.
  double score() const;
  /// At 95%: Wilson's, for as many independent games as would vary as much as these groups do.
  Interval interval() const;

  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

 private:
  double total_ = 0;
  std::int64_t group_ = -1;
  double group_games_ = 0;
  double group_score_ = 0;
  // Summed over the groups.
  double games_squared_ = 0;
  double score_squared_ = 0;
  double score_by_games_ = 0;
};

}  // namespace vedette
