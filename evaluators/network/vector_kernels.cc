// Highway compiles this file once for each instruction set.
// Vectors of SVE cannot be kept in an array, even at a fixed size, and its processors all have
// NEON.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "evaluators/network/vector_kernels.cc"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

#include "evaluators/network/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace vedette::network::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_HAVE_SCALABLE

// These targets have no vectors that can be kept in an array.
Kernels kernels() { return scalar_kernels(); }

#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, kWidth> kShorts;
constexpr hn::RepartitionToWide<decltype(kShorts)> kInts;
constexpr int kStep = hn::MaxLanes(kShorts);
constexpr int kVectors = kWidth / kStep;
using Shorts = hn::Vec<decltype(kShorts)>;

HWY_INLINE Shorts load(const Lanes& lanes, int vector) {
  return hn::Load(kShorts, lanes.data() + vector * kStep);
}

HWY_INLINE Shorts clipped(const Lanes& lanes, int vector) {
  return hn::Min(hn::Max(load(lanes, vector), hn::Zero(kShorts)), hn::Set(kShorts, kCeiling));
}

/// A running sum of products.
struct Products {
  HWY_INLINE Products() : even(hn::Zero(kInts)), odd(hn::Zero(kInts)) {}
  HWY_INLINE void add(Shorts a, Shorts b) {
    even = hn::ReorderWidenMulAccumulate(kInts, a, b, even, odd);
  }
  HWY_INLINE std::int32_t total() const {
    return hn::GetLane(hn::SumOfLanes(kInts, hn::Add(even, odd)));
  }

  hn::Vec<decltype(kInts)> even;
  hn::Vec<decltype(kInts)> odd;
};

void update(const Weights& weights, absl::Span<const Change> changes, Lanes* pieces) {
  const Lanes* const rows = weights.pieces.data();
  for (const Change change : changes) {
    const Shorts sign = hn::Set(kShorts, change.sign);
    Lanes& piece = pieces[change.piece];
    for (int v = 0; v < kVectors; ++v) {
      const Shorts sum = hn::Add(load(piece, v), hn::Mul(sign, load(rows[change.row], v)));
      hn::Store(sum, kShorts, piece.data() + v * kStep);
    }
  }
}

void project(const Weights& weights, const Lanes* pieces, Lineup lineup, HiddenSums& sums) {
  Shorts pools[kPools][kVectors];
  const auto ranges = pools_of(lineup);
  for (int pool = 0; pool < kPools; ++pool) {
    for (Shorts& sum : pools[pool]) sum = hn::Zero(kShorts);
    for (int piece = ranges[pool].first; piece < ranges[pool].second; ++piece) {
      for (int v = 0; v < kVectors; ++v) {
        pools[pool][v] = hn::Add(pools[pool][v], clipped(pieces[piece], v));
      }
    }
  }
  const Lanes* row = weights.hidden.data();
  for (std::int32_t& sum : sums) {
    Products products;
    for (int pool = 0; pool < kPools; ++pool, ++row) {
      for (int v = 0; v < kVectors; ++v) products.add(pools[pool][v], load(*row, v));
    }
    sum = products.total();
  }
}

void rate(const Weights& weights, const Lanes* pieces, absl::Span<const OrderRows> orders,
          std::int32_t* sums) {
  const Lanes* const rows = weights.orders.data();
  for (const OrderRows& order : orders) {
    Products products;
    for (int v = 0; v < kVectors; ++v) {
      Shorts weight = hn::Zero(kShorts);
      for (const Row row : order.rows) weight = hn::Add(weight, load(rows[row], v));
      products.add(weight, clipped(pieces[order.piece], v));
    }
    *sums++ = products.total();
  }
}

Kernels kernels() { return {update, project, rate}; }

#endif

}  // namespace vedette::network::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vedette::network {

HWY_EXPORT(kernels);

Kernels vector_kernels() { return HWY_DYNAMIC_DISPATCH(kernels)(); }

}  // namespace vedette::network
#endif
