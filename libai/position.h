#pragma once

#include <absl/status/statusor.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gamestate/core/random.h"
#include "gamestate/core/side.h"

namespace vedette {

class Battle;

/// One thing that a side may do.
struct Decision {
  /// The notation: "c2-c3/N".
  std::string text;
  /// "49th Foot on c2: advance to c3, face north".
  std::string sentence;
  /// In activation points.
  int cost = 0;
};

/// A game as it stands, under any rule set. Copies are independent, and cheap.
class Position {
 public:
  /// From a scenario file, or a built-in scenario by name.
  static absl::StatusOr<Position> load(const std::string& name_or_path);
  /// From the text of a scenario file. `origin` names it in error messages.
  static absl::StatusOr<Position> parse(std::string_view text, std::string_view origin = "text");

  Actor actor() const;
  /// Empty unless a side is to move.
  std::vector<Decision> decisions() const;
  /// Blue's, once the game is over: 1, 0.5 or 0.
  std::optional<double> score() const;
  /// The board, for a terminal.
  std::string diagram() const;
  /// A scenario file that reads back as this position.
  std::string to_toml() const;

  /// Makes a decision, or enters a roll, by its notation. An error changes nothing.
  absl::Status play(std::string_view text);
  /// Rolls until a side is to move or the game is over, and returns the rolls' notation.
  std::vector<std::string> roll(Random& dice);
  /// Skips to the giving of orders with these points. Without a side, it is the active one's.
  absl::Status begin_orders(int points, std::optional<Side> side = std::nullopt);

  /// Internal: `Battle` may change from one release to the next.
  const Battle& battle() const { return *battle_; }

 private:
  explicit Position(std::shared_ptr<const Battle> battle) : battle_(std::move(battle)) {}

  std::shared_ptr<const Battle> battle_;
};

}  // namespace vedette
