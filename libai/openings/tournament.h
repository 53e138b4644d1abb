// Ranks candidates by playing each out many times, on common dice and with the luck subtracted.
#pragma once

#include "libai/openings/candidates.h"
#include "libai/study/game_source.h"

namespace vedette {

struct Ranked {
  Candidate candidate;
  /// For the side, on fresh dice.
  Estimate score;
  /// The leader's score less this one's, game by game.
  Estimate gap{0, 0, 0};
  /// The other ideas whose best openings cannot be told from it.
  std::set<std::string> level_with;

  /// It cannot be told apart from the leader, or is the leader.
  bool ties() const { return gap.covers(0); }
};

/// The openings that are about the same thing. It is judged by the best of them.
struct Idea {
  std::string name;
  /// Places in the standings, best first.
  std::vector<std::size_t> openings;
};

struct Standings {
  /// Best first.
  std::vector<Ranked> ranked;
  /// How many were in the race, and how many fresh games each finalist had.
  std::size_t entered = 0;
  std::int64_t games = 0;
  /// The fresh score of the race's winner. The top score is the best of several, and so a little
  /// flattered; this one was picked before its dice were thrown.
  Estimate value;

  /// Best first.
  std::vector<Idea> ideas() const;
};

struct Tournament {
  /// It names the dice and the series, so no two in a study may share one.
  std::string title;
  Side side{};
  /// Plays a game out; its score and luck are blue's.
  std::function<Trial(const Candidate&, std::int64_t game, std::uint64_t seed)> play;
  std::size_t finalists = 10;
  std::uint64_t seed = 1;
  /// Of the final. A precision applies to the leader's score.
  Extent extent;
  /// The games are cut short and judged, so no result is far from the rest.
  bool truncated = false;

  /// A race drops losers round by round. The finalists, and every candidate that the user tried,
  /// are then scored afresh.
  absl::StatusOr<Standings> hold(GameSource& source,
                                 const std::vector<Candidate>& candidates) const;
};

}  // namespace vedette
