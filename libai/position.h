#pragma once

#include <absl/status/statusor.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gamestate/battle/happening.h"
#include "gamestate/core/odds.h"
#include "gamestate/core/random.h"
#include "gamestate/core/side.h"
#include "libai/battlefield.h"

namespace vedette {

class Battle;
enum class Action : std::uint32_t;

/// One thing that a side may do.
struct Decision {
  /// The notation: "c2-c3/N".
  std::string text;
  /// "49th Foot on c2: advance to c3, face north".
  std::string sentence;
  /// In activation points.
  int cost = 0;
};

/// One way in which the dice may fall.
struct Chance {
  /// The notation: "points 5".
  std::string text;
  std::string sentence;
  double probability = 0;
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
  /// Empty unless dice are to be rolled.
  std::vector<Chance> outcomes() const;
  /// Blue's, once the game is over: 1, 0.5 or 0.
  std::optional<double> score() const;
  /// Whose move it is and for what, or how the battle ended.
  std::string headline() const;
  int turn() const;
  Battlefield scene() const;
  /// Equal for equal states of one scenario. It may change from one release to the next.
  std::uint64_t hash() const;
  /// Blue's chance of winning at a glance, with no search.
  double evaluate() const;
  /// Exact: of the fighting that an open decision leads to, of a shot ("c2xc4"), or of the combat
  /// on a cell ("d5").
  absl::StatusOr<Odds> odds(std::string_view what) const;
  /// The board, for a terminal.
  std::string diagram() const;
  /// A scenario file that reads back as this position.
  std::string to_toml() const;

  /// Makes a decision, or enters a roll, by its notation. An error changes nothing.
  absl::Status play(std::string_view text);
  /// The same for several in turn: all of them, or none.
  absl::Status play_all(const std::vector<std::string>& texts);
  /// Rolls until a side is to move or the game is over, and returns the rolls' notation.
  std::vector<std::string> roll(Random& dice);
  /// Skips to the giving of orders with these points, and starts the history there. Without a side,
  /// it is the active one's.
  absl::Status begin_orders(int points, std::optional<Side> side = std::nullopt);

  /// What the last playing or rolling did. Anything else that changes the position clears it.
  std::vector<Happening> events() const;
  /// The notation of every step so far. A step is one decision or one roll.
  std::vector<std::string> history() const;
  /// Takes back so many steps. An error changes nothing.
  absl::Status undo(int steps = 1);

  /// Internal: `Battle` may change from one release to the next.
  const Battle& battle() const { return *battle_; }
  explicit Position(std::shared_ptr<const Battle> battle);

 private:
  struct Past;

  void pass_to(std::unique_ptr<Battle> next, const std::vector<Action>& steps);

  std::shared_ptr<const Battle> battle_;
  std::shared_ptr<const Past> past_;
};

// Internal.
inline constexpr std::array<std::string_view, 4> kActorNames{"blue", "red", "dice", "nobody"};
/// Requires an open decision.
Decision described(const Battle& battle, Action action);

}  // namespace vedette
