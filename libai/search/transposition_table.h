#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "gamestate/core/game.h"

namespace vedette {

/// What expectimax has learnt of each state. A newcomer always takes the slot.
class TranspositionTable {
 public:
  struct Entry {
    std::uint64_t hash = 0;
    double low = 0;
    double high = 1;
    Action best{};
    std::uint16_t generation = 0;
    std::uint8_t depth = 0;
    /// No line below was cut short by depth, so the bounds hold for any deeper search too.
    bool complete = false;

    bool answers(int wanted) const { return wanted == depth || (complete && wanted > depth); }
  };

  explicit TranspositionTable(std::size_t bytes)
      : entries_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Entry), 1))) {}

  void clear() {
    if (++generation_ != 0) return;
    std::fill(entries_.begin(), entries_.end(), Entry{});
    generation_ = 1;
  }

  const Entry* find(std::uint64_t hash) const {
    const Entry& entry = entries_[hash & (entries_.size() - 1)];
    return entry.hash == hash && entry.generation == generation_ ? &entry : nullptr;
  }

  void store(Entry entry) {
    entry.generation = generation_;
    entries_[entry.hash & (entries_.size() - 1)] = entry;
  }

 private:
  std::vector<Entry> entries_;
  std::uint16_t generation_ = 1;
};

}  // namespace vedette
