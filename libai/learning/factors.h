// Lets a rare feature learn from the common ones that it resembles.
#pragma once

#include "libai/learning/adam.h"

namespace vedette::network {

/// A row stands for a combination of small numbers. Each of those alone, and each pair, is a factor
/// that it shares with other rows. A factor takes a step of its own, which is added to them all.
class Factors {
 public:
  Factors(const BlockSizes& blocks, int width);

  /// `used` are the rows that have a gradient, and `live` those that are to move.
  void descend(Matrix<float>& weights, const Matrix<float>& gradient, absl::Span<const Row> used,
               absl::Span<const Row> live, Pace pace);

  Adam& optimiser() { return adam_; }
  const Adam& optimiser() const { return adam_; }

 private:
  int list(const BlockSizes& blocks);
  absl::Span<const int> of(Row row) const {
    return {factors_.data() + starts_[row], starts_[row + 1] - starts_[row]};
  }

  std::vector<int> factors_;
  std::vector<std::size_t> starts_{0};
  Matrix<float> gradient_;
  Matrix<float> steps_;
  Adam adam_;
};

}  // namespace vedette::network
