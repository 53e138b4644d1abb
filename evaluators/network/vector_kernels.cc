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

constexpr hn::CappedTag<std::int16_t, kWidthStep> kShorts;
constexpr hn::RepartitionToWide<decltype(kShorts)> kInts;
constexpr int kStep = hn::MaxLanes(kShorts);
using Shorts = hn::Vec<decltype(kShorts)>;

HWY_INLINE Shorts load(const std::int16_t* numbers) { return hn::Load(kShorts, numbers); }

HWY_INLINE Shorts clipped(const std::int16_t* numbers) {
  return hn::Min(hn::Max(load(numbers), hn::Zero(kShorts)), hn::Set(kShorts, kCeiling));
}

/// The widest vectors are halved first, since GCC sums their lanes in integers that must not wrap.
template <class Tag>
HWY_INLINE std::int32_t sum_of(Tag tag, hn::Vec<Tag> lanes) {
  if constexpr (hn::MaxLanes(Tag()) > 8) {
    const hn::Half<Tag> half;
    return sum_of(half, hn::Add(hn::LowerHalf(half, lanes), hn::UpperHalf(half, lanes)));
  } else {
    return hn::GetLane(hn::SumOfLanes(tag, lanes));
  }
}

/// A running sum of products.
struct Products {
  HWY_INLINE Products() : even(hn::Zero(kInts)), odd(hn::Zero(kInts)) {}
  HWY_INLINE void add(Shorts a, Shorts b) {
    even = hn::ReorderWidenMulAccumulate(kInts, a, b, even, odd);
  }
  HWY_INLINE std::int32_t total() const { return sum_of(kInts, hn::Add(even, odd)); }

  hn::Vec<decltype(kInts)> even;
  hn::Vec<decltype(kInts)> odd;
};

void update(const Weights& weights, absl::Span<const Change> changes, Pieces& pieces) {
  const int width = pieces.width();
  const std::int16_t* const rows = weights.pieces[0];
  std::int16_t* const first = pieces[0];
  for (const Change change : changes) {
    const Shorts sign = hn::Set(kShorts, change.sign);
    const std::int16_t* const row = rows + change.row * width;
    std::int16_t* const piece = first + change.piece * width;
    for (int i = 0; i < width; i += kStep)
      hn::Store(hn::Add(load(piece + i), hn::Mul(sign, load(row + i))), kShorts, piece + i);
  }
}

void project(const Weights& weights, const Pieces& pieces, Lineup lineup, HiddenSums& sums) {
  const int width = pieces.width();
  Shorts pools[kPools * kMostWidth / kStep];
  int vectors = 0;
  for (const auto& [first, last] : pools_of(lineup)) {
    for (int i = 0; i < width; i += kStep) {
      Shorts sum = hn::Zero(kShorts);
      for (int piece = first; piece < last; ++piece) sum = hn::Add(sum, clipped(pieces[piece] + i));
      pools[vectors++] = sum;
    }
  }
  const std::int16_t* row = weights.hidden[0];
  for (int unit = 0, units = weights.shape.hidden; unit < units; ++unit) {
    Products products;
    for (int v = 0; v < vectors; ++v, row += kStep) products.add(pools[v], load(row));
    sums[unit] = products.total();
  }
}

void rate(const Weights& weights, const Pieces& pieces, absl::Span<const OrderRows> orders,
          std::int32_t* sums) {
  const int width = pieces.width();
  const std::int16_t* const rows = weights.orders[0];
  const std::int16_t* const first = pieces[0];
  for (const OrderRows& order : orders) {
    Products products;
    for (int i = 0; i < width; i += kStep) {
      Shorts weight = hn::Zero(kShorts);
      for (const Row row : order.rows) weight = hn::Add(weight, load(rows + row * width + i));
      products.add(weight, clipped(first + order.piece * width + i));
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
