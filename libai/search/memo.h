#pragma once

#include <cstdint>
#include <vector>

namespace vedette {

/// Remembers answers by the hash of their state. A newcomer always takes the slot.
template <class Answer>
class Memo {
 public:
  /// Requires a power of two. It takes no memory until it is first asked.
  explicit Memo(std::size_t slots) : size_(slots) {}

  Answer recall(std::uint64_t hash, auto&& work_out) {
    if (slots_.empty()) slots_.resize(size_);
    Slot& slot = slots_[hash & (size_ - 1)];
    // The slot already tells the lowest bit, so that bit can say that it is filled.
    const std::uint64_t mark = hash | 1;
    if (slot.mark != mark) slot = {mark, work_out()};
    return slot.answer;
  }

  void clear() { slots_.clear(); }

 private:
  struct Slot {
    std::uint64_t mark = 0;
    Answer answer{};
  };

  std::size_t size_;
  std::vector<Slot> slots_;
};

}  // namespace vedette
