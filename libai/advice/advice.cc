#include "libai/advice/advice.h"

#include "gamestate/battle/look_ahead.h"
#include "libai/advice/explanation.h"
#include "libai/advice/likeliest_line.h"
#include "libai/rules/equipment.h"

namespace vedette {
namespace {

/// For the players that choose without forming an opinion.
double second_opinion(const Battle& battle) {
  const PlayerSpec greedy{.kind = PlayerKind::greedy, .limits = {.nodes = 1}};
  return commander_for(battle, greedy, side_of(battle.actor()), Commander::Scope::one_question)
      .decide(battle)
      .value.value();
}

/// Plays on until the enemy has given orders and this side is to give its next.
std::vector<Action> expected_line(const Battle& start, std::vector<Action> line,
                                  const SharedWeights& weights) {
  bool answered = false;
  const auto goes_on = [&](const Battle& battle) {
    const Moment moment = battle.moment();
    const bool is_ours = battle.actor() == start.actor();
    answered = answered || (moment.ordering && !is_ours);
    return moment.turn <= start.moment().turn + 1 && !(answered && moment.ordering && is_ours);
  };
  return likeliest_line(start, std::move(line),
                        {.limits = {.nodes = kNodesOfAGlance}, .weights = weights}, goes_on);
}

}  // namespace

Advice spelt_out(const Battle& battle, const std::vector<Action>& decisions) {
  Explanation explanation = explain(battle, decisions);
  Advice advice{.side = side_of(battle.actor()),
                .reasons = std::move(explanation.reasons),
                .plan = std::move(explanation.plan)};
  const std::unique_ptr<Battle> ahead = battle.clone();
  for (const Action action : decisions) {
    advice.orders.push_back(described(*ahead, action));
    ahead->apply(action);
  }
  return advice;
}

Advice advice_from(const Battle& battle, const std::vector<Action>& orders, const Verdict& verdict,
                   int lines, const SharedWeights& weights) {
  Advice advice = spelt_out(battle, orders);
  advice.win_probability =
      score_for(advice.side, verdict.value ? *verdict.value : second_opinion(battle));
  for (const Line& line : verdict.runners_up) {
    if (std::ssize(advice.alternatives) + 1 >= lines) break;
    advice.alternatives.push_back(
        {notation_of(battle, line.actions), score_for(advice.side, line.value)});
  }
  advice.line = notation_of(battle, expected_line(battle, orders, weights));
  advice.nodes = verdict.nodes;
  advice.depth = verdict.depth;
  return advice;
}

}  // namespace vedette
