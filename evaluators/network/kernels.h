// The network's arithmetic. It is all in integers, which wrap, so every instruction set gives the
// same bits and no weights file can cause an overflow fault.
#pragma once

#include "evaluators/network/weights.h"

namespace vedette::network {

using HiddenSums = std::array<std::int32_t, kMostHidden>;
/// The numbers of each piece.
using Pieces = Matrix<std::int16_t>;

struct Kernels {
  /// Adds or subtracts each change's row.
  void (*update)(const Weights& weights, absl::Span<const Change> changes, Pieces& pieces);
  /// Clips and pools the pieces, and multiplies them into the hidden layer.
  void (*project)(const Weights& weights, const Pieces& pieces, Lineup lineup, HiddenSums& sums);
  /// For each order, the sum of its rows times its clipped piece.
  void (*rate)(const Weights& weights, const Pieces& pieces, absl::Span<const OrderRows> orders,
               std::int32_t* sums);
};

/// For the best instruction set that this processor has.
Kernels vector_kernels();
/// The plain statement of the same arithmetic, against which the others are tested.
Kernels scalar_kernels();

/// The pieces `[first, last)` of each pool.
inline std::array<std::pair<int, int>, kPools> pools_of(Lineup lineup) {
  const auto of_side = [&](Side side) {
    return std::pair(lineup.first_of(side), lineup.first_of(side) + lineup.pieces[side]);
  };
  return {of_side(lineup.active), of_side(enemy_of(lineup.active)),
          std::pair(lineup.situation(), lineup.situation() + 1)};
}

}  // namespace vedette::network
