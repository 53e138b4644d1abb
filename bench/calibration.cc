// How often the side to move wins, for each tenth of the win probability that `best` gave it.
// Usage: calibration GAMES PLAYER SCENARIO...
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include "libai/core/in_order.h"
#include "libai/match/harness.h"
#include "libai/rules/equipment.h"
#include "tools/common/cores.h"

namespace vedette {
namespace {

struct Forecast {
  double predicted = 0;
  double result = 0;
  double count = 1;
};

/// One for each turn of orders.
std::vector<Forecast> forecasts_in(const MatchPlan& plan, std::int64_t index) {
  std::vector<std::pair<Side, double>> opinions;
  bool was_ordering = false;
  const GameResult game = play_game(plan, index, [&](const Battle& battle, const Verdict& verdict) {
    if (!std::exchange(was_ordering, battle.moment().ordering) && was_ordering && verdict.value) {
      opinions.emplace_back(side_of(battle.actor()), *verdict.value);
    }
  });
  std::vector<Forecast> forecasts;
  forecasts.reserve(opinions.size());
  for (const auto& [side, value] : opinions) {
    forecasts.push_back({score_for(side, value), score_for(side, game.blue_score)});
  }
  return forecasts;
}

int run(const std::vector<std::string>& arguments) {
  MatchPlan plan{.paired = false, .seed = 2};
  if (arguments.size() < 3 || !absl::SimpleAtoi(arguments[0], &plan.games)) return 2;
  plan.a = parse_player(arguments[1]).value();
  for (std::size_t i = 2; i < arguments.size(); ++i)
    plan.scenarios.push_back(load_battle(arguments[i]).value());
  if (!equip(plan.a, *plan.scenarios.front()).ok()) return 1;
  plan.b = plan.a;
  if (!plan.tune_players({usable_cores()}).ok()) return 1;

  std::array<Forecast, 10> tenths{};
  tenths.fill({.count = 0});
  const absl::Status status = map_in_order(
      plan.games, usable_cores(), [&](std::int64_t index) { return forecasts_in(plan, index); },
      [&](const std::vector<Forecast>& forecasts) {
        for (const Forecast& forecast : forecasts) {
          Forecast& sum = tenths[std::clamp(static_cast<int>(10 * forecast.predicted), 0, 9)];
          sum = {sum.predicted + forecast.predicted, sum.result + forecast.result, sum.count + 1};
        }
        return true;
      });
  for (const Forecast& sum : tenths) {
    absl::PrintF("predicted %4.1f%%, scored %4.1f%%, in %.0f turns\n",
                 100 * sum.predicted / sum.count, 100 * sum.result / sum.count, sum.count);
  }
  return status.ok() ? 0 : 1;
}

}  // namespace
}  // namespace vedette

int main(int argc, char** argv) { return vedette::run({argv + 1, argv + argc}); }
