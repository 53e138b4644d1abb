#pragma once

#include "gamestate/battle/battle.h"
#include "libai/search/budget.h"

namespace vedette {

/// Makes one side's decisions in one game. It is made for a battle, must not outlive that battle,
/// and is given only the positions that follow from it. It never sees the game's dice.
class Player {
 public:
  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  /// Requires a decision. `budget` is for this decision, or for all of the orders that are left
  /// if the player `plans_ahead`.
  virtual Verdict decide(const Battle& battle, const Budget& budget) = 0;

  /// Whether it settles a whole turn's orders when asked for the first.
  virtual bool plans_ahead() const { return false; }
};

/// A strategy has `Verdict decide(const State&, const Budget&)`. This makes a Player of one.
template <Game G, class Strategy>
class PlayerOf final : public Player {
 public:
  template <class... Args>
  explicit PlayerOf(Args&&... args) : strategy_(std::forward<Args>(args)...) {}

  Verdict decide(const Battle& battle, const Budget& budget) override {
    const auto& own = static_cast<const BattleOf<G>&>(battle);
    if constexpr (requires { strategy_.remember(own.tracks()); }) strategy_.remember(own.tracks());
    return strategy_.decide(own.state(), budget);
  }

  bool plans_ahead() const override {
    return requires { Strategy::kPlansAhead; };
  }

 private:
  Strategy strategy_;
};

}  // namespace vedette
