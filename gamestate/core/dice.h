// Dice: their exact totals, and their throwing die by die, by the program or by a player.
#pragma once

#include <absl/types/span.h>

#include <array>
#include <cstdint>
#include <functional>
#include <numeric>
#include <string>
#include <variant>
#include <vector>

#include "gamestate/core/game.h"
#include "gamestate/core/text.h"

namespace vedette {

/// What the six faces of a die read, in rising order.
using Die = std::array<int, 6>;

inline constexpr Die kD6{1, 2, 3, 4, 5, 6};

/// Element `n` is the number of ways in which `count` dice make `n`, with `extra` added and no
/// total below 0. Exact up to 24 dice.
inline std::vector<std::uint64_t> ways_to_total(const Die& die, int count, int extra = 0) {
  std::vector<std::uint64_t> ways{1};
  for (int thrown = 0; thrown < count; ++thrown) {
    std::vector<std::uint64_t> next(ways.size() + die.back());
    for (std::size_t total = 0; total < ways.size(); ++total) {
      for (const int face : die) next[total + face] += ways[total];
    }
    ways = std::move(next);
  }
  std::vector<std::uint64_t> totals(ways.size() + std::max(0, extra));
  for (int total = 0; total < std::ssize(ways); ++total)
    totals[std::max(0, total + extra)] += ways[total];
  return totals;
}

/// The same for dice that have been thrown.
inline int total_of(const std::vector<int>& faces, int extra) {
  return std::max(0, std::accumulate(faces.begin(), faces.end(), extra));
}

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

/// What a rule set throws its dice with. It writes a roll once, as a procedure that asks for dice
/// and returns the outcome, whether they come from a random stream or from a real table.
class Dice {
 public:
  explicit Dice(Random& random) : random_(&random) {}

  /// Runs `procedure` on the faces thrown so far, until it has its outcome or calls for more.
  static DiceReading read(absl::Span<const int> thrown,
                          const std::function<Action(Dice&)>& procedure);

  /// Each face is its index in the call.
  std::vector<int> faces_for(DiceCall call);
  /// "3d8 for PURPOSE". Each is from 1 to `sides`.
  std::vector<int> roll(int count, int sides, const std::string& purpose);
  int roll_one(int sides, const std::string& purpose) { return roll(1, sides, purpose).front(); }
  /// "2 dice for PURPOSE". Each is what its face reads.
  std::vector<int> roll(int count, absl::Span<const int> die, const std::string& purpose);

  void say(std::string sentence) { working_.push_back(std::move(sentence)); }
  /// What a random stream threw, and whatever was said of it.
  const std::vector<std::string>& working() const { return working_; }

 private:
  explicit Dice(absl::Span<const int> thrown) : thrown_(thrown) {}

  std::vector<int> readings(const std::string& prompt, int count, absl::Span<const int> die);

  Random* random_ = nullptr;
  absl::Span<const int> thrown_;
  std::vector<std::string> working_;
};

}  // namespace vedette
