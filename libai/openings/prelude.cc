#include "libai/openings/prelude.h"

#include <absl/strings/numbers.h>

#include "gamestate/battle/look_ahead.h"

namespace vedette {
namespace {

double chance_of(const Battle& battle, Action roll) {
  const OutcomeList outcomes = battle.outcomes();
  for (const Outcome& outcome : outcomes) {
    if (outcome.action == roll) return probability_of(outcome, total_weight(outcomes));
  }
  return 0;
}

/// The 5 of "points 5".
std::optional<int> total_of(const Battle& battle, Action roll) {
  const std::string text = battle.text(roll);
  int total = 0;
  if (!absl::SimpleAtoi(text.substr(text.rfind(' ') + 1), &total)) return std::nullopt;
  return total;
}

std::optional<Side> ordering_side(const Battle& battle) {
  const Moment moment = battle.moment();
  if (!moment.ordering || moment.deploying) return std::nullopt;
  return side_of(battle.actor());
}

bool at_first_orders(const Battle& battle) { return next_to_order(battle).has_value(); }

/// One way for the battle to come to its first orders.
struct Way {
  Prelude prelude;
  double probability = 1;
};

/// For each side, the way in which it orders first, if there is one. The roll that settles it is
/// the last, short of any fighting, whose outcomes differ in that.
BySide<std::optional<Way>> ways_to_begin(const Prelude& start) {
  std::vector<Prelude> forks;
  Prelude usual = start;
  usual.play_until([&](const Battle& battle) {
    if (at_first_orders(battle)) return true;
    if (battle.actor() == Actor::dice && !is_fighting(battle)) forks.push_back(usual);
    return false;
  });
  for (; !forks.empty(); forks.pop_back()) {
    const Battle& fork = *forks.back().position;
    BySide<std::optional<Way>> ways;
    for (const Outcome& outcome : fork.outcomes()) {
      Prelude prelude = forks.back();
      prelude.play(outcome.action);
      prelude.play_until(at_first_orders);
      const std::optional<Side> first = next_to_order(*prelude.position);
      if (!first) continue;
      if (!ways[*first]) ways[*first] = Way{prelude, 0};
      ways[*first]->probability += chance_of(fork, outcome.action);
    }
    if (ways[Side::blue] && ways[Side::red]) return ways;
  }
  BySide<std::optional<Way>> only;
  if (const std::optional<Side> first = next_to_order(*usual.position)) only[*first] = Way{usual};
  return only;
}

}  // namespace

Commander adviser_for(const Battle& battle, Side side, std::int64_t nodes, Style style,
                      const SharedWeights& weights) {
  return commander_for(battle, {.limits = {.nodes = nodes}, .style = style, .weights = weights},
                       side, Commander::Scope::one_question);
}

bool is_fighting(const Battle& battle) {
  const OutcomeList outcomes = battle.outcomes();
  return std::any_of(outcomes.begin(), outcomes.end(),
                     [&](const Outcome& outcome) { return !battle.blows(outcome.action).empty(); });
}

bool is_deploying(const Battle& battle, Side side) {
  return battle.moment().deploying && battle.actor() == actor_for(side);
}

Prelude until_deployment(Prelude prelude, Side side) {
  prelude.play_until(
      [&](const Battle& now) { return is_deploying(now, side) || next_to_order(now); });
  return prelude;
}

bool is_shooting(const Battle& battle) {
  if (!is_side(battle.actor()) || battle.moment().ordering) return false;
  const ActionList open = battle.actions();
  return battle.gesture(open.front()).kind == Gesture::Kind::pass &&
         std::all_of(open.begin() + 1, open.end(), [&](Action action) {
           const Gesture shot = battle.gesture(action);
           return shot.kind == Gesture::Kind::attack && shot.from && shot.to;
         });
}

std::vector<Action> orders_from(const Battle& position, Commander adviser) {
  return position.moment().ordering ? adviser.decide_turn(position).first : std::vector<Action>();
}

void Prelude::play(Action action) {
  if (position->actor() == Actor::dice && is_fighting(*position)) {
    chance *= chance_of(*position, action);
  }
  steps.push_back(position->text(action));
  position = after(*position, {actions.emplace_back(action)});
}

void Prelude::play_until(const std::function<bool(const Battle&)>& stop) {
  while (position->actor() != Actor::nobody && !stop(*position)) {
    const std::shared_ptr<const Battle> now = position;
    if (now->actor() == Actor::dice) {
      play(likeliest_roll(*now));
      continue;
    }
    const Side side = side_of(now->actor());
    if (now->moment().ordering) {
      for (const Action order : orders_from(*now, adviser_for(*now, side))) play(order);
    } else {
      play(side == holding_fire && is_shooting(*now)
               ? now->actions().front()
               : adviser_for(*now, side, 2000).decide(*now).action);
    }
  }
}

std::optional<Side> next_to_order(const Battle& battle) {
  if (battle.actor() != Actor::dice) return ordering_side(battle);
  const Action roll = likeliest_roll(battle);
  if (is_fighting(battle) || !total_of(battle, roll)) return std::nullopt;
  return ordering_side(*after(battle, {roll}));
}

std::vector<Situation> situations_of(const Prelude& start, Side side) {
  const BySide<std::optional<Way>> ways = ways_to_begin(start);
  std::vector<Situation> situations;
  for (const Side first : {side, enemy_of(side)}) {
    if (!ways[first]) continue;
    Situation situation{ways[first]->prelude, first == side, {}, ways[first]->probability};
    situation.prelude.play_until([&](const Battle& now) { return next_to_order(now) == side; });
    const Battle& position = *situation.prelude.position;
    if (is_side(position.actor())) situations.push_back(situation);
    if (position.actor() != Actor::dice) continue;
    for (const Outcome& outcome : position.outcomes()) {
      Situation rolled = situation;
      rolled.points = total_of(position, outcome.action);
      rolled.probability *= chance_of(position, outcome.action);
      rolled.prelude.play(outcome.action);
      if (ordering_side(*rolled.prelude.position) == side) situations.push_back(rolled);
    }
  }
  return situations;
}

}  // namespace vedette
