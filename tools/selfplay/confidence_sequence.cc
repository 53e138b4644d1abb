#include "tools/selfplay/confidence_sequence.h"

#include <cmath>

namespace vedette {

/// Bold bets tell soonest and timid ones finest, so the purse is shared among gamblers of each
/// kind.
bool ConfidenceSequence::rules_out(double score, bool as_too_low) const {
  constexpr int kGamblers = 8;
  constexpr double kBoldest = 0.9;
  constexpr double kWinnings = 40;
  // The stake that the worst result would take a whole purse with.
  const double whole = as_too_low ? 1 / score : -1 / (1 - score);
  double purse = 0;
  for (int gambler = 0; gambler < kGamblers; ++gambler) {
    const double stake = std::ldexp(kBoldest * whole, -gambler);
    double growth = 0;
    for (const auto& [result, count] : counts_)
      growth += count * std::log1p(stake * (result - score));
    purse += std::exp(growth) / kGamblers;
  }
  return purse >= kWinnings;
}

Interval ConfidenceSequence::interval() const {
  double results = 0;
  double sum = 0;
  for (const auto& [result, count] : counts_) {
    results += count;
    sum += count * result;
  }
  if (results == 0) return {};
  const double mean = sum / results;
  return interval_around(
      mean, {0, 1}, [&](double score) { return score == mean || !rules_out(score, score < mean); });
}

}  // namespace vedette
