#include "libai/studies.h"

#include "gamestate/core/status.h"
#include "libai/core/blame.h"
#include "libai/core/in_order.h"
#include "libai/match/harness.h"
#include "libai/match/tally.h"
#include "libai/study/findings.h"
#include "libai/study/preparation.h"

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

/// Plays each game when it is asked for, and keeps none.
class FreshGames final : public GameSource {
 public:
  explicit FreshGames(const Schedule& schedule) : schedule_(schedule) {}

  absl::Status run(const Batch& batch, const Take& take) override {
    const auto play = [&](std::int64_t number) {
      std::vector<Trial> row;
      for (const Series& series : batch.series) {
        if (!schedule_.stop.stop_requested()) row.push_back(series.play(batch.first + number));
      }
      return std::pair(batch.first + number, row);
    };
    return map_in_order(batch.end - batch.first, schedule_.threads, play, [&](const auto& played) {
      if (schedule_.stop.stop_requested()) return false;
      done_ += std::ssize(played.second);
      if (schedule_.progress) schedule_.progress(done_);
      return take(played.first, played.second) > 0;
    });
  }

  absl::StatusOr<SharedWeights> learn(const std::string& /*name*/, const Tuning& tuning) override {
    const absl::StatusOr<Tuned> tuned = tune(tuning, until(schedule_.stop, schedule_.threads));
    VEDETTE_TRY(tuned.status());
    return tuned->weights;
  }

 private:
  const Schedule& schedule_;
  std::int64_t done_ = 0;
};

BalanceResult result_of(const Balance& study, const Setting& setting) {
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

absl::StatusOr<BalanceResult> balance(const Position& position, const Schedule& schedule,
                                      std::string_view player, bool quick) {
  VEDETTE_TRY(check_unfinished(position));
  VEDETTE_TRY(check_schedule(schedule));
  const Limits usual{.nodes = kStudyNodes, .stop = schedule.stop};
  absl::StatusOr<PlayerSpec> first =
      equipped_player(player, position.battle(), usual, schedule.weights);
  VEDETTE_TRY(first.status());
  if (!first->tune && !schedule.weights) first->tune = games_to_tune(position.battle(), *first);
  std::optional<PlayerSpec> second;
  if (!quick) second = equipped_player(second_player_for(*first), position.battle(), usual).value();

  const Setting setting{position.battle().clone(), *first, schedule.seed, {schedule.games}};
  FreshGames games(schedule);
  const absl::StatusOr<Balance> study = study_balance(games, setting, second);
  if (!study.ok() && schedule.stop.stop_requested()) return stopped_too_soon();
  VEDETTE_TRY(study.status());
  return result_of(*study, setting);
}

}  // namespace vedette
