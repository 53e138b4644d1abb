#include "libai/service/session/endgame.h"

#include "gamestate/battle/look_ahead.h"

namespace vedette::session {

std::optional<double> Endgame::solve(const Battle& battle, int positions) {
  positions_left_ = positions;
  last_turn_ = battle.moment().turn + 1;
  return value_of(battle);
}

std::optional<double> Endgame::known(const Battle& battle) const {
  if (battle.actor() == Actor::nobody) return battle.score();
  const auto found = solved_.find({&battle.scenario(), battle.hash()});
  return found == solved_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> Endgame::value_of(const Battle& battle) {
  --positions_left_;
  if (const std::optional<double> value = known(battle)) return value;
  if (positions_left_ < 0 || battle.moment().turn > last_turn_) return std::nullopt;
  const std::optional<double> value =
      battle.actor() == Actor::dice ? mean_of_roll(battle) : best_choice(battle);
  if (value) solved_[{&battle.scenario(), battle.hash()}] = *value;
  return value;
}

std::optional<double> Endgame::mean_of_roll(const Battle& battle) {
  const OutcomeList outcomes = battle.outcomes();
  // The weights are whole numbers, so a certain win comes to exactly 1.
  double sum = 0;
  for (const Outcome& outcome : outcomes) {
    const std::optional<double> value = value_of(*after(battle, {outcome.action}));
    if (!value) return std::nullopt;
    sum += outcome.weight * *value;
  }
  return sum / total_weight(outcomes);
}

/// One sure win settles it, whatever the other choices are worth.
std::optional<double> Endgame::best_choice(const Battle& battle) {
  const Side side = side_of(battle.actor());
  double best = 0;
  bool whole = true;
  for (const Action action : battle.actions()) {
    if (positions_left_ < 0) return std::nullopt;
    const std::optional<double> value = value_of(*after(battle, {action}));
    whole = whole && value;
    if (value) best = std::max(best, score_for(side, *value));
    if (best == 1) break;
  }
  return whole || best == 1 ? std::optional(score_for(side, best)) : std::nullopt;
}

}  // namespace vedette::session
