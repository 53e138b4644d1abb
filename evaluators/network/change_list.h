#pragma once

#include <absl/types/span.h>

#include <utility>

#include "evaluators/network/shape.h"

namespace vedette::network {

/// Collects how one state's features differ from the last's.
class ChangeList {
 public:
  /// `most` is more changes than there can ever be at once.
  explicit ChangeList(std::size_t most = 0) : changes_(most) {}

  void clear() { count_ = 0; }
  absl::Span<const Change> changes() const { return {changes_.data(), count_}; }

  /// Whether a row has changed is hard to predict, so it is always written, and counted or not.
  void note(int piece, Row row, int sign, bool wanted = true) {
    changes_[count_] = {row, static_cast<std::uint8_t>(piece), static_cast<std::int8_t>(sign)};
    count_ += static_cast<int>(wanted) & static_cast<int>(row != 0);
  }

  /// Replaces a remembered row, and notes the difference.
  void revise(int piece, Row& row, Row fresh) {
    const Row old = std::exchange(row, fresh);
    note(piece, old, -1, old != fresh);
    note(piece, fresh, +1, old != fresh);
  }

  template <std::size_t Count>
  void revise(int piece, std::array<Row, Count>& rows, const std::array<Row, Count>& fresh) {
    for (std::size_t i = 0; i < Count; ++i) revise(piece, rows[i], fresh[i]);
  }

 private:
  std::vector<Change> changes_;
  std::size_t count_ = 0;
};

}  // namespace vedette::network
