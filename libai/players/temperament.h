#pragma once

#include <memory>

#include "evaluators/network_evaluator.h"

namespace vedette {

/// How a player's judgement departs from the network's. The figures are in log odds.
struct Temperament {
  /// Each position is misjudged by up to this much, but always by the same amount in one game.
  float misjudgement = 0;
  /// The liking for each of its own units that is in contact with the enemy.
  float daring = 0;
  mission::Intent intent{};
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
    network::Opinion opinion = network_.opinion(state);
    float error = 0;
    if (temperament_.misjudgement != 0) {
      error = temperament_.misjudgement *
              static_cast<float>(2 * Random(game_->hash(state) ^ seed_).fraction() - 1);
    }
    if (temperament_.daring != 0)
      error += (side_ == Side::blue ? 1.0F : -1.0F) * temperament_.daring *
               network_.features().boldness(side_);
    opinion.chance += error;
    opinion.margin += error / 2;
    return network_.worth(opinion.prospects());
  }
  float final_value(const State& state) { return network_.final_value(state); }

  void prepare(const State& state) { network_.prepare(state, temperament_.intent); }
  /// Its misjudgements must not drown its plan, and one that it was given comes first.
  float liking() {
    return network_.liking() * (1 + 6 * temperament_.misjudgement) *
           (temperament_.intent == mission::Intent::natural ? 1.0F : 3.0F);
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
