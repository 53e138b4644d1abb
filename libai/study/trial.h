// One game of a study.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "libai/advice/likeliest_line.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "libai/study/estimate.h"

namespace vedette {

/// A turn, for a player that has no budget of its own.
inline constexpr std::int64_t kStudyNodes = 1000;

/// What every study is told.
struct Setting {
  std::shared_ptr<const Battle> battle;
  PlayerSpec player;
  std::uint64_t seed = 1;
  Extent extent;
  /// Rises each time that the player learns from an attack on it.
  int round = 1;

  /// For a series of this player's games.
  std::string named(const std::string& series) const {
    return round == 1 ? series : series + ", round " + std::to_string(round);
  }
};

struct Trial {
  /// Blue's.
  double score = 0.5;
  /// What the rolls gave blue beyond their means...
  double luck = 0;
  /// ...and the part of it that came before the first orders of the battle.
  double early_luck = 0;
  /// Every decision and roll, if they were asked for.
  std::vector<Action> actions;
};

struct TrialPlan {
  BySide<const PlayerSpec*> players;
  BySide<Steering> steering;
  bool keeps_actions = false;
  /// A game that goes on beyond it is stopped, and the judge gives the score.
  int last_turn = INT32_MAX;
};

/// Games with one seed share their dice: the nth roll of a segment is made from the same number,
/// so a longer fight in one game does not shift the rolls of the turns after it.
Trial play_trial(const Battle& start, const TrialPlan& plan, std::uint64_t seed);

/// "best:nodes=1000 (tuned on 4000 games)", fit to print.
std::string describe(const PlayerSpec& player);

/// Sets of dice with different names are independent.
std::uint64_t seed_of_game(std::uint64_t seed, std::string_view dice, std::int64_t game);

/// Changes if the rules, the codes of their actions or the player's network do. Games that were
/// kept under another mark cannot be mixed with new ones.
std::uint64_t engine_mark(const Battle& start, const PlayerSpec& player);

}  // namespace vedette
