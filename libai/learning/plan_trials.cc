#include "libai/learning/plan_trials.h"

#include <cmath>

namespace vedette {
namespace {

using mission::Intent;

constexpr double kFewestTrials = 20;
constexpr double kStandardErrors = 2;
/// It is the one that makes the most of an enemy's mistakes, which self-play seldom shows.
constexpr double kForTheNaturalPlan = 0.02;

}  // namespace

void PlanTrials::add(const network::PlanTrial& trial) {
  for (const Side side : kSides) {
    if (trial.intents[enemy_of(side)] != chosen_[enemy_of(side)]) continue;
    const double score = score_for(side, trial.score);
    Scores& scores = scores_[side][static_cast<int>(trial.intents[side])];
    scores = {scores.count + 1, scores.sum + score, scores.squares + score * score};
  }
}

Intent PlanTrials::best_for(Side side) const {
  const auto merit_of = [&](Intent intent) {
    return scores_[side][static_cast<int>(intent)].mean() +
           (intent == Intent::natural ? kForTheNaturalPlan : 0);
  };
  const Scores& own = scores_[side][static_cast<int>(chosen_[side])];
  Intent best = chosen_[side];
  double most = 0;
  for (std::size_t i = 0; i < scores_[side].size(); ++i) {
    const Scores& other = scores_[side][i];
    if (std::min(own.count, other.count) < kFewestTrials) continue;
    const double doubt =
        std::sqrt(std::max(0.0, own.variance_of_mean() + other.variance_of_mean()));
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
