// What happened in one game, as a designer would want it told.
#pragma once

#include "gamestate/battle/battle.h"
#include "libai/players/judge.h"

namespace vedette {

enum class Ending : std::uint8_t { blue_broke, red_broke, both_broke, mission, time };
inline constexpr std::array<std::string_view, 5> kEndingNames{"blue-broke", "red-broke",
                                                              "both-broke", "mission", "time"};

struct Story {
  struct Unit {
    int hits_given = 0;
    int hits_taken = 0;
    int orders = 0;
    bool lost = false;
    /// It stood on an objective, or left by an exit.
    bool scored = false;
  };
  struct Spot {
    Side side{};
    Square at;
  };

  /// Blue's.
  double score = 0.5;
  int turns = 0;
  Ending ending{};
  /// "on points", "by holding The ridge at the end".
  std::string decided;
  /// Who gave the first orders.
  std::optional<Side> first;
  /// Whether two enemies ever stood side by side.
  bool contact = false;
  /// In victory points, as they stood at the end of each turn.
  int lead_changes = 0;
  /// The most points by which the winner trailed while it was also likely to lose. A lead in points
  /// may be only on paper.
  int comeback = 0;
  /// From the end of this turn on, the result was never in much doubt.
  int settled = 0;
  EventSet happened = 0;
  BySide<int> points;
  BySide<int> losses;
  /// As in the chart.
  std::vector<Unit> units;
  /// Where each move ended, and where each unit was lost.
  std::vector<Spot> moves;
  std::vector<Spot> falls;
  /// Of the chart's objectives, at the end of each turn that was played.
  std::vector<std::vector<std::optional<Side>>> holders;

  bool a_side_broke() const { return ending < Ending::mission; }
};

/// Requires the actions of a whole game. Without a judge, no lead is counted as real.
Story story_of(const Battle& start, const std::vector<Action>& actions, Judge* judge = nullptr);

}  // namespace vedette
