// Plays many games with no one watching.
#pragma once

#include <functional>
#include <stdexcept>
#include <vector>

#include "libai/learning/tuning.h"
#include "libai/match/tally.h"

namespace vedette {

/// A player that is none of the library's own. Its spec gives only its name and its budget.
struct Guest {
  using Maker = std::function<std::unique_ptr<Player>(std::uint64_t seed)>;

  PlayerSpec spec;
  Maker make;
};

/// A guest throws this when it cannot give a legal decision, and loses the game.
struct Forfeit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Game `index` depends on the plan and on nothing else, so with node budgets any number of
/// threads gives the same games.
struct MatchPlan {
  /// Taken in turn.
  std::vector<std::shared_ptr<const Battle>> scenarios;
  PlayerSpec a;
  PlayerSpec b;
  /// Games come in pairs that start from the same dice, and `a` is blue in the first and red in
  /// the second. Otherwise `a` is always blue.
  bool paired = true;
  std::int64_t games = 0;
  std::uint64_t seed = 1;
  int threads = 1;
  /// Each plays in place of `a` or `b`, if it is set.
  Guest::Maker guest_a;
  Guest::Maker guest_b;
  /// For each scenario, the weights of `a` and of `b`, once they are tuned.
  std::vector<std::array<SharedWeights, 2>> tuned;

  /// Those that have `tune=N` learn each scenario by itself.
  absl::Status tune_players(const Effort& effort);

  /// Games of one group are not independent.
  std::int64_t group_of(std::int64_t index) const { return paired ? index / 2 : index; }
};

struct GameResult {
  std::int64_t index = 0;
  std::size_t scenario = 0;
  Side side_of_a = Side::blue;
  double blue_score = 0.5;
  int turns = 0;
  /// Or else the turns ran out.
  bool a_side_broke = false;
  /// Every decision and roll.
  std::vector<Action> actions;
  /// If the game was left unfinished: by whom, and why if that is known.
  std::optional<Side> forfeited_by;
  std::string excuse;

  double score_of_a() const { return score_for(side_of_a, blue_score); }
};

/// The sum of a match's games so far, for `a`.
struct MatchTally {
  void add(const MatchPlan& plan, const GameResult& game);
  double per_game(std::int64_t count) const {
    return static_cast<double>(count) / static_cast<double>(tally.games());
  }

  Tally tally;
  BySide<Tally> as;
  std::int64_t turns = 0;
  std::int64_t breaks = 0;
  /// By `a`, and by `b`.
  std::array<std::int64_t, 2> forfeits{};
};

/// Is shown each decision and roll before it is made.
using Spectator = std::function<void(const Battle&, const Verdict&)>;

GameResult play_game(const MatchPlan& plan, std::int64_t index, const Spectator& spectator = {});
/// The result that `play_game` gave, from its actions alone.
GameResult replay_game(const MatchPlan& plan, std::int64_t index, std::vector<Action> actions);

/// Hands over the results in order of index, one at a time, until `receive` returns false.
absl::Status play_match(const MatchPlan& plan,
                        const std::function<bool(const GameResult&)>& receive);

}  // namespace vedette
