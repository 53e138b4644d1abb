#include "evaluators/network/kernels.h"

namespace vedette::network {
namespace {

int clipped(std::int16_t number) { return std::clamp<int>(number, 0, kCeiling); }

void update(const Weights& weights, absl::Span<const Change> changes, Pieces& pieces) {
  for (const Change change : changes) {
    const std::int16_t* const row = weights.pieces[change.row];
    for (int i = 0; i < pieces.width(); ++i) pieces[change.piece][i] += change.sign * row[i];
  }
}

void project(const Weights& weights, const Pieces& pieces, Lineup lineup, HiddenSums& sums) {
  std::array<std::array<std::int16_t, kMostWidth>, kPools> pools{};
  int pool = 0;
  for (const auto& [first, last] : pools_of(lineup)) {
    for (int piece = first; piece < last; ++piece) {
      for (int i = 0; i < pieces.width(); ++i) pools[pool][i] += clipped(pieces[piece][i]);
    }
    ++pool;
  }
  for (int unit = 0; unit < weights.shape.hidden; ++unit) {
    std::uint32_t sum = 0;
    for (pool = 0; pool < kPools; ++pool) {
      const std::int16_t* const row = weights.hidden[unit * kPools + pool];
      for (int i = 0; i < pieces.width(); ++i) sum += pools[pool][i] * row[i];
    }
    sums[unit] = static_cast<std::int32_t>(sum);
  }
}

void rate(const Weights& weights, const Pieces& pieces, absl::Span<const OrderRows> orders,
          std::int32_t* sums) {
  for (const OrderRows& order : orders) {
    std::uint32_t sum = 0;
    for (int i = 0; i < pieces.width(); ++i) {
      std::int16_t weight = 0;
      for (const Row row : order.rows) weight += weights.orders[row][i];
      sum += weight * clipped(pieces[order.piece][i]);
    }
    *sums++ = static_cast<std::int32_t>(sum);
  }
}

}  // namespace

Kernels scalar_kernels() { return {update, project, rate}; }

}  // namespace vedette::network
