#include "libai/learning/learner.h"

#include <cmath>
#include <utility>

#include "evaluators/network/kernels.h"
#include "gamestate/core/portable_math.h"
#include "gamestate/core/random.h"
#include "libai/learning/wide.h"

namespace vedette::network {
namespace {

// Each one's share of the say in what a piece's numbers mean.
constexpr float kPriorWeight = 0.005F;
constexpr float kFateWeight = 0.01F;
constexpr float kStepsToWarmUp = 30;
constexpr float kClip = static_cast<float>(kCeiling) / kPieceScale;

float scale_of(std::size_t table) { return table == 0 ? kPieceScale : kWeightScale; }

bool is_all_zeros(const float* row, int width) {
  return std::all_of(row, row + width, [](float weight) { return weight == 0; });
}

void scatter(absl::Span<float> weights, float spread, Random& random) {
  for (float& weight : weights) weight = spread * static_cast<float>(2 * random.fraction() - 1);
}

}  // namespace

Learner::Learner(const Layout& layout, Tables<float> model)
    : model_(std::move(model)), factors_(layout.piece_blocks(), model_.shape.width) {
  for (const auto table : Tables<float>::spans(model_)) optimisers_.emplace_back(table.size());
  fate_head_[1][0] = -2;
  find_live_rows();
}

void Learner::find_live_rows() {
  is_used_.assign(model_.pieces.rows(), 0);
  is_live_.clear();
  for (int row = 0; row < model_.pieces.rows(); ++row)
    is_live_.push_back(!is_all_zeros(model_.pieces[row], model_.shape.width));
}

Tables<float> Learner::in_floats(const Weights& weights) {
  Tables<float> model(weights.shape);
  const auto from = Weights::spans(weights);
  const auto to = Tables<float>::spans(model);
  for (std::size_t t = 0; t < to.size(); ++t) {
    for (std::size_t i = 0; i < to[t].size(); ++i)
      to[t][i] = static_cast<float>(from[t][i]) / scale_of(t);
  }
  return model;
}

/// What is new gets weights at random on its way in, and none on its way out.
Tables<float> Learner::grown(const Tables<float>& model, int width, int hidden,
                             std::uint64_t seed) {
  const Shape was = model.shape;
  Tables<float> larger = model.reshaped({width, hidden, was.pieces, was.orders});
  Random random(seed);
  for (int row = 1; row < larger.pieces.rows(); ++row) {
    if (was.width == 0 || !is_all_zeros(model.pieces[row], was.width))
      scatter({larger.pieces[row] + was.width, static_cast<std::size_t>(width - was.width)}, 0.05F,
              random);
  }
  const float spread = 1.2F / std::sqrt(static_cast<float>(width));
  scatter(larger.hidden.flat().subspan(static_cast<std::size_t>(was.hidden) * kPools * width),
          spread, random);
  return larger;
}

Weights Learner::in_fixed_point(const Tables<float>& model) {
  Weights weights(model.shape);
  const auto from = Tables<float>::spans(model);
  const auto to = Weights::spans(weights);
  for (std::size_t t = 0; t < to.size(); ++t) {
    const float scale = scale_of(t);
    for (std::size_t i = 0; i < to[t].size(); ++i)
      to[t][i] = static_cast<std::int16_t>(from[t][i] * scale + std::copysign(0.5F, from[t][i]));
  }
  return weights;
}

void Learner::append_to(std::string& bytes) const {
  model_.append_to(bytes);
  append_numbers(fate_head_.flat(), bytes);
  append_numbers(absl::MakeSpan(&steps_, 1), bytes);
  for (const Adam& optimiser : optimisers_) optimiser.append_to(bytes);
  factors_.optimiser().append_to(bytes);
  fate_head_optimiser_.append_to(bytes);
}

bool Learner::take_from(std::string_view& bytes) {
  const bool taken =
      model_.take_from(bytes) && take_numbers(fate_head_.flat(), bytes) &&
      take_numbers(absl::MakeSpan(&steps_, 1), bytes) &&
      std::ranges::all_of(optimisers_,
                          [&](Adam& optimiser) { return optimiser.take_from(bytes); }) &&
      factors_.optimiser().take_from(bytes) && fate_head_optimiser_.take_from(bytes);
  find_live_rows();
  return taken;
}

/// Cross-entropy between the predicted score and margin, and the sample's.
inline void Learner::study_value(const Sample& sample, Losses& losses) {
  const int width = model_.shape.width;
  const int inputs = kPools * width;
  const auto ranges = pools_of(sample.lineup);
  float* const pools = scratch_[0];
  float* const pool_slopes = scratch_[kPools];
  std::fill_n(pools, 2 * inputs, 0);
  for (int pool = 0; pool < kPools; ++pool) {
    for (int piece = ranges[pool].first; piece < ranges[pool].second; ++piece)
      add_row(width, scratch_[pool], pieces_[piece], 1.0F / kPoolDivisor);
  }
  std::array<float, kMostHidden> hidden;
  float log_odds = sample.lean;
  float margin = 0;
  for (int unit = 0; unit < model_.shape.hidden; ++unit) {
    hidden[unit] = std::max(
        model_.hidden_bias[unit] + dot_rows(inputs, pools, model_.hidden[unit * kPools]), 0.0F);
    log_odds += hidden[unit] * model_.output[unit];
    margin += hidden[unit] * model_.margin[unit];
  }

  const float error = logistic(log_odds) - sample.score;
  const float margin_error = logistic(margin) - sample.margin;
  losses.value += error * error;
  ++losses.samples;
  for (int unit = 0; unit < model_.shape.hidden; ++unit) {
    if (hidden[unit] == 0) continue;
    const float slope = error * model_.output[unit] + margin_error * model_.margin[unit];
    gradient_.margin[unit] += margin_error * hidden[unit];
    gradient_.output[unit] += error * hidden[unit];
    gradient_.hidden_bias[unit] += slope;
    add_row(inputs, gradient_.hidden[unit * kPools], pools, slope);
    add_row(inputs, pool_slopes, model_.hidden[unit * kPools], slope / kPoolDivisor);
  }
  for (int pool = 0; pool < kPools; ++pool) {
    for (int piece = ranges[pool].first; piece < ranges[pool].second; ++piece)
      std::copy_n(scratch_[kPools + pool], width, slopes_[piece]);
  }
}

inline void Learner::study_fates(const Sample& sample) {
  const int width = model_.shape.width;
  for (std::size_t piece = 0; piece < sample.fates.size(); ++piece) {
    if (sample.fates[piece] < 0) continue;
    const float error =
        logistic(fate_head_[1][0] + dot_rows(width, pieces_[piece], fate_head_[0])) -
        sample.fates[piece];
    add_row(width, slopes_[piece], fate_head_[0], kFateWeight * error);
    add_row(width, fate_head_gradient_[0], pieces_[piece], error);
    fate_head_gradient_[1][0] += error;
  }
}

/// Cross-entropy between the prior over the sample's orders and their shares.
inline void Learner::study_prior(const Sample& sample, Losses& losses) {
  const int width = model_.shape.width;
  std::array<float, UINT8_MAX> prior;
  std::fill_n(scratch_[0], sample.orders.size() * width, 0);
  for (std::size_t i = 0; i < sample.orders.size(); ++i) {
    prior[i] = 0;
    for (const Row row : sample.orders[i].rows) {
      add_row(width, scratch_[i], model_.orders[row]);
      prior[i] += model_.order_bias[row][0];
    }
    prior[i] += dot_rows(width, scratch_[i], pieces_[sample.orders[i].piece]);
  }
  soften({prior.data(), sample.orders.size()}, 1);
  ++losses.decisions;
  for (std::size_t i = 0; i < sample.orders.size(); ++i) {
    const OrderRows& order = sample.orders[i];
    const float error = prior[i] - sample.shares[i];
    losses.prior -= sample.shares[i] * portable_log(prior[i]);
    add_row(width, slopes_[order.piece], scratch_[i], kPriorWeight * error);
    for (const Row row : order.rows) {
      if (row == 0) continue;
      add_row(width, gradient_.orders[row], pieces_[order.piece], error);
      gradient_.order_bias[row][0] += error;
    }
  }
}

VEDETTE_WIDE void Learner::backpropagate(const Sample& sample, Losses& losses) {
  const int width = model_.shape.width;
  for (std::size_t piece = 0; piece < sample.ends.size(); ++piece) {
    for (int first = 0; first < width; first += kWidthStep) {
      std::array<float, kWidthStep> sums{};
      for (const Row row : sample.features_of(piece))
        add_row(kWidthStep, sums.data(), model_.pieces[row] + first);
      float* const numbers = pieces_[piece] + first;
      for (int i = 0; i < kWidthStep; ++i)
        numbers[i] = sums[i] < 0 ? 0 : (sums[i] > kClip ? kClip : sums[i]);
    }
  }
  study_value(sample, losses);
  study_fates(sample);
  if (!sample.orders.empty()) study_prior(sample, losses);
  for (std::size_t piece = 0; piece < sample.ends.size(); ++piece) {
    const float* __restrict const numbers = pieces_[piece];
    float* __restrict const slopes = slopes_[piece];
    for (int i = 0; i < width; ++i)
      slopes[i] *= static_cast<float>((numbers[i] > 0) & (numbers[i] < kClip));
    for (const Row row : sample.features_of(piece)) {
      add_row(width, gradient_.pieces[row], slopes);
      is_used_[row] = 1;
    }
  }
}

void Learner::descend(Pace pace) {
  std::vector<Row> used;
  std::vector<Row> live;
  for (int row = 0; row < model_.pieces.rows(); ++row) {
    if (std::exchange(is_used_[row], 0) != 0) is_live_[used.emplace_back(row)] = true;
    if (is_live_[row]) live.push_back(row);
  }
  factors_.descend(model_.pieces, gradient_.pieces, used, live, pace);
  // A row has moved with its factors already.
  constexpr float kOwnShare = 0.7F;
  const std::size_t width = model_.shape.width;
  for (const Row row : live) {
    optimisers_[0].descend({model_.pieces[row], width}, {gradient_.pieces[row], width},
                           pace.times(kOwnShare), row * width);
  }
  const auto weights = Tables<float>::spans(model_);
  const auto gradients = Tables<float>::spans(gradient_);
  for (std::size_t t = 1; t < weights.size(); ++t)
    optimisers_[t].descend(weights[t], gradients[t], pace);
  constexpr float kSeersHaste = 4;
  fate_head_optimiser_.descend(fate_head_.flat(), fate_head_gradient_.flat(),
                               pace.times(kSeersHaste));
}

void Learner::learn(absl::Span<const Sample* const> batch, Pace pace, Losses& losses) {
  for (const Sample* sample : batch) backpropagate(*sample, losses);
  // An optimiser that has seen few gradients underrates their size, and so takes too long a step.
  const auto steps = static_cast<float>(++steps_);
  descend(pace.times(std::sqrt(1 - portable_exp(-Adam::kForgetting * steps)))
              .times(std::min(1.0F, steps / kStepsToWarmUp)));
}

}  // namespace vedette::network
