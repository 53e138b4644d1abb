// What the planner, its rollouts and self-play ask of an evaluator.
#pragma once

#include "evaluators/evaluator.h"
#include "evaluators/mission/overview.h"
#include "gamestate/core/portable_math.h"

namespace vedette {

/// What a state is worth to blue, in two ways, each from 0 to 1.
struct Prospects {
  float chance = 0.5F;
  /// How it will stand in the turns to come, the sooner counting the more. It tells apart the ways
  /// of winning a won game, or losing a lost one.
  float margin = 0.5F;

  /// For a battle that stands so. Any win is better than any lead.
  static Prospects of(const mission::Overview& overview, std::optional<float> score = {}) {
    const float lead = logistic(overview.margin() / 4);
    return score ? Prospects{*score, 0.75F * *score + 0.25F * lead}
                 : Prospects{0.5F, 0.15F + 0.7F * lead};
  }
};

struct Appraisal {
  Prospects prospects;
  /// What it plays for, for blue.
  float value = 0.5F;
  /// What the side that last set out adds to its own share of that, for orders that serve its plan.
  /// It sways the choice of orders, and is no part of any value.
  float steering = 0;

  float merit_for(Side side) const { return static_cast<float>(score_for(side, value)) + steering; }
};

template <class E, class G>
concept Strategist = Evaluator<E, G> && mission::Adapter<typename E::Adapter, G> &&
    requires(E& evaluator, const typename G::State& state) {
  // Settles what a search of this decision plays for, and sets out from it.
  evaluator.prepare(state);
  // Makes the plan for the orders that are to be given, and says how things stand.
  { evaluator.set_out(state) } -> std::same_as<Appraisal>;
  // In any state.
  { evaluator.appraisal(state) } -> std::same_as<Appraisal>;
  // How much a value changes with its log odds, about the state from which it last set out.
  { evaluator.slope() } -> std::same_as<float>;
};

}  // namespace vedette
