// Puts a rule set's evaluators into the players, the judge and the self-play that all share.
#pragma once

#include "libai/learning/self_play.h"
#include "libai/players/make_player.h"
#include "libai/rule_set.h"

namespace vedette {

/// The evaluators of one size class of a game.
template <class HandEvaluator, network::Features NetworkFeatures>
struct Evaluators {
  using Hand = HandEvaluator;
  using Features = NetworkFeatures;
};

/// Calls `use(evaluators, battle)` with those whose game the battle is.
template <class First, class... Others>
auto with_evaluators(const Battle& battle, auto&& use) {
  using Sized = BattleOf<typename First::Features::Game>;
  if constexpr (sizeof...(Others) > 0) {
    if (dynamic_cast<const Sized*>(&battle) == nullptr)
      return with_evaluators<Others...>(battle, use);
  }
  return use(First(), dynamic_cast<const Sized&>(battle));
}

template <network::Features F>
class NetworkJudge final : public Judge {
 public:
  NetworkJudge(const typename F::Game& game, SharedWeights weights)
      : game_(game), network_(game, std::move(weights)) {}

  double value(const Battle& battle) override {
    return network_.prospects(state_of(battle)).chance;
  }

  double value_after(const Battle& battle, Action action) override {
    auto state = state_of(battle);
    game_.apply(state, action);
    return network_.prospects(state).chance;
  }

 private:
  static const auto& state_of(const Battle& battle) {
    return static_cast<const BattleOf<typename F::Game>&>(battle).state();
  }

  const typename F::Game& game_;
  network::NetworkEvaluator<F> network_;
};

template <class Eyes, Game G>
Sketch sketch_of(const BattleOf<G>& battle, const std::vector<Action>& decisions) {
  mission::Scout<G, Eyes> scout(battle.game());
  typename G::State state = battle.state();
  Sketch sketch{scout.look_at(state)};
  for (const Action action : decisions) {
    scout.look_at(state);
    sketch.deeds.push_back(scout.deed_of(state, action));
    battle.game().apply(state, action);
  }
  return sketch;
}

/// Completes a rule set that has its reader, its generator and its resolvers.
template <class First, class... Others>
RuleSet assemble(RuleSet rules) {
  rules.layout = First::Features::kLayout;
  rules.player_for = [](const Battle& battle, const PlayerSpec& spec, Side side) {
    return with_evaluators<First, Others...>(
        battle, [&]<class S>(S /*evaluators*/, const auto& sized) {
          return make_player<typename S::Hand, typename S::Features>(sized.game(), spec, side);
        });
  };
  rules.judge_for = [](const Battle& battle, const SharedWeights& weights) {
    return with_evaluators<First, Others...>(
        battle, [&]<class S>(S /*evaluators*/, const auto& sized) -> std::unique_ptr<Judge> {
          return std::make_unique<NetworkJudge<typename S::Features>>(sized.game(), weights);
        });
  };
  rules.sketch_of = [](const Battle& battle, const std::vector<Action>& decisions) {
    return with_evaluators<First, Others...>(
        battle, [&]<class S>(S /*evaluators*/, const auto& sized) {
          return sketch_of<typename S::Features::Eyes>(sized, decisions);
        });
  };
  rules.self_play = [](const Battle& battle, const SharedWeights& weights, std::uint64_t seed) {
    return with_evaluators<First, Others...>(
        battle, [&]<class S>(S /*evaluators*/, const auto& sized) {
          return network::SelfPlay<typename S::Features>(sized.game(), weights, seed)
              .play(sized.state());
        });
  };
  return rules;
}

}  // namespace vedette
