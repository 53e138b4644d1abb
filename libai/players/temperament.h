#pragma once

#include <memory>

#include "evaluators/network/network_evaluator.h"

namespace vedette {

/// How a player's judgement departs from the network's. Both figures are in log odds.
struct Temperament {
  /// Each position is misjudged by up to this much, but always by the same amount in one game.
  float misjudgement = 0;
  /// The liking for each of its own units that is in contact with the enemy.
  float daring = 0;
};

/// The network, as a player of some temperament sees things.
template <network::Features F>
class TemperedNetwork {
 public:
  using State = typename F::Game::State;

  TemperedNetwork(const typename F::Game& game, std::shared_ptr<const network::Weights> weights,
                  Temperament temperament, Side side, std::uint64_t seed)
      : game_(&game),
        network_(game, std::move(weights)),
        temperament_(temperament),
        side_(side),
        seed_(seed) {}

  float value(const State& state) {
    float log_odds = network_.log_odds(state);
    if (temperament_.misjudgement != 0) {
      const auto error = static_cast<float>(2 * Random(game_->hash(state) ^ seed_).fraction() - 1);
      log_odds += temperament_.misjudgement * error;
    }
    if (temperament_.daring != 0) {
      const float liking = temperament_.daring * network_.features().boldness(state, side_);
      log_odds += side_ == Side::blue ? liking : -liking;
    }
    if constexpr (network::HasKeenness<F>) {
      log_odds += (side_ == Side::blue ? 1.0F : -1.0F) * F::keenness(*game_, state, side_);
    }
    return logistic(log_odds);
  }

  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits) {
    network_.prior(state, actions, merits);
  }

 private:
  const typename F::Game* game_;
  network::NetworkEvaluator<F> network_;
  Temperament temperament_;
  Side side_;
  std::uint64_t seed_;
};

}  // namespace vedette
