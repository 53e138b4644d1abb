#pragma once

#include <memory>

#include "evaluators/network_evaluator.h"

namespace vedette {

/// How a player's judgement departs from the network's. It bears only on which orders are given:
/// whatever is begun is then carried out as well as the network knows how.
struct Temperament {
  /// The share of the orders that do not occur to it.
  float oversight = 0;
  /// In log odds, for each of its own units in contact with the enemy: the most by which it
  /// misjudges the risk, one way or the other, in any turn; and its constant bias towards that.
  float misjudgement = 0;
  float daring = 0;
  /// If it is not to follow the one that its weights have.
  std::optional<mission::Intent> intent;
};

/// The network, as a player of some temperament sees things.
template <network::Features F>
class TemperedNetwork : public network::NetworkEvaluator<F> {
 public:
  using Network = network::NetworkEvaluator<F>;
  using State = typename F::Game::State;

  TemperedNetwork(const typename F::Game& game, std::shared_ptr<const network::Weights> weights,
                  Temperament temperament, Side side, std::uint64_t seed)
      : Network(game, std::move(weights)),
        game_(&game),
        temperament_(temperament),
        side_(side),
        seed_(seed) {
    if (temperament.intent) this->intend(side, *temperament.intent);
  }

  void prepare(const State& state) {
    Network::prepare(state);
    set_mood(state);
  }

  Appraisal set_out(const State& state) {
    const Appraisal start = Network::set_out(state);
    set_mood(state);
    return start;
  }

  Appraisal appraisal(const State& state) {
    Appraisal appraisal = Network::appraisal(state);
    if (daring_ != 0 && game_->actor(state) != Actor::nobody)
      appraisal.steering += daring_ * this->slope() * (boldness() - boldness_);
    return appraisal;
  }

  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits) {
    constexpr float kOutOfMind = 100;
    Network::prior(state, actions, merits);
    if (temperament_.oversight == 0 || !is_ordering_ || !moment_of(*game_, state).ordering) return;
    for (std::size_t i = 1; i < actions.size(); ++i) {
      if (Random(mood_ ^ static_cast<std::uint64_t>(actions[i])).chance(temperament_.oversight))
        merits[i] -= kOutOfMind;
    }
  }

 private:
  /// How far forward its side is pressing in the state last appraised, in units in contact.
  float boldness() const {
    constexpr int kFar = 6;
    const mission::Overview& overview = this->features().overview();
    int nearness = 0;
    for (int rank = overview.first_of(side_); rank < overview.end_of(side_); ++rank) {
      if (!overview.figures[rank].is_present()) continue;
      const int steps = mission::steps_to_enemy(overview, rank);
      nearness += steps == 1 ? 2 * kFar : std::max(0, kFar - steps);
    }
    return static_cast<float>(nearness) / (2 * kFar);
  }

  void set_mood(const State& state) {
    const Moment moment = moment_of(*game_, state);
    is_ordering_ = moment.ordering && game_->actor(state) == actor_for(side_);
    mood_ = substream(seed_, moment.segment);
    const auto error = static_cast<float>(2 * Random(mood_).fraction() - 1);
    daring_ = is_ordering_ ? temperament_.daring + temperament_.misjudgement * error : 0;
    if (daring_ != 0) boldness_ = boldness();
  }

  const typename F::Game* game_;
  Temperament temperament_;
  Side side_;
  std::uint64_t seed_;
  // For the orders in hand.
  bool is_ordering_ = false;
  std::uint64_t mood_ = 0;
  float daring_ = 0;
  float boldness_ = 0;
};

}  // namespace vedette
