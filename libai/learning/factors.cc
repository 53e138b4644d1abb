#include "libai/learning/factors.h"

#include <cmath>
#include <numeric>

#include "libai/learning/wide.h"

namespace vedette::network {

Factors::Factors(const BlockSizes& blocks, int width)
    : gradient_(list(blocks), width), steps_(gradient_), adam_(steps_.flat().size()) {}

/// Returns how many there are.
int Factors::list(const BlockSizes& blocks) {
  int count = 0;
  for (const std::vector<int>& sizes : blocks) {
    const std::size_t numbers = sizes.size();
    std::vector<int> digits(numbers);
    int next = count;
    for (int row = std::accumulate(sizes.begin(), sizes.end(), 1, std::multiplies()); row > 0;
         --row) {
      next = count;
      for (std::size_t a = 0; a < numbers && numbers > 1; ++a) {
        factors_.push_back(std::exchange(next, next + sizes[a]) + digits[a]);
        for (std::size_t b = 0; b < a && numbers > 2; ++b)
          factors_.push_back(std::exchange(next, next + sizes[a] * sizes[b]) +
                             digits[a] * sizes[b] + digits[b]);
      }
      starts_.push_back(factors_.size());
      for (std::size_t a = numbers; a-- > 0 && ++digits[a] == sizes[a];) digits[a] = 0;
    }
    count = next;
  }
  return count;
}

VEDETTE_WIDE void Factors::descend(Matrix<float>& weights, const Matrix<float>& gradient,
                                   absl::Span<const Row> used, absl::Span<const Row> live,
                                   Pace pace) {
  const int width = weights.width();
  const auto size = static_cast<std::size_t>(width);
  for (const Row row : used) {
    for (const int factor : of(row)) add_row(width, gradient_[factor], gradient[row]);
  }
  std::vector<std::uint8_t> is_live(steps_.rows());
  for (const Row row : live) {
    for (const int factor : of(row)) {
      if (std::exchange(is_live[factor], 1) != 0) continue;
      std::fill_n(steps_[factor], width, 0);
      adam_.descend({steps_[factor], size}, {gradient_[factor], size}, pace, factor * size);
    }
  }
  for (const Row row : live) {
    // So that noise moves a row as far, however many factors it has.
    const float share = 1 / std::sqrt(static_cast<float>(std::max<std::size_t>(of(row).size(), 1)));
    for (const int factor : of(row)) add_row(width, weights[row], steps_[factor], share);
  }
}

}  // namespace vedette::network
