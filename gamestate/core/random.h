// The one source of chance, which gives the same numbers on every machine.
#pragma once

#include <cstdint>

namespace vedette {

/// SplitMix64's finaliser: a bijection in which each input bit stirs every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// The seed of the stream numbered `index` under `seed`.
constexpr std::uint64_t substream(std::uint64_t seed, std::uint64_t index) {
  return scramble(scramble(seed + 1) + index);
}

/// SplitMix64 (Steele, Lea and Flood). Saved seeds depend on every bit of it, which is why no
/// standard distribution is used: those differ from one build to the next.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : counter_(seed) {}

  /// The next 64 of the stream.
  constexpr std::uint64_t bits() { return scramble(counter_ += 0x9e3779b97f4a7c15); }

  /// Exactly uniform on [0, bound), by Lemire's multiply-and-reject. Requires `bound > 0`.
  template <class Integer>
  constexpr Integer below(Integer bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    while (true) {
      const __uint128_t product = __uint128_t{bits()} * range;
      const auto low = static_cast<std::uint64_t>(product);
      if (low >= range || low >= (0 - range) % range) return static_cast<Integer>(product >> 64);
    }
  }

  /// Both ends are included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  /// Uniform on [0, 1).
  constexpr double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  /// True with that probability.
  constexpr bool chance(double probability) { return fraction() < probability; }

  /// Uniform over the list, which must not be empty.
  template <class List>
  constexpr const auto& pick(const List& list) {
    return list[below(list.size())];
  }

 private:
  std::uint64_t counter_;
};

}  // namespace vedette
