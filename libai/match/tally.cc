#include "libai/match/tally.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vedette {

Interval interval_around(double centre, Interval possible,
                         const std::function<bool(double)>& plausible) {
  constexpr int kHalvings = 40;
  const auto edge_towards = [&](double outside) {
    double inside = centre;
    for (int i = 0; i < kHalvings; ++i) {
      const double middle = (inside + outside) / 2;
      (plausible(middle) ? inside : outside) = middle;
    }
    return outside;
  };
  return {edge_towards(possible.low), edge_towards(possible.high)};
}

Interval wilson_interval(double share, double games) {
  const double pull = kNormalQuantile * kNormalQuantile / games;
  const double middle = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {std::clamp(middle - half, 0.0, share), std::clamp(middle + half, share, 1.0)};
}

void Tally::add(std::int64_t group, double score) {
  ++(score == 0.5 ? draws : (score > 0.5 ? wins : losses));
  if (std::exchange(group_, group) != group) group_games_ = group_score_ = 0;
  games_squared_ += 2 * group_games_ + 1;
  score_squared_ += score * (2 * group_score_ + score);
  score_by_games_ += group_score_ + score * (group_games_ + 1);
  total_ += score;
  group_games_ += 1;
  group_score_ += score;
}

double Tally::score() const {
  if (games() == 0) return 0.5;
  return total_ / static_cast<double>(games());
}

Interval Tally::interval() const {
  if (games() == 0) return {};
  const auto played = static_cast<double>(games());
  const double mean = score();
  // One more group won outright and one more lost keep the spread honest when all results agree.
  const double size = games_squared_ / played;
  const double padded = played + 2 * size;
  const double centre = (mean * played + size) / padded;
  const double spread = score_squared_ - 2 * centre * score_by_games_ +
                        centre * centre * games_squared_ +
                        size * size * (centre * centre + (1 - centre) * (1 - centre));
  return wilson_interval(mean, played * padded * centre * (1 - centre) / spread);
}

}  // namespace vedette
