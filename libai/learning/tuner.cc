#include "libai/learning/tuner.h"

#include "gamestate/core/status.h"

namespace vedette {
namespace {

/// At this rate, full steps on faint gradients would be noise enough to spoil the play of a battle
/// that the network knows well already.
constexpr network::Pace kPace{.rate = 1.5e-3F, .faint = 0.05F};
/// Few enough for a phone.
constexpr std::size_t kMostSamples = 40'000;
/// A small battle has few samples to a game.
constexpr std::size_t kFewestBatches = 4;

LoopOptions options_for(const Tuning& tuning) {
  return {.battle_for = [battles = tuning.battles](
                            std::uint64_t seed,
                            const SharedWeights&) { return Random(seed).pick(battles); },
          .pace_after = [](std::int64_t /*games*/) { return kPace; },
          .sampling = {.is_of_one_battle = true},
          .intents = tuning.starting_weights()->intents,
          .opponents = tuning.opponents,
          .most_samples = kMostSamples,
          .draws_a_sample = 2,
          .fewest_batches = kFewestBatches,
          .seed = tuning.seed};
}

}  // namespace

SharedWeights Tuning::starting_weights() const {
  return start ? start : weights_for(rule_set_of(*battles.front()), "").value();
}

Tuner::Tuner(const Tuning& tuning)
    : last_(tuning.games),
      learner_(rule_set_of(*tuning.battles.front()).layout,
               network::Learner::in_floats(*tuning.starting_weights())),
      loop_(options_for(tuning), learner_, 0),
      average_(learner_.model()) {
  learner_.leave_unmet_rows_alone();
}

absl::Status Tuner::advance(int threads) {
  VEDETTE_TRY(loop_.advance(last_, threads));
  take_into_average();
  return absl::OkStatus();
}

/// Shamir and Zhang's polynomial decay: the last third of the games has most of the say.
void Tuner::take_into_average() {
  constexpr float kRecency = 4;
  const float share = kRecency / (static_cast<float>(++averaged_) + kRecency - 1);
  const auto from = network::Tables<float>::spans(learner_.model());
  const auto to = network::Tables<float>::spans(average_);
  for (std::size_t t = 0; t < to.size(); ++t) {
    for (std::size_t i = 0; i < to[t].size(); ++i) to[t][i] += share * (from[t][i] - to[t][i]);
  }
}

SharedWeights Tuner::weights() const {
  const auto weights =
      std::make_shared<network::Weights>(network::Learner::in_fixed_point(average_));
  weights->intents = loop_.intents();
  return weights;
}

}  // namespace vedette
