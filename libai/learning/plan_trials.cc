#include "libai/learning/plan_trials.h"

#include <cmath>

namespace vedette {
namespace {

using mission::Intent;

constexpr std::int64_t kFewestTrials = 20;
constexpr double kStandardErrors = 2;
/// It is the one that makes the most of an enemy's mistakes, which self-play seldom shows.
constexpr double kForTheNaturalPlan = 0.02;

double variance_of_mean(const RunningMean& scores) {
  return scores.squares / static_cast<double>(scores.count * (scores.count - 1));
}

}  // namespace

void PlanTrials::add(const network::PlanTrial& trial) {
  for (const Side side : kSides) {
    if (trial.intents[enemy_of(side)] != chosen_[enemy_of(side)]) continue;
    scores_[side][static_cast<int>(trial.intents[side])].add(score_for(side, trial.score));
  }
}

Intent PlanTrials::best_for(Side side) const {
  const auto merit_of = [&](Intent intent) {
    return scores_[side][static_cast<int>(intent)].mean +
           (intent == Intent::natural ? kForTheNaturalPlan : 0);
  };
  const RunningMean& own = scores_[side][static_cast<int>(chosen_[side])];
  Intent best = chosen_[side];
  double most = 0;
  for (std::size_t i = 0; i < scores_[side].size(); ++i) {
    const RunningMean& other = scores_[side][i];
    if (std::min(own.count, other.count) < kFewestTrials) continue;
    const double doubt = std::sqrt(variance_of_mean(own) + variance_of_mean(other));
    const double sure_gain =
        merit_of(static_cast<Intent>(i)) - merit_of(chosen_[side]) - kStandardErrors * doubt;
    if (sure_gain > most) best = static_cast<Intent>(i);
    most = std::max(most, sure_gain);
  }
  return best;
}

void PlanTrials::choose() {
  const BySide<Intent> best{{best_for(Side::blue), best_for(Side::red)}};
  if (best != chosen_) *this = PlanTrials(best);
}

}  // namespace vedette
