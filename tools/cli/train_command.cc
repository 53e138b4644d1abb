#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/train/trainer.h"

namespace vedette::cli {
namespace {

absl::StatusOr<TrainingPlan> plan_training(const Arguments& arguments) {
  TrainingPlan plan{
      .folder = arguments.out,
      .rules = &rule_sets().front(),
      .generated = arguments.generated.value_or(arguments.scenarios.empty() ? 100 : 20),
      .games = arguments.training_games,
      .games_a_round = arguments.games_a_round,
      .gate_games = arguments.gate_games,
      .seed = arguments.seed.value_or(1),
      .threads = thread_count(arguments.threads)};
  for (const std::string& name : arguments.scenarios) {
    const absl::StatusOr<Position> position = open_scenario(name);
    VEDETTE_TRY(position.status());
    plan.scenarios.push_back(position->battle().clone());
    plan.rules = &rule_set_of(position->battle());
  }
  if (arguments.from != "scratch") {
    const auto start = weights_for(*plan.rules, arguments.from == "shipped" ? "" : arguments.from);
    VEDETTE_TRY(start.status());
    plan.start = *start;
  }
  return plan;
}

Json to_json(const Round& round) {
  return {{"games", round.games},
          {"value_error", round.value_error},
          {"prior_loss", round.prior_loss},
          {"against_champion", round.against_champion},
          {"against_greedy", round.against_greedy},
          {"promoted", round.promoted}};
}

}  // namespace

absl::Status train(const Arguments& arguments) {
  const absl::StatusOr<TrainingPlan> plan = plan_training(arguments);
  VEDETTE_TRY(plan.status());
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
            rounds.push_back(to_json(round));
            if (arguments.json) return true;
            progress.clear();
            print("%8d games: error %.4f; %s against greedy, %s against the best so far%s\n",
                  round.games, round.value_error, percent(round.against_greedy),
                  percent(round.against_champion), round.promoted ? ", promoted" : "");
            std::cout.flush();
            return true;
          }};
  VEDETTE_TRY(vedette::train(*plan, news));
  progress.clear();
  const std::string weights = plan->folder + "/best.weights";
  if (arguments.json) {
    print_json({{"weights", weights}, {"rounds", rounds}});
  } else {
    print("Play with the best of them: --player best:weights=%s\n", printable(weights));
  }
  return absl::OkStatus();
}

}  // namespace vedette::cli
