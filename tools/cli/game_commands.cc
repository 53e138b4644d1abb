// The commands that show one game from start to finish.
#include <random>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/console.h"
#include "tools/cli/match_plan.h"
#include "tools/selfplay/commentary.h"

namespace vedette::cli {
namespace {

void print_title(const Battle& battle, const BySide<std::string>& players) {
  const Briefing& briefing = battle.briefing();
  print("%s: %s (%s) against %s (%s)\n", briefing.name, briefing.armies[Side::blue],
        printable(players[Side::blue]), briefing.armies[Side::red], printable(players[Side::red]));
}

void print_game(const RecordedGame& game) {
  const std::unique_ptr<Battle> battle = game.start->clone();
  print_title(*battle, game.players);
  Commentary commentary;
  for (const Action action : game.actions) {
    print("%s", commentary.on(*battle, action));
    battle->apply(action);
  }
}

Json to_json(const RecordedGame& game) {
  const std::unique_ptr<Battle> battle = game.start->clone();
  Json actions = Json::array();
  for (const Action action : game.actions) {
    actions.push_back(battle->text(action));
    battle->apply(action);
  }
  return {{"game", game.number},
          {"score", game.blue_score},
          {"result", battle->headline()},
          {"actions", actions},
          {"position", battle->write()}};
}

}  // namespace

absl::Status watch(const Arguments& arguments) {
  Arguments chosen = arguments;
  if (chosen.scenarios.empty()) chosen.scenarios = {"chessboard"};
  if (!chosen.seed) chosen.seed = std::random_device()() % 1'000'000;
  const absl::StatusOr<MatchPlan> plan = plan_match(chosen, chosen.a, chosen.b);
  VEDETTE_TRY(plan.status());
  auto record = open_record(chosen, *plan);
  VEDETTE_TRY(record.status());

  print_title(*plan->scenarios.front(), {{chosen.a, chosen.b}});
  Commentary commentary;
  const GameResult game = play_game(*plan, 0, [&](const Battle& battle, const Verdict& verdict) {
    std::cout << commentary.on(battle, verdict.action) << std::flush;
  });
  remark(absl::StrFormat("This game had --seed %d.", plan->seed));
  return *record ? (*record)->add(game) : absl::OkStatus();
}

absl::Status replay(const Arguments& arguments) {
  if (!arguments.all) {
    return read_record(arguments.record, arguments.game.value_or(1), [&](const RecordedGame& game) {
      arguments.json ? print_json(to_json(game)) : print_game(game);
    });
  }
  std::int64_t games = 0;
  VEDETTE_TRY(read_record(arguments.record, std::nullopt, [&](const RecordedGame&) { ++games; }));
  if (arguments.json) {
    print_json({{"ok", true}, {"games", games}});
  } else {
    print("%s replayed, each to its recorded result\n", counted(games, "game"));
  }
  return absl::OkStatus();
}

}  // namespace vedette::cli
