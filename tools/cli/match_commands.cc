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

absl::StatusOr<Summary> run(const MatchPlan& plan, const Arguments& arguments) {
  auto record = open_record(arguments, plan);
  VEDETTE_TRY(record.status());
  Summary summary;
  if (arguments.sprt) summary.sprt.emplace(arguments.hypotheses.first, arguments.hypotheses.second);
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

}  // namespace

absl::Status match(const Arguments& arguments) {
  const auto [low, high] = arguments.hypotheses;
  const bool in_order = 0 < low && low < high && high < 1;
  if (!in_order)
    return bad_input("--between needs two rising scores between 0 and 1, like 0.5 0.55");
  const absl::StatusOr<MatchPlan> plan = plan_match(arguments, arguments.a, arguments.b);
  VEDETTE_TRY(plan.status());
  const absl::StatusOr<Summary> summary = run(*plan, arguments);
  VEDETTE_TRY(summary.status());
  if (arguments.json) {
    print_json(to_json(*summary, *plan));
  } else {
    print_summary(arguments.a + ", against " + arguments.b + ",", *summary, *plan);
    if (summary->sprt) print_finding(*summary->sprt, arguments.hypotheses);
  }
  return absl::OkStatus();
}

absl::Status balance(const Arguments& arguments) {
  // A study needs many games more than it needs deep ones.
  absl::StatusOr<MatchPlan> plan =
      plan_match(arguments, arguments.player, arguments.player, {.nodes = 2000});
  VEDETTE_TRY(plan.status());
  plan->paired = false;
  const absl::StatusOr<Summary> summary = run(*plan, arguments);
  VEDETTE_TRY(summary.status());
  if (arguments.json) {
    print_json(to_json(*summary, *plan));
    return absl::OkStatus();
  }
  const Briefing& briefing = plan->scenarios.front()->briefing();
  print("%s, with %s on both sides\n", briefing.name, printable(arguments.player));
  print_summary(briefing.armies[Side::blue], *summary, *plan);
  print("%s\n", judgement(summary->tally, briefing));
  return absl::OkStatus();
}

}  // namespace vedette::cli
