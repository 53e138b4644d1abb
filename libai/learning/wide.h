// Arithmetic on rows of floats, whose width is a multiple of `kWidthStep`.
#pragma once

#include "evaluators/network/shape.h"

// The loops work lane by lane, so wider vectors change their speed and not their results.
// The sanitizers are not yet running when the loader chooses among them.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define VEDETTE_WIDE [[gnu::target_clones("avx512f", "avx2", "default"), gnu::flatten]]
#else
#define VEDETTE_WIDE
#endif

namespace vedette::network {

inline void add_row(int width, float* __restrict sum, const float* __restrict term,
                    float times = 1) {
  for (int first = 0; first < width; first += kWidthStep) {
    for (int i = 0; i < kWidthStep; ++i) sum[first + i] += times * term[first + i];
  }
}

inline float dot_rows(int width, const float* a, const float* b) {
  constexpr int kParts = 16;
  std::array<float, kParts> parts{};
  for (int i = 0; i < width; i += kParts) {
    for (int j = 0; j < kParts; ++j) parts[j] += a[i + j] * b[i + j];
  }
  for (int half = kParts / 2; half > 0; half /= 2) {
    for (int j = 0; j < half; ++j) parts[j] += parts[j + half];
  }
  return parts[0];
}

}  // namespace vedette::network
