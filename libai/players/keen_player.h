#pragma once

#include "evaluators/network/network_evaluator.h"
#include "libai/players/player.h"

namespace vedette {

/// Takes the keenness back out of the figures that a player reports.
template <network::HasKeenness F>
class KeenPlayer final : public Player {
 public:
  KeenPlayer(std::unique_ptr<Player> player, Side side) : player_(std::move(player)), side_(side) {}

  Verdict decide(const Battle& battle, const Budget& budget) override {
    Verdict verdict = player_->decide(battle, budget);
    if (verdict.exact && battle.moment().last_turn) return verdict;
    const auto& sized = static_cast<const BattleOf<typename F::Game>&>(battle);
    verdict.scale_odds(side_, portable_exp(-F::keenness(sized.game(), sized.state(), side_)));
    return verdict;
  }

  bool plans_ahead() const override { return player_->plans_ahead(); }

 private:
  std::unique_ptr<Player> player_;
  Side side_;
};

}  // namespace vedette
