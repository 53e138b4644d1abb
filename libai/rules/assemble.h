// Puts a rule set's evaluators into the players, the judge and the self-play that all share.
#pragma once

#include "libai/players/make_player.h"
#include "libai/players/self_play.h"
#include "libai/rules/rule_set.h"

namespace vedette {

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

template <class Adapter, Game G>
Sketch sketch_of(const BattleOf<G>& battle, const std::vector<Action>& decisions) {
  mission::OverviewTracker<G, Adapter> tracker(battle.game());
  typename G::State state = battle.state();
  Sketch sketch{tracker.set_course(state, {tracker.look_at(state), battle.tracks()})};
  for (const Action action : decisions) {
    tracker.look_at(state);
    sketch.unit_orders.push_back(tracker.unit_order_of(state, action));
    battle.game().apply(state, action);
  }
  return sketch;
}

/// `Hand` is the game's hand-written evaluator, and `F` its features.
template <class Hand, network::Features F>
SizeClass assemble() {
  using Sized = BattleOf<typename F::Game>;
  static constexpr auto sized = [](const Battle& battle) -> const Sized& {
    return static_cast<const Sized&>(battle);
  };
  return {
      .holds = [](const Battle& battle) { return dynamic_cast<const Sized*>(&battle) != nullptr; },
      .player_for =
          [](const Battle& battle, const PlayerSpec& spec, Side side) {
            return make_player<Hand, F>(sized(battle).game(), spec, side);
          },
      .judge_for = [](const Battle& battle,
                      const SharedWeights& weights) -> std::unique_ptr<Judge> {
        return std::make_unique<NetworkJudge<F>>(sized(battle).game(), weights);
      },
      .sketch_of =
          [](const Battle& battle, const std::vector<Action>& decisions) {
            return sketch_of<typename F::Adapter>(sized(battle), decisions);
          },
      .self_play =
          [](const Battle& battle, const SharedWeights& weights, network::SampleOptions sampling,
             const network::Rival* rival, std::uint64_t seed) {
            return network::SelfPlay<F>(sized(battle).game(), weights, sampling, rival, seed)
                .play(sized(battle).state());
          }};
}

}  // namespace vedette
