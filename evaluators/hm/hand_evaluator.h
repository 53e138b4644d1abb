// The `greedy` and `oep` baselines play by this evaluator, so its figures must not change.
#pragma once

#include "evaluators/evaluator.h"
#include "evaluators/hm/rules_of_thumb.h"
#include "gamestate/hm/rules/rules.h"

namespace vedette::hm {

/// What one side has going for it. A fresh regular battalion is worth 1.
struct Factors {
  float strength = 0;
  /// Negative, and the more so the nearer the side is to breaking.
  float breaking = 0;
  /// Victory points, by how little time is left, and nearness to what there is to take.
  float objectives = 0;
  /// The losses that its attacks and shots should cause, less those that they should cost.
  float threats = 0;
  float cover = 0;
  float flanks = 0;
  float generals = 0;
  /// Units gone or on their way to an exit, objectives soon to be settled, and the tie.
  float missions = 0;

  float total() const {
    return strength + breaking + objectives + threats + cover + flanks + generals + missions;
  }
};

template <class Size>
class HandEvaluator {
 public:
  explicit HandEvaluator(const Rules<Size>& rules) : rules_(&rules) {}

  Factors factors(const State<Size>& state, Side side) const;
  float value(const State<Size>& state) const;

  void prior(const State<Size>& state, absl::Span<const Action> actions,
             absl::Span<float> merits) const {
    rate_by_rules_of_thumb(rules_->view(state), actions, merits);
  }

 private:
  const Rules<Size>* rules_;
};

extern template class HandEvaluator<Small>;
extern template class HandEvaluator<Medium>;
extern template class HandEvaluator<Large>;

}  // namespace vedette::hm
