// The way from the start of a battle to a side's first orders, under any rule set.
#pragma once

#include "libai/study/trial.h"

namespace vedette {

/// A line of play in which every roll gives its likeliest result and the AI makes every decision.
/// The AI has a seed and a budget of its own, so that studies with any seed assume the same.
struct Prelude {
  std::shared_ptr<const Battle> position;
  /// In notation.
  std::vector<std::string> steps;
  std::vector<Action> actions;
  /// That the shots and fights on the way fall just so.
  double chance = 1;
  /// This side takes none of its shots.
  std::optional<Side> holding_fire;

  void play(Action action);
  /// Until `stop` says so, or the game ends.
  void play_until(const std::function<bool(const Battle&)>& stop);
};

/// The AI that makes a prelude's decisions, as one side's adviser.
Commander adviser_for(const Battle& battle, Side side, std::int64_t nodes = 20'000,
                      Style style = Style::balanced, const SharedWeights& weights = nullptr);

/// The side that is giving orders in the battle proper, or whose activation dice are next.
std::optional<Side> next_to_order(const Battle& battle);

/// Whether the roll that is to be made can hurt anybody.
bool is_fighting(const Battle& battle);
bool is_deploying(const Battle& battle, Side side);
/// Or until the first orders, if the side has no deployment to make.
Prelude until_deployment(Prelude prelude, Side side);

/// Whether a side is choosing its shots, and may pass.
bool is_shooting(const Battle& battle);

/// The rest of the orders that the side to move is giving, as `adviser` would give them.
std::vector<Action> orders_from(const Battle& position, Commander adviser);

/// A side is about to give its first orders.
struct Situation {
  Prelude prelude;
  bool first = true;
  /// Its activation roll, if the rules have one.
  std::optional<int> points;
  /// Of going first or second, and of that roll.
  double probability = 1;
};

/// Every way for the side to come to its first orders: going first, and then going second, with
/// each activation roll in turn.
std::vector<Situation> situations_of(const Prelude& start, Side side);

}  // namespace vedette
