// The commands that play many games.
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/match_plan.h"
#include "tools/selfplay/record.h"
#include "tools/selfplay/sprt.h"
#include "tools/selfplay/tally.h"

namespace vedette::cli {
namespace {

struct Summary {
  /// For `a`.
  Tally tally;
  std::int64_t turns = 0;
  std::int64_t breaks = 0;
  double seconds = 0;
  std::optional<Sprt> sprt;
  double first_of_pair = 0;

  void add(const MatchPlan& plan, const GameResult& game) {
    tally.add(plan.group_of(game.index), game.score_of_a());
    turns += game.turns;
    breaks += game.a_side_broke ? 1 : 0;
    if (sprt && game.index % 2 == 1) sprt->add_pair(first_of_pair + game.score_of_a());
    first_of_pair = game.score_of_a();
  }

  bool is_decided() const { return sprt && sprt->finding() != Sprt::Finding::undecided; }

  double per_game(std::int64_t count) const {
    return static_cast<double>(count) / static_cast<double>(tally.games());
  }
};

std::string with_interval(const Tally& tally) {
  const auto [low, high] = tally.interval();
  return absl::StrFormat("%.1f%% (95%% interval %.1f%% to %.1f%%)", 100 * tally.score(), 100 * low,
                         100 * high);
}

absl::StatusOr<Summary> play(const MatchPlan& plan, const MatchOptions& options,
                             const std::optional<Sprt>& sprt = {}) {
  auto record = options.open_record(plan);
  VEDETTE_TRY(record.status());
  Summary summary{.sprt = sprt};
  Progress progress(plan.games, "games");
  absl::Status recorded;
  VEDETTE_TRY(play_match(plan, [&](const GameResult& game) {
    summary.add(plan, game);
    if (progress.is_due()) {
      progress.show(summary.tally.games(), "score " + percent(summary.tally.score()));
    }
    if (*record) recorded = (*record)->add(game);
    return recorded.ok() && !summary.is_decided();
  }));
  VEDETTE_TRY(recorded);
  summary.seconds = progress.seconds();
  return summary;
}

Json to_json(const Summary& summary, const MatchPlan& plan) {
  const Tally& tally = summary.tally;
  Json json{{"games", tally.games()},        {"wins", tally.wins},
            {"draws", tally.draws},          {"losses", tally.losses},
            {"score", tally.score()},        {"low", tally.interval().low},
            {"high", tally.interval().high}, {"mean_turns", summary.per_game(summary.turns)},
            {"broken", summary.breaks},      {"seed", plan.seed}};
  if (summary.sprt) {
    constexpr std::array kFindings{"undecided", "low", "high"};
    json["sprt"] = {{"finding", kFindings[static_cast<int>(summary.sprt->finding())]},
                    {"llr", summary.sprt->log_likelihood_ratio()}};
  }
  return json;
}

void print_summary(std::string_view who, const Summary& summary, const MatchPlan& plan) {
  const Tally& tally = summary.tally;
  print("%s scored %s\n", printable(who), with_interval(tally));
  print("%s: %d won, %d drawn, %d lost\n", counted(tally.games(), "game"), tally.wins, tally.draws,
        tally.losses);
  print("A game lasted %.1f turns on average; a side broke in %s, and points decided the rest\n",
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
  print("SPRT: the score is %g%% or %s, rather than %g%%. Stopping early biases the score above\n",
        100 * (better ? high : low), better ? "more" : "less", 100 * (better ? low : high));
}

std::string judgement(const Tally& tally, const Briefing& briefing) {
  const auto [low, high] = tally.interval();
  if (low >= 0.45 && high <= 0.55) return "The battle is fair, to within 5 points";
  if (low <= 0.5 && high >= 0.5) return "These games show no clear favourite; more would tell";
  return "The battle favours " + briefing.armies[low > 0.5 ? Side::blue : Side::red];
}

struct Match {
  MatchOptions match;
  bool sprt = false;
  std::pair<double, double> hypotheses{0.5, 0.55};
  bool json = false;

  void declare(Options options) {
    options.option("scenario", match.scenarios, "Scenario files or built-in names, taken in turn")
        .required();
    options.player("--a", match.a, "The player whose score is given");
    options.player("--b", match.b, "Its opponent");
    match.declare_games(options);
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
    absl::StatusOr<MatchPlan> plan = match.plan();
    VEDETTE_TRY(plan.status());
    if (sprt && !match.games) plan->games = 100'000;
    const absl::StatusOr<Summary> summary =
        play(*plan, match, sprt ? std::optional(Sprt(low, high)) : std::nullopt);
    VEDETTE_TRY(summary.status());
    if (json) {
      print_json(to_json(*summary, *plan));
    } else {
      print_summary(match.a + ", against " + match.b + ",", *summary, *plan);
      if (summary->sprt) print_finding(*summary->sprt, hypotheses);
    }
    return absl::OkStatus();
  }
};

struct Balance {
  std::string scenario;
  MatchOptions match;
  bool json = false;

  void declare(Options options) {
    options.scenario(scenario).required();
    options.player("--player", match.a, "Plays both sides; 2000 nodes, unless it has a budget");
    match.declare_games(options);
    options.json(json);
  }

  absl::Status run() const {
    MatchOptions both = match;
    both.scenarios = {scenario};
    both.b = both.a;
    // A study needs many games more than it needs deep ones.
    absl::StatusOr<MatchPlan> plan = both.plan({.nodes = 2000});
    VEDETTE_TRY(plan.status());
    plan->paired = false;
    const absl::StatusOr<Summary> summary = play(*plan, both);
    VEDETTE_TRY(summary.status());
    if (json) {
      print_json(to_json(*summary, *plan));
      return absl::OkStatus();
    }
    const Briefing& briefing = plan->scenarios.front()->briefing();
    print("%s, with %s on both sides\n", briefing.name, printable(both.a));
    print_summary(briefing.armies[Side::blue], *summary, *plan);
    print("%s\n", judgement(summary->tally, briefing));
    return absl::OkStatus();
  }
};

}  // namespace

void add_match_commands(CommandLine& line) {
  line.add<Match>({"match", "Play two players against each other, with sides swapped",
                   "match chessboard --a best:nodes=2000 --b greedy --games 200"});
  line.add<Balance>(
      {"balance", "Find out which side a scenario favours", "balance cryslers-farm --games 1000"});
}

}  // namespace vedette::cli
