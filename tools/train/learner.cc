#include "tools/train/learner.h"

#include <cmath>
#include <utility>

#include "evaluators/network/kernels.h"
#include "gamestate/core/portable_math.h"

// The loops here work lane by lane, so wider vectors change their speed and not their results.
// ThreadSanitizer is not yet running when the loader chooses among them.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define VEDETTE_WIDE [[gnu::target_clones("avx512f", "avx2", "default"), gnu::flatten]]
#else
#define VEDETTE_WIDE
#endif

namespace vedette::network {
namespace {

using Floats = LanesOf<float>;

constexpr std::size_t kBatch = 512;
/// The prior's share of the say in what a piece's numbers mean.
constexpr float kPriorWeight = 0.01F;
constexpr float kMarginWeight = 1;
constexpr float kClip = static_cast<float>(kCeiling) / kPieceScale;
/// Keeps every sum well inside the integers of the fixed-point network.
constexpr float kLargestWeight = 4;

float scale_of(std::size_t table) { return table == 0 ? kPieceScale : kWeightScale; }

void add(Floats& sum, const Floats& term, float times = 1) {
  float* __restrict const to = sum.data();
  const float* __restrict const from = term.data();
  for (int i = 0; i < kWidth; ++i) to[i] += times * from[i];
}

float dot(const Floats& a, const Floats& b) {
  constexpr int kParts = 16;
  std::array<float, kParts> parts{};
  for (int i = 0; i < kWidth; i += kParts) {
    for (int j = 0; j < kParts; ++j) parts[j] += a[i + j] * b[i + j];
  }
  for (int half = kParts / 2; half > 0; half /= 2) {
    for (int j = 0; j < half; ++j) parts[j] += parts[j + half];
  }
  return parts[0];
}

VEDETTE_WIDE void adam(std::size_t count, float* __restrict weight, float* __restrict gradient,
                       float* __restrict momentum, float* __restrict variance, float rate) {
  // The tiny term keeps idle weights' averages out of the denormals, which are very slow.
  constexpr float kTiny = 1e-15F;
  constexpr float kDecay = 0.01F;
  for (std::size_t i = 0; i < count; ++i) {
    const float slope = std::exchange(gradient[i], 0) + kTiny;
    momentum[i] += 0.1F * (slope - momentum[i]);
    variance[i] += 0.002F * (slope * slope - variance[i]);
    const float step = momentum[i] / (std::sqrt(variance[i]) + 1e-3F) + kDecay * weight[i];
    const float moved = weight[i] - rate * step;
    weight[i] = moved > kLargestWeight ? kLargestWeight
                                       : (moved < -kLargestWeight ? -kLargestWeight : moved);
  }
}

}  // namespace

Learner::Learner(const Layout& layout)
    : layout_(layout), model_(layout), gradient_(layout), momentum_(layout), variance_(layout) {}

Learner::Learner(const Layout& layout, Random random) : Learner(layout) {
  constexpr std::array kSpread{0.05F, 0.01F, 0.0F, 0.15F, 0.1F, 0.1F, 0.1F};
  const auto tables = Tables<float>::spans(model_);
  for (std::size_t t = 0; t < tables.size(); ++t) {
    for (float& weight : tables[t])
      weight = kSpread[t] * static_cast<float>(2 * random.fraction() - 1);
  }
  model_.pieces[0] = model_.orders[0] = {};
}

Learner::Learner(const Layout& layout, const Weights& start) : Learner(layout) {
  const auto from = Weights::spans(start);
  const auto to = Tables<float>::spans(model_);
  for (std::size_t t = 0; t < to.size(); ++t) {
    for (std::size_t i = 0; i < to[t].size(); ++i)
      to[t][i] = static_cast<float>(from[t][i]) / scale_of(t);
  }
}

Weights Learner::weights() const {
  Weights weights(layout_);
  const auto from = Tables<float>::spans(model_);
  const auto to = Weights::spans(weights);
  for (std::size_t t = 0; t < to.size(); ++t) {
    for (std::size_t i = 0; i < to[t].size(); ++i) {
      to[t][i] = static_cast<std::int16_t>(std::lrint(from[t][i] * scale_of(t)));
    }
  }
  return weights;
}

void Learner::append_to(std::string& bytes) const {
  for (const Tables<float>* tables : {&model_, &momentum_, &variance_}) tables->append_to(bytes);
}

bool Learner::take_from(std::string_view& bytes) {
  return model_.take_from(bytes) && momentum_.take_from(bytes) && variance_.take_from(bytes);
}

bool Learner::take_old_from(std::string_view& bytes) {
  return model_.take_old_from(bytes, layout_) && momentum_.take_old_from(bytes, layout_) &&
         variance_.take_old_from(bytes, layout_);
}

/// Cross-entropy between the predicted score and margin, and the lesson's.
inline void Learner::study_value(const Lesson& lesson, Losses& losses) {
  const auto ranges = pools_of(lesson.lineup);
  std::array<Floats, kPools> pools{};
  for (int pool = 0; pool < kPools; ++pool) {
    for (int piece = ranges[pool].first; piece < ranges[pool].second; ++piece) {
      add(pools[pool], pieces_[piece], 1.0F / kPoolDivisor);
    }
  }
  std::array<float, kHidden> hidden{};
  float log_odds = 0;
  float margin = 0;
  for (int unit = 0; unit < kHidden; ++unit) {
    float level = model_.hidden_bias[unit];
    for (int pool = 0; pool < kPools; ++pool)
      level += dot(pools[pool], model_.hidden[unit * kPools + pool]);
    hidden[unit] = std::max(level, 0.0F);
    log_odds += hidden[unit] * model_.output[unit];
    margin += hidden[unit] * model_.margin[unit];
  }

  const float error = logistic(log_odds) - lesson.score;
  const float margin_error = kMarginWeight * (logistic(margin) - lesson.margin);
  losses.value += error * error;
  ++losses.lessons;
  std::array<Floats, kPools> pool_slopes{};
  for (int unit = 0; unit < kHidden; ++unit) {
    if (hidden[unit] == 0) continue;
    const float slope = error * model_.output[unit] + margin_error * model_.margin[unit];
    gradient_.margin[unit] += margin_error * hidden[unit];
    gradient_.output[unit] += error * hidden[unit];
    gradient_.hidden_bias[unit] += slope;
    for (int pool = 0; pool < kPools; ++pool) {
      add(gradient_.hidden[unit * kPools + pool], pools[pool], slope);
      add(pool_slopes[pool], model_.hidden[unit * kPools + pool], slope / kPoolDivisor);
    }
  }
  for (int pool = 0; pool < kPools; ++pool) {
    std::fill(slopes_.begin() + ranges[pool].first, slopes_.begin() + ranges[pool].second,
              pool_slopes[pool]);
  }
}

/// Cross-entropy between the prior over the lesson's orders and their shares.
inline void Learner::study_prior(const Lesson& lesson, Losses& losses) {
  std::vector<Floats> sums(lesson.orders.size());
  std::vector<float> prior(lesson.orders.size());
  for (std::size_t i = 0; i < prior.size(); ++i) {
    for (const Row row : lesson.orders[i].rows) {
      add(sums[i], model_.orders[row]);
      prior[i] += model_.order_bias[row];
    }
    prior[i] += dot(sums[i], pieces_[lesson.orders[i].piece]);
  }
  soften(absl::MakeSpan(prior), 1);
  ++losses.decisions;
  for (std::size_t i = 0; i < prior.size(); ++i) {
    const OrderRows& order = lesson.orders[i];
    const float error = prior[i] - lesson.shares[i];
    losses.prior -= lesson.shares[i] * portable_log(prior[i]);
    add(slopes_[order.piece], sums[i], kPriorWeight * error);
    for (const Row row : order.rows) {
      if (row == 0) continue;
      add(gradient_.orders[row], pieces_[order.piece], error);
      gradient_.order_bias[row] += error;
    }
  }
}

VEDETTE_WIDE void Learner::study(const Lesson& lesson, Losses& losses) {
  pieces_.assign(lesson.lineup.situation() + 1, Floats{});
  slopes_.resize(pieces_.size());
  for (const Change feature : lesson.features)
    add(pieces_[feature.piece], model_.pieces[feature.row]);
  for (Floats& piece : pieces_) {
    for (float& number : piece) number = number < 0 ? 0 : (number > kClip ? kClip : number);
  }
  study_value(lesson, losses);
  if (!lesson.orders.empty()) study_prior(lesson, losses);
  for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
    const float* __restrict const numbers = pieces_[piece].data();
    float* __restrict const slopes = slopes_[piece].data();
    for (int i = 0; i < kWidth; ++i)
      slopes[i] *= static_cast<float>((numbers[i] > 0) & (numbers[i] < kClip));
  }
  for (const Change feature : lesson.features)
    add(gradient_.pieces[feature.row], slopes_[feature.piece]);
}

void Learner::descend(float rate) {
  const auto weights = Tables<float>::spans(model_);
  const auto gradients = Tables<float>::spans(gradient_);
  const auto momenta = Tables<float>::spans(momentum_);
  const auto variances = Tables<float>::spans(variance_);
  for (std::size_t t = 0; t < weights.size(); ++t) {
    adam(weights[t].size(), weights[t].data(), gradients[t].data(), momenta[t].data(),
         variances[t].data(), rate);
  }
}

void Learner::learn(absl::Span<const Lesson* const> lessons, float rate, Losses& losses) {
  // Batches of nearly equal size: a last small one would get a whole step to itself.
  for (std::size_t batches = (lessons.size() + kBatch - 1) / kBatch; batches > 0; --batches) {
    const std::size_t size = lessons.size() / batches;
    for (const Lesson* lesson : lessons.first(size)) study(*lesson, losses);
    descend(rate);
    lessons.remove_prefix(size);
  }
}

}  // namespace vedette::network
