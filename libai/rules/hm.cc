#include "libai/hm_rule_set.h"

#include "evaluators/hm/features.h"
#include "evaluators/hm/hand_evaluator.h"
#include "gamestate/hm/battle.h"
#include "gamestate/hm/generator.h"
#include "libai/learning/self_play.h"
#include "libai/players/make_player.h"

namespace vedette::hm {
namespace {

/// Calls `use(rules, state)` in the battle's size class.
auto with_size(const Battle& battle, auto&& use) {
  if (const auto* small = dynamic_cast<const BattleOf<Rules<Small>>*>(&battle)) {
    return use(small->game(), small->state());
  }
  const auto& large = dynamic_cast<const BattleOf<Rules<Large>>&>(battle);
  return use(large.game(), large.state());
}

std::unique_ptr<Player> player_for(const Battle& battle, const PlayerSpec& spec, Side side) {
  return with_size(battle, [&]<class Size>(const Rules<Size>& rules, const State<Size>& /*state*/) {
    return make_player<HandEvaluator<Size>, Features<Size>>(rules, spec, side);
  });
}

std::vector<network::Lesson> self_play(const Battle& battle,
                                       const std::shared_ptr<const network::Weights>& weights,
                                       std::uint64_t seed) {
  return with_size(battle, [&]<class Size>(const Rules<Size>& rules, const State<Size>& state) {
    return network::SelfPlay<Features<Size>>(rules, weights, seed).play(state);
  });
}

}  // namespace

RuleSet rule_set() { return {rows::kLayout, read_battle, generate_battle, player_for, self_play}; }

}  // namespace vedette::hm
