#include "libai/studies.h"

#include "gamestate/core/status.h"
#include "libai/core/blame.h"
#include "libai/match/harness.h"
#include "libai/match/tally.h"
#include "libai/study/findings.h"
#include "libai/study/local_games.h"
#include "libai/study/terms.h"

namespace vedette {
namespace {

absl::Status check_schedule(const Schedule& schedule) {
  constexpr int kMostThreads = 256;
  if (schedule.games < 1 || schedule.games > Extent::kMostGames)
    return blamed_on("games", bad_input("the games must be from 1 to %d", Extent::kMostGames));
  if (schedule.threads < 1 || schedule.threads > kMostThreads)
    return blamed_on("threads", bad_input("the threads must be from 1 to %d", kMostThreads));
  return absl::OkStatus();
}

absl::Status check_unfinished(const Position& position) {
  if (position.actor() != Actor::nobody) return absl::OkStatus();
  return absl::FailedPreconditionError("the battle is already over (" + position.headline() + ")");
}

absl::Status stopped_too_soon() {
  return absl::CancelledError("it was stopped before any game was finished");
}

Score score_in(const Tally& tally) {
  const auto [low, high] = tally.interval();
  return {tally.games(), tally.wins, tally.draws, tally.losses, tally.score(), low, high};
}

absl::StatusOr<MatchResult> play_out(const Position& position, std::string_view a,
                                     std::string_view b, const Schedule& schedule, bool paired) {
  VEDETTE_TRY(check_schedule(schedule));
  const absl::StatusOr<PlayerSpec> first =
      equipped_player(a, position.battle(), {.stop = schedule.stop}, schedule.weights);
  VEDETTE_TRY(first.status());
  const absl::StatusOr<PlayerSpec> second = equipped_player(
      b, position.battle(), {.stop = schedule.stop}, paired ? std::nullopt : schedule.weights);
  VEDETTE_TRY(second.status());
  MatchPlan plan{{position.battle().clone()},
                 *first,
                 *second,
                 paired,
                 schedule.games,
                 schedule.seed,
                 schedule.threads};
  VEDETTE_TRY(plan.tune_players(until(schedule.stop, schedule.threads)));
  MatchTally standings;
  VEDETTE_TRY(play_match(plan, [&](const GameResult& game) {
    // Its players may have been cut short.
    if (schedule.stop.stop_requested()) return false;
    standings.add(plan, game);
    if (schedule.progress) schedule.progress(standings.tally.games());
    return true;
  }));
  if (standings.tally.games() == 0) return stopped_too_soon();
  return MatchResult{score_in(standings.tally), score_in(standings.as[Side::blue]),
                     score_in(standings.as[Side::red]), standings.per_game(standings.turns)};
}

BalanceResult summary_of(const Balance& study) {
  const Setting& setting = study.setting;
  const Census& census = study.census;
  const Estimate score = study.adjusted.score();
  BalanceResult result{{census.games, census.wins[Side::blue], census.draws, census.wins[Side::red],
                        score.mean, score.low, score.high},
                       verdict_on(study, setting.battle->briefing()),
                       findings_of(study, setting),
                       {},
                       census.turns.mean(),
                       study.is_trusted()};
  for (const Warning& warning : warnings_of(study, setting))
    result.warnings.push_back({std::string(warning.kind), warning.text});
  return result;
}

}  // namespace

absl::StatusOr<TunedWeights> tune(const Position& position, const Schedule& schedule) {
  VEDETTE_TRY(check_unfinished(position));
  VEDETTE_TRY(check_schedule(schedule));
  const absl::StatusOr<PlayerSpec> learner =
      equipped_player("best", position.battle(), {}, schedule.weights);
  VEDETTE_TRY(learner.status());
  const auto goes_on = [&](std::int64_t games) {
    if (schedule.progress) schedule.progress(games);
    return !schedule.stop.stop_requested();
  };
  const absl::StatusOr<Tuned> tuned =
      tune({{position.battle().clone()}, learner->weights, schedule.games, schedule.seed},
           Effort{schedule.threads, goes_on});
  VEDETTE_TRY(tuned.status());
  return TunedWeights(rule_set_of(position.battle()), tuned->weights);
}

absl::StatusOr<Score> rollout(const Position& position, const Schedule& schedule,
                              std::string_view player) {
  const absl::StatusOr<MatchResult> result = play_out(position, player, player, schedule, false);
  VEDETTE_TRY(result.status());
  Score score = result->as_blue;
  if (position.score()) score.low = score.high = score.score;
  return score;
}

absl::StatusOr<MatchResult> match(const Position& position, std::string_view a, std::string_view b,
                                  const Schedule& schedule) {
  VEDETTE_TRY(check_unfinished(position));
  return play_out(position, a, b, schedule, true);
}

absl::StatusOr<Balance> whole_balance(const Position& position, const Schedule& schedule,
                                      std::string_view player, bool quick) {
  VEDETTE_TRY(check_unfinished(position));
  VEDETTE_TRY(check_schedule(schedule));
  absl::StatusOr<Setting> setting =
      setting_for(position.battle().clone(), player, {.nodes = kStudyNodes, .stop = schedule.stop},
                  schedule.weights);
  VEDETTE_TRY(setting.status());
  setting->seed = schedule.seed;
  setting->extent = {schedule.games};
  LocalGames games(schedule.threads, schedule.stop, schedule.progress);
  absl::StatusOr<Balance> study = run_balance(games, *setting, {quick});
  if (!study.ok() && schedule.stop.stop_requested()) return stopped_too_soon();
  return study;
}

absl::StatusOr<BalanceResult> balance(const Position& position, const Schedule& schedule,
                                      std::string_view player, bool quick) {
  const absl::StatusOr<Balance> study = whole_balance(position, schedule, player, quick);
  VEDETTE_TRY(study.status());
  return summary_of(*study);
}

}  // namespace vedette
