#pragma once

#include <absl/status/statusor.h>

#include <array>
#include <string>
#include <string_view>

#include "evaluators/network/weights.h"
#include "libai/limits.h"

namespace vedette {

class Book;

enum class PlayerKind : std::uint8_t {
  random,
  script,
  greedy,
  uct,
  oep,
  sit,
  march,
  seeded_oep,
  puct,
  expectimax,
  mcts,
  recruit,
  regular,
  veteran,
  marshal,
  best
};
inline constexpr std::array<std::string_view, 16> kPlayerNames{
    "random", "script",     "greedy", "uct",     "oep",     "sit",     "march",   "seeded-oep",
    "puct",   "expectimax", "mcts",   "recruit", "regular", "veteran", "marshal", "best"};

constexpr bool is_baseline(PlayerKind kind) { return kind <= PlayerKind::puct; }

enum class Style : std::uint8_t { cautious, balanced, rash };
inline constexpr std::array<std::string_view, 3> kStyleNames{"cautious", "balanced", "rash"};

inline constexpr std::int64_t kMostGamesToTune = 100'000'000;

/// A player and its budget for a turn, such as "mcts:time=100ms,threads=2".
struct PlayerSpec {
  std::string text;
  PlayerKind kind = PlayerKind::best;
  /// It always has a time or a number of nodes.
  Limits limits;
  Style style = Style::balanced;
  /// Without one, it follows that of its weights.
  std::optional<mission::Intent> intent;
  std::string weights_file;
  /// See `equip`.
  std::shared_ptr<const network::Weights> weights;
  /// The games of self-play from which it first learns the battle in hand.
  std::optional<std::int64_t> tune;
  std::string book_file;
  std::shared_ptr<const Book> book;

  bool names_a_file() const { return !weights_file.empty() || !book_file.empty(); }
};

/// The options in `text` override `defaults`; a time or nodes there replaces both of theirs.
absl::StatusOr<PlayerSpec> parse_player(std::string_view text, const Limits& defaults = {});

}  // namespace vedette
