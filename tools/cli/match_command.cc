// The command that sets two players against each other.
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "libai/match/tally.h"
#include "tools/cli/commands.h"
#include "tools/cli/long_run.h"
#include "tools/cli/match_plan.h"
#include "tools/cli/match_run.h"
#include "tools/selfplay/confidence_sequence.h"
#include "tools/selfplay/record.h"
#include "tools/selfplay/sprt.h"

namespace vedette::cli {
namespace {

struct Summary : MatchTally {
  double seconds = 0;
  bool interrupted = false;
  std::optional<Sprt> sprt;
  double first_of_pair = 0;
  ConfidenceSequence pairs;
  BySide<ConfidenceSequence> games_as;

  void add(const MatchPlan& plan, const GameResult& game) {
    MatchTally::add(plan, game);
    games_as[game.side_of_a].add(game.score_of_a());
    const double pair = std::exchange(first_of_pair, game.score_of_a()) + game.score_of_a();
    if (game.index % 2 == 0) return;
    pairs.add(pair / 2);
    if (sprt) sprt->add_pair(pair);
  }

  bool is_decided() const { return sprt && sprt->finding() != Sprt::Finding::undecided; }

  /// In all the games, or on one side. Wilson's interval holds only for a set number of them.
  Estimate score(std::optional<Side> side = {}) const {
    const Tally& part = side ? as[*side] : tally;
    const auto [low, high] = sprt ? (side ? games_as[*side] : pairs).interval() : part.interval();
    // Half a pair counts in the score alone.
    return {part.score(), std::min(low, part.score()), std::max(high, part.score())};
  }
};

std::string with_interval(const Estimate& score) {
  return absl::StrFormat("%.1f%% (95%% interval %.1f%% to %.1f%%)", 100 * score.mean,
                         100 * score.low, 100 * score.high);
}

absl::StatusOr<Summary> play(const Cluster& cluster, MatchPlan plan, const MatchOptions& options,
                             const std::string& out, const std::optional<Sprt>& sprt) {
  MatchRun run(cluster, plan);
  VEDETTE_TRY(cluster.agree(run.keep_in(out, options.force)));
  auto record = cluster.leads() ? options.open_record(plan) : std::optional<RecordWriter>();
  VEDETTE_TRY(cluster.agree(record.status()));
  Summary summary;
  summary.sprt = sprt;
  Progress progress(plan.games, "games");
  const absl::Status status = run.play([&](const GameResult& game) -> absl::StatusOr<bool> {
    summary.add(plan, game);
    if (game.forfeited_by) {
      progress.clear();
      remark(absl::StrFormat("Game %d: %s forfeits%s%s", game.index + 1,
                             game.forfeited_by == game.side_of_a ? "a" : "b",
                             game.excuse.empty() ? "" : ": ", game.excuse));
    }
    if (progress.is_due())
      progress.show(summary.tally.games(), "score " + percent(summary.tally.score()));
    if (*record) VEDETTE_TRY((*record)->add(game));
    return !summary.is_decided();
  });
  if (*record) VEDETTE_TRY((*record)->finish());
  summary.interrupted = absl::IsCancelled(status) && summary.tally.games() > 0;
  if (!summary.interrupted) VEDETTE_TRY(status);
  summary.seconds = progress.seconds();
  return summary;
}

Json match_json(const Summary& summary, const MatchPlan& plan) {
  const Tally& tally = summary.tally;
  Json json{{"games", tally.games()},       {"wins", tally.wins},
            {"draws", tally.draws},         {"losses", tally.losses},
            {"score", tally.score()},       {"low", summary.score().low},
            {"high", summary.score().high}, {"mean_turns", summary.per_game(summary.turns)},
            {"broken", summary.breaks},     {"seed", plan.seed}};
  json["forfeits"] = {{"a", summary.forfeits[0]}, {"b", summary.forfeits[1]}};
  for (const Side side : kSides) {
    const Tally& part = summary.as[side];
    json[absl::StrFormat("as_%s", name_of(side))] = {{"games", part.games()},
                                                     {"score", part.score()},
                                                     {"low", summary.score(side).low},
                                                     {"high", summary.score(side).high}};
  }
  if (summary.interrupted) json["interrupted"] = true;
  if (summary.sprt) {
    constexpr std::array kFindings{"undecided", "low", "high"};
    json["sprt"] = {{"finding", kFindings[static_cast<int>(summary.sprt->finding())]},
                    {"llr", summary.sprt->log_likelihood_ratio()}};
  }
  return json;
}

void print_summary(std::string_view who, const Summary& summary, const MatchPlan& plan) {
  const Tally& tally = summary.tally;
  print("%s scored %s\n", printable(who), with_interval(summary.score()));
  print("%s: %d won, %d drawn, %d lost\n", counted(tally.games(), "game"), tally.wins, tally.draws,
        tally.losses);
  for (const Side side : kSides) {
    if (summary.as[side].games() > 0)
      print("As %s: %s\n", name_of(side), with_interval(summary.score(side)));
  }
  if (const auto [by_a, by_b] = summary.forfeits; by_a + by_b > 0)
    print("It forfeited %d, and its opponent %d\n", by_a, by_b);
  print("A game lasted %.1f turns on average; a side was beaten outright in %s of them\n",
        summary.per_game(summary.turns), percent(summary.per_game(summary.breaks)));
  remark(absl::StrFormat("Seed %d; %.1f s on %s", plan.seed, summary.seconds,
                         counted(plan.threads, "thread")));
}

void print_finding(const Sprt& sprt, std::pair<double, double> hypotheses) {
  const auto [low, high] = hypotheses;
  if (sprt.finding() == Sprt::Finding::undecided) {
    print("SPRT: undecided between %g%% and %g%%; it needs more games\n", 100 * low, 100 * high);
    return;
  }
  const bool better = sprt.finding() == Sprt::Finding::high;
  print("SPRT: the score is %g%% or %s, rather than %g%%. The intervals allow for stopping early\n",
        100 * (better ? high : low), better ? "more" : "less", 100 * (better ? low : high));
}

struct Match {
  MatchOptions match;
  std::optional<std::string> out;
  bool sprt = false;
  std::pair<double, double> hypotheses{0.5, 0.55};
  bool json = false;

  void declare(Options options) {
    options.option("scenario", match.scenarios, "Scenario files or built-in names, taken in turn")
        .required();
    options.player("--a", match.a, "The player whose score is given");
    options.player("--b", match.b, "Its opponent");
    match.declare_games(options);
    options.option("--out", out, "Keep the games here; run again to resume").called("DIR");
    const Option test =
        options.flag("--sprt", sprt, "Stop as soon as it is clear whether a is better");
    options
        .option("--between", hypotheses,
                "The two scores that --sprt tells apart (default: 0.5 0.55)")
        .called("LOW HIGH")
        .needs(test);
    options.json(json);
  }

  absl::Status run() const {
    const auto [low, high] = hypotheses;
    const bool in_order = 0 < low && low < high && high < 1;
    if (!in_order)
      return bad_input("--between needs two rising scores between 0 and 1, like 0.5 0.55");
    if (out == "") return bad_input("--out needs a folder");
    return on_every_rank({}, [&](const Cluster& cluster) { return run_on(cluster); });
  }

  absl::Status run_on(const Cluster& cluster) const {
    const auto [low, high] = hypotheses;
    MatchOptions chosen = match;
    chosen.threads = threads_for(cluster, match.threads);
    absl::StatusOr<MatchPlan> plan = chosen.plan();
    VEDETTE_TRY(cluster.agree(plan.status()));
    if (sprt && !match.games) plan->games = 100'000;
    const absl::StatusOr<Summary> summary =
        play(cluster, *plan, match, out.value_or(""),
             sprt ? std::optional(Sprt(low, high)) : std::nullopt);
    VEDETTE_TRY(summary.status());
    if (json) {
      print_json(match_json(*summary, *plan));
    } else {
      print_summary(match.a + ", against " + match.b + ",", *summary, *plan);
      if (summary->sprt) print_finding(*summary->sprt, hypotheses);
    }
    if (!summary->interrupted) return absl::OkStatus();
    return absl::CancelledError(
        absl::StrFormat("interrupted after %d of %s%s", summary->tally.games(),
                        counted(plan->games, "game"), out ? "; the same command resumes" : ""));
  }
};

}  // namespace

void add_match_command(CommandLine& line) {
  line.add<Match>({"match", "Play two players against each other, with sides swapped",
                   "match chessboard --a best:nodes=2000 --b greedy --games 200"});
}

}  // namespace vedette::cli
