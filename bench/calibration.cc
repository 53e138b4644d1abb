// How often the side to move wins, for each tenth of the win probability that `best` gave it; and
// for each battle, the chance that it first gave blue beside blue's score.
// Usage: calibration GAMES PLAYER SCENARIO...
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include "libai/core/in_order.h"
#include "libai/core/running_mean.h"
#include "libai/match/harness.h"
#include "libai/rules/equipment.h"
#include "tools/common/cores.h"

namespace vedette {
namespace {

struct Opinion {
  Side holder = Side::blue;
  double for_blue = 0;
};

struct JudgedGame {
  GameResult result;
  /// One for each turn of orders.
  std::vector<Opinion> opinions;
};

JudgedGame play_and_listen(const MatchPlan& plan, std::int64_t index) {
  JudgedGame game;
  bool was_ordering = false;
  game.result = play_game(plan, index, [&](const Battle& battle, const Verdict& verdict) {
    if (!std::exchange(was_ordering, battle.moment().ordering) && was_ordering && verdict.value)
      game.opinions.push_back({side_of(battle.actor()), *verdict.value});
  });
  return game;
}

struct Forecasts {
  RunningMean predicted;
  RunningMean scored;

  void add(double prediction, double score) {
    predicted.add(prediction);
    scored.add(score);
  }
  std::string in_words() const {
    return absl::StrFormat("predicted %4.1f%%, scored %4.1f%%, of %d", 100 * predicted.mean,
                           100 * scored.mean, scored.count);
  }
};

class Calibration {
 public:
  explicit Calibration(std::vector<std::string> battles)
      : battles_(std::move(battles)), first_(battles_.size()) {}

  void add(const JudgedGame& game) {
    const double score = game.result.blue_score;
    for (const auto& [side, for_blue] : game.opinions) {
      const double chance = score_for(side, for_blue);
      tenths_[std::clamp(static_cast<int>(10 * chance), 0, 9)].add(chance, score_for(side, score));
    }
    if (!game.opinions.empty()) first_[game.result.scenario].add(game.opinions[0].for_blue, score);
  }

  void print() const {
    for (const Forecasts& tenth : tenths_) absl::PrintF("%s turns\n", tenth.in_words());
    RunningMean error;
    for (std::size_t i = 0; i < first_.size(); ++i) {
      absl::PrintF("%s games at the start of %s\n", first_[i].in_words(), battles_[i]);
      error.add(std::abs(first_[i].predicted.mean - first_[i].scored.mean));
    }
    absl::PrintF("the first chance was out by %.1f points on average\n", 100 * error.mean);
  }

 private:
  std::vector<std::string> battles_;
  std::array<Forecasts, 10> tenths_{};
  std::vector<Forecasts> first_;
};

int run(const std::vector<std::string>& arguments) {
  MatchPlan plan{.paired = false, .seed = 2};
  if (arguments.size() < 3 || !absl::SimpleAtoi(arguments[0], &plan.games)) return 2;
  plan.a = parse_player(arguments[1]).value();
  const std::vector<std::string> battles(arguments.begin() + 2, arguments.end());
  for (const std::string& battle : battles) plan.scenarios.push_back(load_battle(battle).value());
  if (!equip(plan.a, *plan.scenarios.front()).ok()) return 1;
  plan.b = plan.a;
  if (!plan.tune_players({usable_cores()}).ok()) return 1;

  Calibration calibration(battles);
  const absl::Status status = map_in_order(
      plan.games, usable_cores(), [&](std::int64_t index) { return play_and_listen(plan, index); },
      [&](const JudgedGame& game) {
        calibration.add(game);
        return true;
      });
  calibration.print();
  return status.ok() ? 0 : 1;
}

}  // namespace
}  // namespace vedette

int main(int argc, char** argv) { return vedette::run({argv + 1, argv + argc}); }
