// The front door of the library.
#pragma once

#include <functional>

#include "libai/limits.h"
#include "libai/position.h"
#include "libai/tuned_weights.h"

namespace vedette {

/// Another turn of orders, or as much of one as the search looked at.
struct Alternative {
  std::vector<std::string> orders;
  double win_probability = 0.5;
};

struct Advice {
  Side side = Side::blue;
  /// To be played in turn. In the orders phase the last is `end`; at any other time there is one.
  std::vector<Decision> orders;
  /// For each order, what it achieves: "takes the 49th in the flank: 62% to destroy it".
  std::vector<std::string> reasons;
  /// For `side`, with a draw as half a win.
  double win_probability = 0.5;
  /// The runners-up, best first. They were looked at less closely, so one may show a higher figure.
  std::vector<Alternative> alternatives;
  std::int64_t nodes = 0;
  /// The longest line searched, in decisions.
  int depth = 0;
  double seconds = 0;
  /// What the orders are for, in a sentence: "Hold the ridge with the foot, and draw the guns
  /// back."
  std::string plan;
  /// The play that it expects, in notation: these orders, and on through the enemy's next, with the
  /// likeliest dice. What follows the orders has had only a glance.
  std::vector<std::string> line;
};

inline constexpr int kMostLines = 50;

/// All that `analyse` can be asked.
struct Question {
  Limits limits;
  /// As on the command line. Its options override `limits`.
  std::string player = "best";
  /// Each is an order, or a cell for any order to the unit there. With `only`, it gives at least
  /// one of those and no other, and then ends its orders. Both need `best` or one of the levels.
  std::vector<std::string> only;
  std::vector<std::string> avoid;
  /// How many turns of orders to report at most, the best included.
  int lines = 4;
  /// Is told now and then, on the calling thread, what it would advise so far.
  std::function<void(const Advice&)> progress;
  /// In place of the shipped ones.
  std::optional<TunedWeights> weights;
};

/// The best orders for the side to move, or its best answer to whatever else it has to decide.
/// `player` is as on the command line, and its options override `limits`. It is an error if dice
/// are to be rolled or the game is over. Any number of threads may call this at once.
absl::StatusOr<Advice> best_orders(const Position& position, const Limits& limits = {},
                                   std::string_view player = "best");

/// The same, with more say in the question.
absl::StatusOr<Advice> analyse(const Position& position, const Question& question);

}  // namespace vedette
