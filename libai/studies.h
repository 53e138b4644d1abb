// Many games, from a position: tuning, rollouts, matches and balance studies. With budgets in
// nodes, the same seed gives the same figures on any number of threads. A player is named as on the
// command line.
#pragma once

#include <functional>
#include <stop_token>

#include "libai/position.h"
#include "libai/tuned_weights.h"

namespace vedette {

/// How many games to play, and how.
struct Schedule {
  std::int64_t games = 100;
  std::uint64_t seed = 1;
  int threads = 1;
  /// Lets another thread ask for the result of the games so far. It is an error if there are none.
  std::stop_token stop;
  /// Is told how many are done: from any of the threads, but from one at a time.
  std::function<void(std::int64_t games)> progress;
  /// In place of the shipped ones. In a match they are only for player `a`.
  std::optional<TunedWeights> weights;
};

/// The mean, with a draw as half and a graded win at its worth; and its 95% interval.
struct Score {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  double score = 0.5;
  double low = 0;
  double high = 1;
};

/// For player `a`.
struct MatchResult : Score {
  Score as_blue;
  Score as_red;
  double mean_turns = 0;
};

/// For blue. The score and its interval have the luck of the dice subtracted.
struct BalanceResult : Score {
  struct Warning {
    std::string kind;
    std::string text;
  };

  std::string verdict;
  std::vector<std::string> findings;
  std::vector<Warning> warnings;
  double mean_turns = 0;
  /// Only if the study's checks on the AI were run and passed. The first finding says which, and
  /// how large a misplay they could have missed.
  bool trusted = false;
};

/// Learns the battle from so many games of self-play, which start at that position. A few thousand
/// make a much better player of it. If it is stopped, it gives what it has learnt so far.
absl::StatusOr<TunedWeights> tune(const Position& position, const Schedule& schedule);

inline constexpr std::string_view kRolloutPlayer = "best:nodes=300";

/// Blue's score when that player has both sides from here to the end.
absl::StatusOr<Score> rollout(const Position& position, const Schedule& schedule = {},
                              std::string_view player = kRolloutPlayer);

/// As `vedette match`: in pairs of games on the same dice, with the sides swapped.
absl::StatusOr<MatchResult> match(const Position& position, std::string_view a, std::string_view b,
                                  const Schedule& schedule = {});

/// As `vedette balance --games`, whose player has 1,000 nodes unless it says otherwise. It first
/// tunes, unless it is given weights or `tune=0`. `quick` leaves out the further games that check
/// the AI and look for what breaks the battle.
absl::StatusOr<BalanceResult> balance(const Position& position, const Schedule& schedule = {},
                                      std::string_view player = "best", bool quick = false);

}  // namespace vedette
