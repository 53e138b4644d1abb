// Rolls as a player makes them at a table, die by die.
#pragma once

#include <absl/types/span.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gamestate/core/game.h"
#include "gamestate/core/text.h"

namespace vedette {

/// Dice of one kind, to be thrown together.
struct DiceCall {
  /// In the rulebook's terms: "2 dice for the 49th on c3, hitting on 4 or less".
  std::string prompt;
  int count = 1;
  /// What each face of such a die reads. All are equally likely, and some may read the same.
  std::vector<std::string> faces;
};

/// More dice to throw, or the outcome that those thrown so far amount to.
using DiceReading = std::variant<DiceCall, Action>;

/// "1 die", "2 dice".
inline std::string dice_text(int count) { return counted(count, "die", "dice"); }

/// "1 die for PURPOSE", "2 dice for PURPOSE".
inline std::string dice_for(int count, const std::string& purpose) {
  return dice_text(count) + " for " + purpose;
}

/// "1" to that number.
inline std::vector<std::string> numbered_faces(int sides) {
  std::vector<std::string> faces;
  for (int face = 1; face <= sides; ++face) faces.push_back(std::to_string(face));
  return faces;
}

/// Hands out, call by call, the faces that have been thrown. A face is its index in its call.
class DiceCup {
 public:
  explicit DiceCup(absl::Span<const int> thrown) : rest_(thrown) {}

  /// Nothing, if the call has yet to be answered.
  std::optional<absl::Span<const int>> take(const DiceCall& call) {
    if (rest_.size() < static_cast<std::size_t>(call.count)) return std::nullopt;
    const absl::Span<const int> faces = rest_.first(call.count);
    rest_.remove_prefix(call.count);
    return faces;
  }

 private:
  absl::Span<const int> rest_;
};

}  // namespace vedette
