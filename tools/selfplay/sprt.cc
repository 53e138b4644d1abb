#include "tools/selfplay/sprt.h"

#include <boost/math/tools/minima.hpp>
#include <cmath>

namespace vedette {

/// By duality, the best fit with that mean gives each score x its observed share divided by
/// 1 + tilt * (x - mean), for the tilt that makes this likelihood least. The limits of the tilt
/// are where weight has to go to a clean win or loss that was never seen.
double Sprt::log_likelihood(double mean) const {
  const auto tilted = [&](double tilt) {
    double sum = 0;
    for (const auto& [score, count] : pairs_) sum -= count * std::log1p(tilt * (score - mean));
    return sum;
  };
  constexpr double kInside = 1 - 1e-9;
  constexpr int kBits = 26;
  return boost::math::tools::brent_find_minima(tilted, -kInside / (1 - mean), kInside / mean, kBits)
      .second;
}

Sprt::Finding Sprt::finding() const {
  constexpr double kError = 0.05;
  const double evidence = log_likelihood_ratio();
  if (std::abs(evidence) < std::log((1 - kError) / kError)) return Finding::undecided;
  return evidence > 0 ? Finding::high : Finding::low;
}

}  // namespace vedette
