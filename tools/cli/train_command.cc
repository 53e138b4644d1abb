#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/common/output_file.h"
#include "tools/train/trainer.h"

namespace vedette::cli {
namespace {

struct Train {
  std::string out;
  std::vector<std::string> scenarios;
  std::optional<std::string> rules;
  std::optional<int> generated;
  std::optional<int> width;
  std::string from = "shipped";
  std::int64_t training_games = 50'000;
  std::int64_t games_a_round = 10'000;
  std::int64_t gate_games = 400;
  std::optional<int> threads;
  std::uint64_t seed = 1;
  bool missions = false;
  bool keeps_last = false;
  bool json = false;
  Force force = Force::no;

  void declare(Options options) {
    constexpr std::uint64_t kMostGames = 1'000'000'000;
    options.option("--out", out, "The folder for the weights, checkpoint and curve")
        .required()
        .called("DIR");
    const Option tuned = options.option("--scenario", scenarios, "Tune to these battles");
    options.option("--rules", rules, "With no scenario, the rules to learn (default: hm)")
        .excludes(tuned);
    options.number("--generated", generated, 0, 100,
                   "The percentage of games on generated battles (default: 20 with --scenario)");
    options.option("--from", from, "Start from shipped, scratch, or a weights file")
        .showing_default();
    options.number("--width", width, network::kWidthStep, network::kMostWidth,
                   "Grow the network to so many numbers for each piece, a multiple of 32");
    options.number("--games", training_games, 1, kMostGames,
                   "Games of self-play in all (default: 50000)");
    options.number("--round", games_a_round, 1, kMostGames,
                   "Games between checkpoints (default: 10000)");
    options.number("--gate", gate_games, 2, 10'000,
                   "Games in the match for promotion (default: 400)");
    options.flag("--missions", missions,
                 "Give all of the generated battles a mission, and not just most");
    options.flag("--keep-last", keeps_last,
                 "Keep the latest weights, whatever the match for promotion says");
    options.threads(threads);
    options.seed(seed);
    options.force(force);
    options.json(json);
  }

  absl::Status run() const;
};

absl::StatusOr<TrainingPlan> plan_training(const Train& arguments) {
  const absl::StatusOr<int> rules =
      choice_of("rules", arguments.rules.value_or("hm"), rule_set_names());
  VEDETTE_TRY(rules.status());
  if (arguments.width.value_or(0) % network::kWidthStep != 0)
    return bad_input("--width %d: give a multiple of %d", *arguments.width, network::kWidthStep);
  TrainingPlan plan{
      .folder = arguments.out,
      .rules = &rule_sets()[*rules],
      .generated = arguments.generated.value_or(arguments.scenarios.empty() ? 100 : 20),
      .start_file = arguments.from == "shipped" ? "" : arguments.from,
      .width = arguments.width,
      .games = arguments.training_games,
      .games_a_round = arguments.games_a_round,
      .gate_games = arguments.gate_games,
      .seed = arguments.seed,
      .threads = thread_count(arguments.threads),
      .missions = arguments.missions,
      .keeps_last = arguments.keeps_last};
  for (const std::string& name : arguments.scenarios) {
    const absl::StatusOr<Position> position = open_scenario(name);
    VEDETTE_TRY(position.status());
    plan.scenarios.push_back(position->battle().clone());
    plan.rules = &rule_set_of(position->battle());
  }
  if (arguments.from != "scratch") {
    const auto start = weights_for(*plan.rules, plan.start_file);
    VEDETTE_TRY(start.status());
    plan.start = *start;
  }
  return plan;
}

Json round_json(const Round& round) {
  return {{"games", round.games},
          {"value_error", round.value_error},
          {"prior_loss", round.prior_loss},
          {"against_champion", round.against_champion},
          {"against_greedy", round.against_greedy},
          {"promoted", round.promoted},
          {"log_loss", round.log_loss}};
}

absl::Status Train::run() const {
  const absl::StatusOr<TrainingPlan> plan = plan_training(*this);
  VEDETTE_TRY(plan.status());
  VEDETTE_TRY(make_folder(out));
  const absl::StatusOr<Claim> claim = claim_output(out + "/checkpoint.bin");
  VEDETTE_TRY(claim.status());
  if (force == Force::yes && !has_contents(out + "/checkpoint.bin"))
    VEDETTE_TRY(remove_files(out, {"checkpoint.bin", "best.weights", "curve.csv"}));
  Progress progress(plan->games, "games");
  Json rounds = Json::array();
  const TrainingNews news{
      .resumed =
          [&](std::int64_t games) {
            remark(absl::StrFormat("Resuming after %s.", counted(games, "game")));
            progress.start_from(games);
          },
      .played =
          [&](std::int64_t games) {
            if (progress.is_due()) progress.show(games, "learning");
          },
      .finished_round =
          [&](const Round& round) {
            rounds.push_back(round_json(round));
            if (json) return true;
            progress.clear();
            print("%8d games: log-loss %.4f; %s against greedy, %s against the best so far%s\n",
                  round.games, round.log_loss, percent(round.against_greedy),
                  percent(round.against_champion), round.promoted ? ", promoted" : "");
            std::cout.flush();
            return true;
          }};
  VEDETTE_TRY(vedette::train(*plan, news));
  progress.clear();
  const std::string weights = plan->folder + "/best.weights";
  if (json) {
    print_json({{"weights", weights}, {"rounds", rounds}});
  } else {
    print("Play with the best of them: --player best:weights=%s\n", printable(weights));
  }
  return absl::OkStatus();
}

}  // namespace

void add_train_command(CommandLine& line) {
  line.add<Train>({"train", "Teach the network by self-play; the same command resumes",
                   "train --scenario my-battle.toml --out tuned"});
}

}  // namespace vedette::cli
