#pragma once

#include <cstdint>

namespace vedette {

/// The mean and the spread of a run of numbers, by Welford's method.
struct RunningMean {
  std::int64_t count = 0;
  double mean = 0;
  /// The sum of the squares of their distances from the mean.
  double squares = 0;

  void add(double value) {
    const double step = value - mean;
    mean += step / static_cast<double>(++count);
    squares += step * (value - mean);
  }
};

}  // namespace vedette
