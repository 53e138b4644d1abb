#pragma once

#include "evaluators/network_evaluator.h"
#include "libai/players/player.h"

namespace vedette {

/// Turns the values that a search plays for into chances of winning.
template <network::Features F>
class NetworkPlayer final : public Player {
 public:
  NetworkPlayer(std::unique_ptr<Player> search, const typename F::Game& game,
                std::shared_ptr<const network::Weights> weights)
      : search_(std::move(search)), network_(game, std::move(weights)) {}

  Verdict decide(const Battle& battle, const Budget& budget) override {
    const auto& state = static_cast<const BattleOf<typename F::Game>&>(battle).state();
    Budget own = budget;
    Inquiry inquiry;
    if (budget.inquiry != nullptr && budget.inquiry->report) {
      own.inquiry = &(inquiry = *budget.inquiry);
      inquiry.report = [&](const Line& leader, std::int64_t nodes) {
        network_.prepare(state);
        budget.inquiry->report({leader.actions, network_.chance_in(leader.value)}, nodes);
      };
    }
    Verdict verdict = search_->decide(battle, own);
    network_.prepare(state);
    verdict.restate([&](double value) { return network_.chance_in(value); });
    return verdict;
  }

  bool plans_ahead() const override { return search_->plans_ahead(); }

 private:
  std::unique_ptr<Player> search_;
  network::NetworkEvaluator<F> network_;
};

}  // namespace vedette
