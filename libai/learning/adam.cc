#include "libai/learning/adam.h"

#include <cmath>
#include <utility>

#include "libai/learning/wide.h"

namespace vedette::network {
namespace {

/// Keeps every sum well inside the integers of the fixed-point network.
constexpr float kLargestWeight = 4;

VEDETTE_WIDE void adam(std::size_t count, float* __restrict weight, float* __restrict gradient,
                       float* __restrict momentum, float* __restrict variance, Pace pace) {
  // The tiny term keeps idle weights' averages out of the denormals, which are very slow.
  constexpr float kTiny = 1e-15F;
  constexpr float kDecay = 0.01F;
  for (std::size_t i = 0; i < count; ++i) {
    const float slope = std::exchange(gradient[i], 0) + kTiny;
    momentum[i] += 0.1F * (slope - momentum[i]);
    variance[i] += Adam::kForgetting * (slope * slope - variance[i]);
    const float step = momentum[i] / (std::sqrt(variance[i]) + pace.faint) + kDecay * weight[i];
    const float moved = weight[i] - pace.rate * step;
    weight[i] = moved > kLargestWeight ? kLargestWeight
                                       : (moved < -kLargestWeight ? -kLargestWeight : moved);
  }
}

}  // namespace

void Adam::descend(absl::Span<float> weights, absl::Span<float> gradient, Pace pace,
                   std::size_t first) {
  adam(weights.size(), weights.data(), gradient.data(), &momentum_[first], &variance_[first], pace);
}

void Adam::append_to(std::string& bytes) const {
  append_numbers(absl::MakeSpan(momentum_), bytes);
  append_numbers(absl::MakeSpan(variance_), bytes);
}

bool Adam::take_from(std::string_view& bytes) {
  return take_numbers(absl::MakeSpan(momentum_), bytes) &&
         take_numbers(absl::MakeSpan(variance_), bytes);
}

}  // namespace vedette::network
