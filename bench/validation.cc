// Plays two players on made-up battles that no training uses, to choose between candidates. The
// score has the luck of the dice taken out, and the log-loss is of each one's network on the same
// games. A player that tunes has 100 games of each battle.
// Usage: validation RULES GAMES A B [THREADS]
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include "gamestate/core/choice.h"
#include "libai/battles/generator.h"
#include "libai/core/in_order.h"
#include "libai/learning/log_loss.h"
#include "libai/learning/tuner.h"
#include "libai/match/harness.h"
#include "libai/study/estimate.h"
#include "libai/study/trial.h"
#include "tools/common/cores.h"

namespace vedette {
namespace {

/// Half are missions, and half pitched battles. Only those are kept in which plain players, who
/// never change, find that either side can win.
std::unique_ptr<Battle> battle_numbered(const Recipe& recipe, std::int64_t number) {
  // Training's seeds have their top bit set, and the tests' are small.
  Random seeds(number);
  const PlayerSpec plain = parse_player("script").value();
  while (true) {
    const std::uint64_t seed = seeds.bits() >> 1;
    std::unique_ptr<Battle> battle =
        set_up((number % 2 == 0 ? generate_mission : generate_pitched_battle)(recipe, seed));
    const MatchPlan plan{.scenarios = {battle->clone()}, .a = plain, .b = plain, .paired = false};
    const double first = play_game(plan, 0).blue_score;
    if (play_game(plan, 1).blue_score != first || play_game(plan, 2).blue_score != first)
      return battle;
  }
}

struct Bout {
  std::shared_ptr<const Battle> battle;
  std::array<PlayerSpec, 2> players;
  /// In pairs: with `a` as blue, and then as red.
  std::vector<Trial> games;
};

Bout fight(const Recipe& recipe, const std::array<PlayerSpec, 2>& players, std::int64_t number,
           int games) {
  Bout bout{battle_numbered(recipe, number), players};
  for (PlayerSpec& player : bout.players) {
    if (player.tune.value_or(0) == 0) continue;
    Tuner tuner({{bout.battle}, player.weights, *player.tune});
    while (!tuner.is_done()) tuner.advance(1).IgnoreError();
    player.weights = tuner.weights();
  }
  for (int game = 0; game < games; ++game) {
    const TrialPlan plan{.players = {{&bout.players[game % 2], &bout.players[1 - game % 2]}},
                         .keeps_actions = true};
    bout.games.push_back(play_trial(*bout.battle, plan, substream(number, game / 2)));
  }
  return bout;
}

int run(const std::vector<std::string>& arguments) {
  std::int64_t games = 0;
  int threads = usable_cores();
  if (arguments.size() < 4 || !absl::SimpleAtoi(arguments[1], &games) ||
      (arguments.size() > 4 && !absl::SimpleAtoi(arguments[4], &threads)))
    return 2;
  const Recipe& recipe =
      rule_sets()[choice_of("rules", arguments[0], rule_set_names()).value()].recipe;
  std::array players{parse_player(arguments[2]).value(), parse_player(arguments[3]).value()};
  for (PlayerSpec& player : players) {
    if (!equip(player, *battle_numbered(recipe, 0)).ok()) return 1;
  }
  const int each = players[0].tune || players[1].tune ? 100 : 2;
  const auto play = [&](std::int64_t number) { return fight(recipe, players, number, each); };
  Sample score(0.5);
  std::array<LogLoss, 2> losses;
  const absl::Status status = map_in_order(games / each, threads, play, [&](const Bout& bout) {
    Sample own;
    for (auto game = bout.games.begin(); game != bout.games.end(); game += 2) {
      const double pair = (game[0].score - game[0].luck + 1 - (game[1].score - game[1].luck)) / 2;
      score.add(pair);
      own.add(pair);
    }
    if (each > 2) absl::PrintF("%.0f ", 100 * own.mean());
    for (const int i : {0, 1}) {
      const std::unique_ptr<Judge> judge = judge_for(*bout.battle, bout.players[i].weights);
      for (const Trial& game : bout.games)
        losses[i].add(*bout.battle, game.actions, game.score, *judge);
    }
    return true;
  });
  absl::PrintF("%s: %s in %d games; log-loss %.4f against %.4f\n", arguments[0],
               as_percent(score.score()), 2 * score.count(), losses[0].mean(), losses[1].mean());
  return status.ok() ? 0 : 1;
}

}  // namespace
}  // namespace vedette

int main(int argc, char** argv) { return vedette::run({argv + 1, argv + argc}); }
