#include "tools/cli/tuning.h"

#include <absl/time/time.h>
#include <unistd.h>

#include "gamestate/core/status.h"
#include "gamestate/scenario/files.h"
#include "libai/book/fingerprint.h"
#include "libai/match/harness.h"
#include "libai/match/tally.h"
#include "tools/common/output_file.h"
#include "tools/study/folder.h"
#include "tools/train/trainer.h"

namespace vedette::cli {
namespace {

namespace fs = std::filesystem;
using Span = std::chrono::duration<double>;

/// The rest of the time goes to the match that judges the result.
constexpr double kShareForTraining = 0.55;

absl::Status train_in(const fs::path& folder, TrainingPlan plan, std::int64_t games) {
  plan.folder = folder;
  plan.games = plan.games_a_round = games;
  VEDETTE_TRY(make_folder(folder));
  return train(plan, {[](std::int64_t) {}, [](std::int64_t) {}, [](const Round&) { return true; }});
}

/// The rate of learning falls to nothing by the last game, so their number is first found by a
/// trial.
absl::StatusOr<std::int64_t> train_for(Span time, const fs::path& scratch,
                                       const TrainingPlan& plan) {
  constexpr std::int64_t kTrial = 64;
  const Clock::time_point start = Clock::now();
  VEDETTE_TRY(train_in(scratch / "trial", plan, kTrial));
  const Span taken = Clock::now() - start;
  const auto games = kTrial * std::max<std::int64_t>(1, static_cast<std::int64_t>(time / taken));
  VEDETTE_TRY(train_in(scratch / "run", plan, games));
  return games;
}

absl::StatusOr<Tally> match_until(Clock::time_point deadline, MatchPlan plan) {
  constexpr std::int64_t kMostGames = 2000;
  plan.games = kMostGames;
  Tally tally;
  VEDETTE_TRY(play_match(plan, [&](const GameResult& game) {
    tally.add(plan.group_of(game.index), game.score_of_a());
    return game.index % 2 == 0 || Clock::now() < deadline;
  }));
  return tally;
}

/// Says what came of it. If the weights are stronger, it has written them to `kept`.
absl::StatusOr<std::string> tune(const StudyOptions& study,
                                 const std::shared_ptr<const Battle>& battle,
                                 const PlayerSpec& player, Span time, const fs::path& scratch,
                                 const fs::path& kept) {
  const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
  const RuleSet& rules = rule_set_of(*battle);
  const int threads = thread_count(study.run.threads);
  remark(absl::StrFormat("Tuning for about %.0f s", time.count()));
  const absl::StatusOr<std::int64_t> games =
      train_for(time * kShareForTraining, scratch,
                {.rules = &rules,
                 .scenarios = {battle},
                 .generated = 10,
                 .start = player.weights ? player.weights : *weights_for(rules, ""),
                 .gate_games = 2,
                 .seed = study.seed,
                 .threads = threads,
                 .keeps_last = true});
  VEDETTE_TRY(games.status());
  PlayerSpec tuned = player;
  tuned.weights_file = scratch / "run" / "best.weights";
  VEDETTE_TRY(equip(tuned, *battle));
  const absl::StatusOr<Tally> tally = match_until(
      deadline,
      {.scenarios = {battle}, .a = tuned, .b = player, .seed = ~study.seed, .threads = threads});
  VEDETTE_TRY(tally.status());
  const auto [low, high] = tally->interval();
  if (low > 0.5) VEDETTE_TRY(write_file(kept, network::encode(*tuned.weights, rules.layout)));
  return absl::StrFormat(
      "After %s of training, the tuned AI scored %s against the usual one in %s, so the study %s "
      "it.",
      counted(*games, "game"), as_percent({tally->score(), low, high}),
      counted(tally->games(), "game"), low > 0.5 ? "uses" : "does not use");
}

}  // namespace

Tuning::~Tuning() {
  std::error_code ignored;
  if (!scratch_.empty()) fs::remove_all(scratch_, ignored);
}

absl::StatusOr<std::string> Tuning::player_for(const StudyOptions& study, const Cluster& cluster,
                                               const std::string& time) {
  absl::Duration limit;
  if (!absl::ParseDuration(time, &limit) || limit < absl::Seconds(1) || limit > absl::Hours(24))
    return bad_input("--tune-time %s: give from 1s to 24h, like 90s or 10m", in_quotes(time));
  absl::StatusOr<std::unique_ptr<Battle>> battle = load_battle(study.scenario);
  VEDETTE_TRY(battle.status());
  absl::StatusOr<PlayerSpec> player = parse_player(study.player, {.nodes = kStudyNodes});
  VEDETTE_TRY(player.status());
  if (is_baseline(player->kind))
    return bad_input("--tune: %s has no network to tune", printable(study.player));
  VEDETTE_TRY(equip(*player, **battle));

  std::error_code error;
  std::string pattern = fs::temp_directory_path(error) / "vedette-tuning-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr)
    return absl::UnavailableError("--tune: there is no folder for temporary files");
  scratch_ = pattern;
  // Named for what was tuned, so that another study's are never taken up.
  const std::string stem =
      absl::StrFormat("tuned-%016x", fingerprint((*battle)->write() + study.player));
  const fs::path folder = study.run.out.empty() ? scratch_ : fs::absolute(study.run.out, error);
  const fs::path weights = folder / (stem + ".weights");
  const fs::path finding = folder / (stem + ".txt");
  absl::StatusOr<std::string> said = read_file(finding, 1 << 10);
  if (!said.ok()) {
    if (cluster.ranks() > 1 || !study.run.shard.empty())
      return bad_input(
          "--tune is done by one process: first run it alone with the same --out and --games 1");
    if (label_of(folder).ok())
      return bad_input("%s holds a study that was not tuned in this way; give another --out",
                       printable(study.run.out));
    VEDETTE_TRY(make_folder(folder));
    VEDETTE_TRY(check_writable(finding));
    said = tune(study, *std::move(battle), *player, Span(absl::ToDoubleSeconds(limit)), scratch_,
                weights);
    VEDETTE_TRY(said.status());
    VEDETTE_TRY(write_file(finding, *said));
  }
  remark(printable(*said));
  if (!fs::exists(weights, error)) return study.player;
  return study.player + (study.player.find(':') == std::string::npos ? ":" : ",") +
         "weights=" + weights.string();
}

}  // namespace vedette::cli
