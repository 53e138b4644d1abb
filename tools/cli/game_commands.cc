// The commands that show one game from start to finish.
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "libai/service/session/session.h"
#include "tools/cli/commands.h"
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
  print("%s", commentary.rest());
  if (is_side(battle->actor()))
    print("\n%s forfeits\n", battle->briefing().armies[side_of(battle->actor())]);
}

Json game_json(const RecordedGame& game) {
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

struct Watch {
  std::string scenario = "chessboard";
  MatchOptions match;

  void declare(Options options) {
    options.scenario(scenario);
    options.player("--blue", match.a, "Who plays blue");
    options.player("--red", match.b, "Who plays red");
    match.declare_dice(options);
  }

  absl::Status run() const {
    MatchOptions chosen = match;
    chosen.scenarios = {scenario};
    if (!chosen.seed) chosen.seed = session::fresh_seed() % 1'000'000;
    const absl::StatusOr<MatchPlan> plan = chosen.plan();
    VEDETTE_TRY(plan.status());
    auto record = chosen.open_record(*plan);
    VEDETTE_TRY(record.status());

    print_title(*plan->scenarios.front(), {{chosen.a, chosen.b}});
    Commentary commentary;
    const GameResult game = play_game(*plan, 0, [&](const Battle& battle, const Verdict& verdict) {
      std::cout << commentary.on(battle, verdict.action) << std::flush;
    });
    print("%s", commentary.rest());
    if (game.forfeited_by) print("\n%s forfeits: %s\n", name_of(*game.forfeited_by), game.excuse);
    remark(absl::StrFormat("This game had --seed %d.", plan->seed));
    if (!*record) return absl::OkStatus();
    VEDETTE_TRY((*record)->add(game));
    return (*record)->finish();
  }
};

struct Replay {
  std::string record;
  std::int64_t number = kFirstInRecord;
  bool all = false;
  bool json = false;

  void declare(Options options) {
    options.option("record", record, "A file that --record wrote").required();
    const Option one =
        options.number("--game", number, 1, INT64_MAX, "Which (default: the first that it has)");
    options.flag("--all", all, "Only check that every game replays").excludes(one);
    options.json(json);
  }

  absl::Status run() const {
    if (!all) {
      return read_record(record, number, [&](const RecordedGame& game) {
        json ? print_json(game_json(game)) : print_game(game);
      });
    }
    std::int64_t games = 0;
    VEDETTE_TRY(read_record(record, std::nullopt, [&](const RecordedGame&) { ++games; }));
    if (json) {
      print_json({{"ok", true}, {"games", games}});
    } else {
      print("%s replayed, each to its recorded result\n", counted(games, "game"));
    }
    return absl::OkStatus();
  }
};

}  // namespace

void add_game_commands(CommandLine& line) {
  line.add<Watch>({"watch", "Show one game between two players", "watch skirmish --red greedy"});
  line.add<Replay>({"replay", "Show a recorded game", "replay games.jsonl --game 3"});
}

}  // namespace vedette::cli
