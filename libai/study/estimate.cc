#include "libai/study/estimate.h"

#include <absl/strings/str_format.h>

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

#include "libai/match/tally.h"

namespace vedette {
namespace {

/// With fewer, the spread is too ill known to stop on.
constexpr std::int64_t kFewestToStop = 100;

double student_quantile(std::int64_t count) {
  using Plain = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
  return quantile(boost::math::students_t_distribution<double, Plain>(count - 1), 0.975);
}

}  // namespace

Estimate Estimate::within(double least, double most) const {
  return {std::clamp(mean, least, most), std::clamp(low, least, most),
          std::clamp(high, least, most)};
}

std::string as_percent(const Estimate& estimate) {
  return absl::StrFormat("%.1f%% (%.1f to %.1f)", 100 * estimate.mean, 100 * estimate.low,
                         100 * estimate.high);
}

std::string as_points(const Estimate& difference) {
  return absl::StrFormat("%+.1f (%+.1f to %+.1f)", 100 * difference.mean, 100 * difference.low,
                         100 * difference.high);
}

Estimate proportion(std::int64_t count, std::int64_t games) {
  if (games == 0) return {};
  const double mean = static_cast<double>(count) / static_cast<double>(games);
  const auto [low, high] = wilson_interval(mean, static_cast<double>(games));
  return {mean, low, high};
}

Estimate paired_change(std::int64_t gained, std::int64_t lost, std::int64_t pairs) {
  if (pairs == 0) return {0, -1, 1};
  const double up = static_cast<double>(gained) / static_cast<double>(pairs);
  const double down = static_cast<double>(lost) / static_cast<double>(pairs);
  const double mean = up - down;
  const auto [low, high] = interval_around(mean, {-1, 1}, [&](double change) {
    // The likeliest share of pairs that lose, if that is the true change, solves a quadratic.
    const double slope = (2 - mean) * change - up - down;
    const double square = slope * slope + 8 * down * change * (1 - change);
    const double losing = (std::sqrt(std::max(0.0, square)) - slope) / 4;
    const double variance = (2 * losing + change * (1 - change)) / static_cast<double>(pairs);
    return (mean - change) * (mean - change) <= kNormalQuantile * kNormalQuantile * variance;
  });
  return {mean, low, high};
}

double Sample::variance() const {
  return (values_.squares + stray_ * stray_) /
         static_cast<double>(std::max<std::int64_t>(values_.count - 1, 1));
}

double Sample::margin() const {
  const std::int64_t count = std::max<std::int64_t>(values_.count, 2);
  return student_quantile(count) * std::sqrt(variance() / static_cast<double>(count));
}

Estimate Sample::score() const {
  const double mean = std::clamp(values_.mean, 0.0, 1.0);
  return Estimate{mean, mean - margin(), mean + margin()}.within(0, 1);
}

Estimate difference(const Sample& a, const Sample& b) {
  const double mean = a.mean() - b.mean();
  const double margin = std::hypot(a.margin(), b.margin());
  return Estimate{mean, mean - margin, mean + margin}.within(-1, 1);
}

double LuckFilter::adjust(double score, double luck) {
  const double adjusted = score - weight() * luck;
  scores_.add(score);
  together_ += (score - scores_.mean()) * luck;
  luck_squared_ += luck * luck;
  return adjusted;
}

std::int64_t Extent::games_to_go(const Sample& sample, int shards) const {
  if (precision == 0) return kMostGames;
  const double wanted = shards == 1 ? precision : 0.95 * precision * std::sqrt(shards);
  const double excess = sample.margin() / wanted;
  const double more = static_cast<double>(sample.count()) * (excess * excess - 1);
  return std::max<std::int64_t>({0, kFewestToStop / shards - sample.count(),
                                 std::llround(std::ceil(std::min<double>(more, kMostGames)))});
}

}  // namespace vedette
