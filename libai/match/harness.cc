#include "libai/match/harness.h"

#include "gamestate/battle/look_ahead.h"
#include "gamestate/core/status.h"
#include "libai/core/in_order.h"

namespace vedette {
namespace {

/// The dice and the players draw on separate streams, so no thinking can see or disturb a roll.
enum class Stream : std::uint8_t { dice, blue, red };

std::uint64_t seed_of(const MatchPlan& plan, Stream stream, std::int64_t index) {
  return substream(substream(plan.seed, static_cast<std::uint64_t>(stream)), index);
}

Commander commander(const MatchPlan& plan, const GameResult& game, const Battle& battle,
                    Side side) {
  const bool is_a = side == game.side_of_a;
  PlayerSpec spec = is_a ? plan.a : plan.b;
  if (!plan.tuned.empty()) spec.weights = plan.tuned[game.scenario][is_a ? 0 : 1];
  spec.limits.seed = seed_of(plan, side == Side::blue ? Stream::blue : Stream::red, game.index);
  if (const Guest::Maker& guest = is_a ? plan.guest_a : plan.guest_b) {
    return {guest(spec.limits.seed), spec.limits, Commander::Scope::whole_turn};
  }
  return commander_for(battle, std::move(spec), side, Commander::Scope::whole_turn);
}

GameResult fixture(const MatchPlan& plan, std::int64_t index) {
  return {.index = index,
          .scenario = static_cast<std::size_t>(plan.group_of(index) % std::ssize(plan.scenarios)),
          .side_of_a = plan.paired && index % 2 == 1 ? Side::red : Side::blue};
}

void enter_result(const Battle& end, GameResult& result) {
  if (is_side(end.actor())) result.forfeited_by = side_of(end.actor());
  result.blue_score = result.forfeited_by ? score_for(*result.forfeited_by, 0.0) : end.score();
  result.turns = end.moment().turn;
  result.a_side_broke = end.is_broken(Side::blue) || end.is_broken(Side::red);
}

bool learn_alike(const PlayerSpec& a, const PlayerSpec& b) {
  const bool share_a_file = !a.weights_file.empty() && a.weights_file == b.weights_file;
  return a.tune == b.tune && (a.weights == b.weights || share_a_file);
}

}  // namespace

absl::Status MatchPlan::tune_players(const Effort& effort) {
  tuned.clear();
  for (const auto& scenario : scenarios) {
    PlayerSpec first = a;
    PlayerSpec second = b;
    VEDETTE_TRY(tune_player(first, *scenario, effort));
    if (learn_alike(a, b)) {
      second.weights = first.weights;
    } else {
      VEDETTE_TRY(tune_player(second, *scenario, effort));
    }
    tuned.push_back({first.weights, second.weights});
  }
  return absl::OkStatus();
}

void MatchTally::add(const MatchPlan& plan, const GameResult& game) {
  tally.add(plan.group_of(game.index), game.score_of_a());
  as[game.side_of_a].add(game.index, game.score_of_a());
  turns += game.turns;
  breaks += game.a_side_broke ? 1 : 0;
  if (game.forfeited_by) ++forfeits[game.forfeited_by == game.side_of_a ? 0 : 1];
}

GameResult play_game(const MatchPlan& plan, std::int64_t index, const Spectator& spectator) {
  GameResult result = fixture(plan, index);
  const std::unique_ptr<Battle> battle = plan.scenarios[result.scenario]->clone();
  Random dice(seed_of(plan, Stream::dice, plan.group_of(index)));
  BySide<Commander> sides{
      {commander(plan, result, *battle, Side::blue), commander(plan, result, *battle, Side::red)}};
  try {
    for (Actor actor{}; (actor = battle->actor()) != Actor::nobody;) {
      const Verdict verdict = actor == Actor::dice ? Verdict{draw(battle->outcomes(), dice)}
                                                   : sides[side_of(actor)].decide(*battle);
      if (spectator) spectator(*battle, verdict);
      result.actions.push_back(verdict.action);
      battle->apply(verdict.action);
    }
  } catch (const Forfeit& forfeit) {
    result.excuse = forfeit.what();
  }
  enter_result(*battle, result);
  return result;
}

GameResult replay_game(const MatchPlan& plan, std::int64_t index, std::vector<Action> actions) {
  GameResult result = fixture(plan, index);
  result.actions = std::move(actions);
  enter_result(*after(*plan.scenarios[result.scenario], result.actions), result);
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
