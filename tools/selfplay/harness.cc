#include "tools/selfplay/harness.h"

#include "tools/selfplay/in_order.h"

namespace vedette {
namespace {

/// The dice and the players draw on separate streams, so no thinking can see or disturb a roll.
enum class Stream : std::uint8_t { dice, blue, red };

std::uint64_t seed_of(const MatchPlan& plan, Stream stream, std::int64_t index) {
  return substream(substream(plan.seed, static_cast<std::uint64_t>(stream)), index);
}

Commander commander(const Battle& battle, PlayerSpec spec, Side side, std::uint64_t seed) {
  spec.limits.seed = seed;
  return commander_for(battle, std::move(spec), side, Commander::Scope::whole_turn);
}

}  // namespace

GameResult play_game(const MatchPlan& plan, std::int64_t index, const Spectator& spectator) {
  const std::int64_t group = plan.group_of(index);
  const bool swapped = plan.paired && index % 2 == 1;
  GameResult result{.index = index,
                    .scenario = group % plan.scenarios.size(),
                    .side_of_a = swapped ? Side::red : Side::blue};
  const std::unique_ptr<Battle> battle = plan.scenarios[result.scenario]->clone();
  Random dice(seed_of(plan, Stream::dice, group));
  BySide<Commander> sides{{
      commander(*battle, swapped ? plan.b : plan.a, Side::blue, seed_of(plan, Stream::blue, index)),
      commander(*battle, swapped ? plan.a : plan.b, Side::red, seed_of(plan, Stream::red, index)),
  }};
  for (Actor actor{}; (actor = battle->actor()) != Actor::nobody;) {
    const Verdict verdict = actor == Actor::dice ? Verdict{draw(battle->outcomes(), dice)}
                                                 : sides[side_of(actor)].decide(*battle);
    if (spectator) spectator(*battle, verdict);
    result.actions.push_back(verdict.action);
    battle->apply(verdict.action);
  }
  result.blue_score = battle->score();
  result.turns = battle->moment().turn;
  result.a_side_broke = battle->is_broken(Side::blue) || battle->is_broken(Side::red);
  return result;
}

absl::Status play_match(const MatchPlan& plan,
                        const std::function<bool(const GameResult&)>& receive) {
  if (plan.scenarios.empty()) return absl::InvalidArgumentError("a match needs a scenario");
  return map_in_order(
      plan.games, plan.threads, [&](std::int64_t index) { return play_game(plan, index); },
      receive);
}

}  // namespace vedette
