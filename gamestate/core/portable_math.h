// The C library picks its exp and log by processor, and their last bits differ. A seed must give
// the same game everywhere, so whatever steers a decision uses these instead.
#pragma once

#include <absl/types/span.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numbers>

namespace vedette {

/// Within about 1e-5 of the true value, relatively, for |x| <= 60; flat beyond that.
inline float portable_exp(float x) {
  const float twos = std::clamp(x, -60.0F, 60.0F) * std::numbers::log2e_v<float>;
  const auto biased = static_cast<std::int32_t>(twos + 127.5F);
  const float r = (twos - static_cast<float>(biased - 127)) * std::numbers::ln2_v<float>;
  const float series = 1 + r * (1 + r * (0.5F + r * (1 / 6.0F + r * (1 / 24.0F + r / 120))));
  return series * std::bit_cast<float>(biased << 23);
}

/// Within about 2e-5 of the true value. Requires a normal, positive `x`.
inline float portable_log(float x) {
  const auto bits = std::bit_cast<std::int32_t>(x);
  const auto mantissa = std::bit_cast<float>((bits & 0x7fffff) | 0x3f800000);
  const float z = (mantissa - 1) / (mantissa + 1);
  const float zz = z * z;
  return static_cast<float>((bits >> 23) - 127) * std::numbers::ln2_v<float> +
         2 * z * (1 + zz * (1 / 3.0F + zz * (0.2F + zz / 7)));
}

inline float logistic(float log_odds) { return 1 / (1 + portable_exp(-log_odds)); }

/// Softmax: turns logarithms of weights into probabilities. A temperature above 1 flattens them.
inline void soften(absl::Span<float> merits, float temperature) {
  const float top = *std::max_element(merits.begin(), merits.end());
  const float scale = 1 / temperature;
  for (float& merit : merits) merit = portable_exp((merit - top) * scale);
  float total = 0;
  for (const float merit : merits) total += merit;
  for (float& merit : merits) merit /= total;
}

}  // namespace vedette
