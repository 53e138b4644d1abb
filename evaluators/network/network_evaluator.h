#pragma once

#include <memory>

#include "evaluators/evaluator.h"
#include "evaluators/network/kernels.h"
#include "gamestate/core/portable_math.h"

namespace vedette::network {

/// What a rule set supplies for the network to learn it. It remembers the last state that it
/// looked at, and a new one remembers an empty table.
template <class F>
concept Features = requires(F& features, const typename F::Game::State& state,
                            absl::Span<const Action> actions, OrderRows* rows) {
  { F::kLayout } -> std::convertible_to<Layout>;
  // How this state differs from the last.
  { features.look_at(state) } -> std::same_as<absl::Span<const Change>>;
  { features.lineup(state) } -> std::same_as<Lineup>;
  // Requires that `state` was the last one looked at.
  features.describe(state, actions, rows);
};

/// In log odds for blue. Features may offer a rule of thumb, to which the network's own opinion is
/// added, for what self-play would be slow to stumble on.
template <Features F>
float head_start_of(const F& features, const typename F::Game::State& state) {
  if constexpr (requires { features.head_start(state); }) {
    return features.head_start(state);
  } else {
    return 0;
  }
}

/// Where both sides can afford to wait, the network sees too little difference between orders to
/// start a fight. Such a game's features say how keen each side should be on a state, in log odds.
/// It sways choices, and is no part of any estimate.
template <class F>
concept HasKeenness = requires(const typename F::Game& game, const typename F::Game::State& state) {
  { F::keenness(game, state, Side::blue) } -> std::same_as<float>;
};

/// Updates each piece's numbers by what has changed since the last state that it saw. The sums are
/// exact, so its answer does not depend on what that state was.
template <Features F>
class NetworkEvaluator {
 public:
  using State = typename F::Game::State;

  NetworkEvaluator(const typename F::Game& game, std::shared_ptr<const Weights> weights,
                   Kernels kernels = vector_kernels())
      : features_(game), weights_(std::move(weights)), kernels_(kernels) {}

  /// Of blue's winning.
  float log_odds(const State& state) {
    const Lineup lineup = catch_up(state);
    HiddenSums sums;
    kernels_.project(*weights_, pieces_.data(), lineup, sums);
    std::int64_t total = 0;
    for (int unit = 0; unit < kHidden; ++unit) {
      const int level = sums[unit] / (kPieceScale * kPoolDivisor) + weights_->hidden_bias[unit];
      total += std::int64_t{std::max(level, 0)} * weights_->output[unit];
    }
    return static_cast<float>(lineup.active == Side::blue ? total : -total) /
               (kWeightScale * kWeightScale) +
           head_start_of(features_, state);
  }

  float value(const State& state) { return logistic(log_odds(state)); }

  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits) {
    catch_up(state);
    if (orders_.size() < actions.size()) {
      orders_.resize(2 * actions.size());
      sums_.resize(orders_.size());
    }
    features_.describe(state, actions, orders_.data());
    kernels_.rate(*weights_, pieces_.data(), {orders_.data(), actions.size()}, sums_.data());
    for (std::size_t i = 0; i < actions.size(); ++i) {
      int merit = sums_[i] / kPieceScale;
      for (const Row row : orders_[i].rows) merit += weights_->order_bias[row];
      merits[i] = static_cast<float>(merit) / kWeightScale;
    }
  }

  const F& features() const { return features_; }

 private:
  Lineup catch_up(const State& state) {
    const Lineup lineup = features_.lineup(state);
    pieces_.resize(lineup.situation() + 1);
    kernels_.update(*weights_, features_.look_at(state), pieces_.data());
    return lineup;
  }

  F features_;
  std::shared_ptr<const Weights> weights_;
  Kernels kernels_;
  std::vector<Lanes> pieces_;
  std::vector<OrderRows> orders_;
  std::vector<std::int32_t> sums_;
};

}  // namespace vedette::network
