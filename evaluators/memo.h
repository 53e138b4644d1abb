#pragma once

#include <cstdint>
#include <vector>

#include "gamestate/core/random.h"

namespace vedette {

/// Remembers answers by the hash of their state. A newcomer always takes the slot.
template <class Answer>
class Memo {
 public:
  /// Requires a power of two. It takes no memory until it is first asked.
  explicit Memo(std::size_t slots) : size_(slots) {}

  /// It is good until the next call.
  const Answer& recall(std::uint64_t hash, auto&& work_out) {
    if (slots_.empty()) slots_.resize(size_);
    hash ^= salt_;
    Slot& slot = slots_[hash & (size_ - 1)];
    // The slot already tells the lowest bit, so that bit can say that it is filled.
    const std::uint64_t mark = hash | 1;
    if (slot.mark != mark) slot = {mark, work_out()};
    return slot.answer;
  }

  /// It touches no slot, since a short search would take longer to wipe them than to fill them.
  void forget() { salt_ = scramble(salt_ + 1); }

 private:
  struct Slot {
    std::uint64_t mark = 0;
    Answer answer{};
  };

  std::size_t size_;
  std::uint64_t salt_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace vedette
