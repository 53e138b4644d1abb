#include "libai/best_orders.h"

#include "gamestate/core/status.h"
#include "libai/advice/explanation.h"
#include "libai/rule_sets.h"

namespace vedette {
namespace {

std::vector<Alternative> alternatives_in(const Verdict& verdict, const Battle& battle) {
  std::vector<Alternative> alternatives;
  for (const Line& line : verdict.runners_up) {
    Alternative alternative{{}, score_for(side_of(battle.actor()), line.value)};
    const std::unique_ptr<Battle> ahead = battle.clone();
    for (const Action action : line.actions) {
      alternative.orders.push_back(ahead->text(action));
      ahead->apply(action);
    }
    alternatives.push_back(std::move(alternative));
  }
  return alternatives;
}

/// For the players that choose without forming an opinion.
double second_opinion(const Battle& battle) {
  const PlayerSpec greedy{.kind = PlayerKind::greedy, .limits = {.nodes = 1}};
  return commander_for(battle, greedy, side_of(battle.actor()), Commander::Scope::one_question)
      .decide(battle)
      .value.value();
}

Advice advise(const Battle& start, const PlayerSpec& spec) {
  Commander commander =
      commander_for(start, spec, side_of(start.actor()), Commander::Scope::one_question);
  const std::unique_ptr<Battle> battle = start.clone();
  Advice advice{.side = side_of(start.actor())};
  std::vector<Action> plan;
  for (bool more = true; more;) {
    const Verdict verdict = commander.decide(*battle);
    if (advice.orders.empty()) {
      const double value = verdict.value ? *verdict.value : second_opinion(start);
      advice.win_probability = score_for(advice.side, value);
      advice.alternatives = alternatives_in(verdict, start);
    }
    const Action action = plan.emplace_back(verdict.action);
    advice.orders.push_back({battle->text(action), battle->sentence(action), battle->cost(action)});
    advice.nodes += verdict.nodes;
    advice.depth = std::max(advice.depth, verdict.depth);
    battle->apply(action);
    more = battle->moment().ordering && battle->actor() == start.actor();
  }
  Explanation explanation = explain(start, plan);
  advice.plan = std::move(explanation.plan);
  advice.reasons = std::move(explanation.reasons);
  return advice;
}

}  // namespace

absl::StatusOr<Advice> best_orders(const Position& position, const Limits& limits,
                                   std::string_view player) {
  const Clock::time_point start = Clock::now();
  absl::StatusOr<PlayerSpec> spec = parse_player(player, limits);
  VEDETTE_TRY(spec.status());
  VEDETTE_TRY(equip(*spec, position.battle()));
  if (!is_side(position.actor())) {
    return absl::FailedPreconditionError("no side has a decision to make (" +
                                         position.battle().headline() + ")");
  }
  try {
    Advice advice = advise(position.battle(), *spec);
    advice.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return advice;
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("out of memory; give the search a smaller memory limit");
  }
}

}  // namespace vedette
