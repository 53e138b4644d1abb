// What the planner, its rollouts and self-play ask of an evaluator.
#pragma once

#include "evaluators/evaluator.h"
#include "evaluators/mission/overview.h"
#include "gamestate/battle/tracks.h"
#include "gamestate/core/portable_math.h"

namespace vedette {

/// Whether the side that was giving orders in that segment still is. In deployment the enemy's
/// orders follow at once.
inline bool is_still_ordering(const Moment& now, int segment) {
  return now.ordering && now.segment == segment;
}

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

/// Of what `prospects_in` says of each state that the roll can lead to.
template <Game G>
Prospects mean_over_roll(const G& game, const typename G::State& state, const OutcomeList& outcomes,
                         auto&& prospects_in) {
  const std::uint64_t total = total_weight(outcomes);
  Prospects mean{0, 0};
  for (const Outcome& outcome : outcomes) {
    typename G::State next = state;
    game.apply(next, outcome.action);
    const Prospects after = prospects_in(next);
    const auto share = static_cast<float>(probability_of(outcome, total));
    mean = {mean.chance + share * after.chance, mean.margin + share * after.margin};
  }
  return mean;
}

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
  // How the pieces came to stand where they do.
  evaluator.remember(Tracks());
  // Settles what a search of this decision plays for, and sets out from it.
  evaluator.prepare(state);
  // Makes the plan for the orders that are to be given, and says how things stand if none is.
  { evaluator.set_out(state) } -> std::same_as<Appraisal>;
  // In any state. The orders for which it set out are judged as if they ended there.
  { evaluator.appraisal(state) } -> std::same_as<Appraisal>;
  // In any state, just as it stands; and what a search makes of that.
  { evaluator.prospects(state) } -> std::same_as<Prospects>;
  { evaluator.worth(Prospects()) } -> std::same_as<float>;
  // How much a value changes with its log odds, about the state from which it last set out.
  { evaluator.slope() } -> std::same_as<float>;
};

}  // namespace vedette
