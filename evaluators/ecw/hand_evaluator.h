// The `greedy` and `oep` baselines play by this evaluator's value, and `script` by its prior, so
// their figures must not change.
#pragma once

#include "evaluators/ecw/threats.h"
#include "evaluators/evaluator.h"
#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {

/// What one side has going for it, in banners.
struct Factors {
  /// Those won, and the more so the nearer the last.
  float banners = 0;
  /// Negative: the bases gone from units that still stand.
  float losses = 0;
  /// The attack in hand, those that are ordered, and those that the next orders could make.
  float attacks = 0;
  /// The ground gained, in the right formation and facing the right way.
  float march = 0;
  float objectives = 0;
  /// Generals with units and out of danger, friends on both hands, and counters saved.
  float command = 0;

  float total() const { return banners + losses + attacks + march + objectives + command; }
};

Factors factors_of(View view, const Threats& threats, Side side);
/// Of blue's winning.
float log_odds_of(View view, const Threats& threats);

class HandEvaluator {
 public:
  explicit HandEvaluator(const Rules& rules) : rules_(&rules) {}

  float value(const State& state);
  /// How a sensible solo player runs the other side, without looking ahead. Doing nothing rates 0.
  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits) const;

 private:
  const Rules* rules_;
  Threats threats_;
};

}  // namespace vedette::ecw
