// Plays on from a finished turn of orders, through the fighting and into the reply.
#pragma once

#include <optional>

#include "libai/search/policy.h"

namespace vedette {

/// Its dice are its own, and have nothing to do with the game's.
template <Game G, Strategist<G> E>
class Rollout {
 public:
  using State = typename G::State;

  Rollout(const G& game, E& evaluator)
      : game_(game), evaluator_(evaluator), policy_(game, evaluator) {}

  /// How things stand at the horizon, less the luck on the way; or nothing if the meter ran out.
  /// Rollouts with one seed get the same dice, as nearly as their games allow.
  std::optional<Prospects> run(State state, Horizon horizon, std::uint64_t seed, Meter& meter) {
    policy_.break_off();
    segment_ = -1;
    luck_ = {0, 0};
    for (Actor actor{};
         (actor = game_.actor(state)) != Actor::nobody && !horizon.hides(game_, state);) {
      if (!(actor == Actor::dice ? roll(state, seed, meter) : decide(state, meter)))
        return std::nullopt;
    }
    if (meter.exhausted()) return std::nullopt;
    const Prospects end = result_in(state, meter);
    return Prospects{end.chance - luck_.chance, end.margin - luck_.margin};
  }

 private:
  static bool can_afford(std::size_t nodes, Meter& meter) {
    return !meter.exhausted() && std::cmp_greater_equal(meter.nodes_left(), nodes);
  }

  Prospects result_in(const State& state, Meter& meter) {
    meter.count();
    return evaluator_.prospects(state);
  }

  /// Each segment starts its dice afresh, so that a longer fight does not shift those after it.
  bool roll(State& state, std::uint64_t seed, Meter& meter) {
    const int segment = moment_of(game_, state).segment;
    if (std::exchange(segment_, segment) != segment) dice_ = Random(substream(seed, segment));
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    if (!can_afford(outcomes.size(), meter)) return false;
    const Action rolled = draw(outcomes, dice_);
    const std::uint64_t total = total_weight(outcomes);
    for (std::size_t i = 0; outcomes.size() > 1 && i < outcomes.size(); ++i) {
      State next = state;
      game_.apply(next, outcomes[i].action);
      const Prospects result = result_in(next, meter);
      const auto surprise = static_cast<float>((outcomes[i].action == rolled ? 1 : 0) -
                                               probability_of(outcomes[i], total));
      luck_ = {luck_.chance + surprise * result.chance, luck_.margin + surprise * result.margin};
    }
    game_.apply(state, rolled);
    return true;
  }

  bool decide(State& state, Meter& meter) {
    constexpr int kBreadth = 4;
    if (!can_afford(kBreadth, meter)) return false;
    const Ranking& ranking = policy_.rank(state);
    if (ranking.size() == 1) {
      policy_.play(state, ranking.actions().front());
    } else {
      const auto no_bias = [](const auto& /*option*/) { return 0.0F; };
      policy_.play(state, policy_.choose(state, {kBreadth}, no_bias, dice_, meter));
    }
    return true;
  }

  const G& game_;
  E& evaluator_;
  Policy<G, E> policy_;
  int segment_ = -1;
  Random dice_{0};
  Prospects luck_;
};

}  // namespace vedette
