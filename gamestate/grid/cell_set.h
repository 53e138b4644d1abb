#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace vedette {

/// A place on a grid, numbered by that grid.
enum class Cell : std::uint16_t {};

constexpr int index_of(Cell cell) { return static_cast<int>(cell); }

/// A bitboard. With one word it compiles to plain 64-bit arithmetic.
template <int Words>
struct CellSet {
  std::array<std::uint64_t, Words> words{};

  static constexpr CellSet of(Cell cell) {
    CellSet set;
    set.add(cell);
    return set;
  }

  constexpr void add(Cell cell) { words[word_of(cell)] |= bit_of(cell); }
  constexpr void add(Cell cell, bool wanted) {
    words[word_of(cell)] |= static_cast<std::uint64_t>(wanted) << (index_of(cell) & 63);
  }
  constexpr void remove(Cell cell) { words[word_of(cell)] &= ~bit_of(cell); }
  constexpr bool has(Cell cell) const { return (words[word_of(cell)] & bit_of(cell)) != 0; }

  constexpr bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) all |= word;
    return all != 0;
  }

  constexpr int size() const {
    int count = 0;
    for (const std::uint64_t word : words) count += std::popcount(word);
    return count;
  }

  /// Requires `any()`.
  constexpr Cell first() const { return *begin(); }

  /// Requires `n < size()`.
  constexpr Cell nth(int n) const {
    int word = 0;
    while (word + 1 < Words && n >= std::popcount(words[word])) n -= std::popcount(words[word++]);
    // A search by halves, with no branch to mispredict.
    int bit = 0;
    for (int half = 32; half > 0; half /= 2) {
      const std::uint64_t lower = words[word] & ((std::uint64_t{1} << (bit + half)) - 1);
      bit += half & -static_cast<int>(std::popcount(lower) <= n);
    }
    return static_cast<Cell>(word * 64 + bit);
  }

  constexpr CellSet& operator|=(const CellSet& other) {
    for (int i = 0; i < Words; ++i) words[i] |= other.words[i];
    return *this;
  }
  constexpr CellSet& operator&=(const CellSet& other) {
    for (int i = 0; i < Words; ++i) words[i] &= other.words[i];
    return *this;
  }
  constexpr CellSet& operator-=(const CellSet& other) {
    for (int i = 0; i < Words; ++i) words[i] &= ~other.words[i];
    return *this;
  }
  friend constexpr CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
  friend constexpr CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
  friend constexpr CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }
  /// The cells that are in one and not the other.
  friend constexpr CellSet operator^(const CellSet& a, const CellSet& b) {
    return (a | b) - (a & b);
  }
  bool operator==(const CellSet&) const = default;

  struct End {};

  /// Visits the cells in rising order. The set must outlive it, unchanged.
  class Iterator {
   public:
    constexpr explicit Iterator(const CellSet& set) : set_(&set), rest_(set.words[0]) { seek(); }
    constexpr Cell operator*() const {
      return static_cast<Cell>(word_ * 64 + std::countr_zero(rest_));
    }
    constexpr void operator++() {
      rest_ &= rest_ - 1;
      seek();
    }
    constexpr bool operator==(End /*end*/) const { return rest_ == 0; }

   private:
    constexpr void seek() {
      if constexpr (Words > 1) {
        while (rest_ == 0 && word_ + 1 < Words) rest_ = set_->words[++word_];
      }
    }

    const CellSet* set_;
    std::uint64_t rest_;
    int word_ = 0;
  };

  constexpr Iterator begin() const { return Iterator(*this); }
  constexpr End end() const { return {}; }

 private:
  static constexpr int word_of(Cell cell) { return Words == 1 ? 0 : index_of(cell) / 64; }
  static constexpr std::uint64_t bit_of(Cell cell) {
    return std::uint64_t{1} << (index_of(cell) & 63);
  }
};

}  // namespace vedette
