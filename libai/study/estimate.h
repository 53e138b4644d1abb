// Means and their 95% intervals.
#pragma once

#include <cstdint>
#include <string>

#include "libai/core/running_mean.h"

namespace vedette {

struct Estimate {
  double mean = 0.5;
  double low = 0;
  double high = 1;

  bool covers(double value) const { return low <= value && value <= high; }
  /// Cut down to what is possible: a few games give an interval far wider than that.
  Estimate within(double least, double most) const;
  /// The other side's score.
  Estimate reversed() const { return {1 - mean, 1 - high, 1 - low}; }
  Estimate negated() const { return {0 - mean, 0 - high, 0 - low}; }
};

/// "51.2% (49.2 to 53.2)".
std::string as_percent(const Estimate& estimate);
/// "+1.2 (-0.8 to +3.2)", in percentage points.
std::string as_points(const Estimate& difference);

/// Wilson's interval, for `count` games out of `games`.
Estimate proportion(std::int64_t count, std::int64_t games);

/// Tango's interval for a change in a share, from pairs of games: in `gained` of them only the
/// second had the thing counted, and in `lost` only the first. It is Wilson's idea, for pairs.
Estimate paired_change(std::int64_t gained, std::int64_t lost, std::int64_t pairs);

/// Independent observations of one thing.
class Sample {
 public:
  Sample() = default;
  /// `stray` is how far from the rest a rare observation might be.
  explicit Sample(double stray) : stray_(stray) {}

  void add(double value) { values_.add(value); }

  std::int64_t count() const { return values_.count; }
  double mean() const { return values_.mean; }
  /// As if one observation had been astray.
  double variance() const;
  /// Half of Student's interval, widened as if one observation had been astray. So a run of
  /// like results, which may only have missed the rare ones, never passes for certainty.
  double margin() const;
  Estimate estimate() const { return {mean(), mean() - margin(), mean() + margin()}; }
  /// The other side's scores.
  Sample reversed() const {
    Sample other = *this;
    other.values_.mean = 1 - mean();
    return other;
  }
  /// For what must lie between 0 and 1.
  Estimate score() const;
  /// For the difference of two such things.
  Estimate change() const { return estimate().within(-1, 1); }

 private:
  double stray_ = 1;
  RunningMean values_;
};

/// The score `a` less the score `b`. It is too wide, if anything, for samples that had dice in
/// common.
Estimate difference(const Sample& a, const Sample& b);

/// Subtracts luck from a run of scores, with the weight that would have steadied the earlier games
/// most. A game's weight is settled before its dice are thrown and its luck averages zero, so no
/// bias comes in; and a judge that understands nothing of the play soon gets no weight.
class LuckFilter {
 public:
  double weight() const { return together_ / luck_squared_; }
  double adjust(double score, double luck);

 private:
  /// The first weight is 1, held as firmly as some twenty games would hold it.
  static constexpr double kPrior = 3;

  Sample scores_;
  double together_ = kPrior;
  double luck_squared_ = kPrior;
};

/// How long a study goes on.
struct Extent {
  static constexpr std::int64_t kMostGames = 1'000'000'000;

  std::int64_t games = kMostGames;
  /// If not 0, it stops sooner, once the margin is this small.
  double precision = 0;

  /// A forecast, which is 0 just when the precision is reached. A shard has one game in `shards`,
  /// and goes a little further than its share, so that the merge seldom has any to add.
  std::int64_t games_to_go(const Sample& sample, int shards) const;
};

}  // namespace vedette
