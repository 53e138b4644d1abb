// The commands that answer a question about one position.
#include <absl/strings/str_join.h>

#include "gamestate/battle/battle.h"
#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "libai/best_orders.h"
#include "libai/study/ratings.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/position_options.h"
#include "tools/cli/rules_command.h"

namespace vedette::cli {
namespace {

void print_decision(const Decision& decision) {
  print("  %-18s %s  %s\n", decision.text, decision.cost > 0 ? std::to_string(decision.cost) : " ",
        decision.sentence);
}

void print_advice(const Advice& advice) {
  print("Plan: %s\n\n", advice.plan);
  for (std::size_t i = 0; i < advice.orders.size(); ++i) {
    print_decision(advice.orders[i]);
    print("%25s%s\n", "", advice.reasons[i]);
  }
  print("\nChance of winning: %.1f%% (%s in %.2f s)\n", 100 * advice.win_probability,
        counted(advice.nodes, "node"), advice.seconds);
  print("Expected play: %s\n", absl::StrJoin(advice.line, "; "));
  if (!advice.alternatives.empty()) print("Runners-up:\n");
  for (const Alternative& other : advice.alternatives) {
    print("  %5.1f%%  %s\n", 100 * other.win_probability, absl::StrJoin(other.orders, "; "));
  }
}

void print_aims(const Briefing& briefing) {
  for (const Side side : kSides) {
    const std::string& orders = briefing.orders[side];
    print("\n%s%s\nThis side wins\n", briefing.armies[side], orders.empty() ? "" : ": " + orders);
    for (const std::string& aim : briefing.aims[side]) print("  - %s\n", aim);
  }
}

struct Scenarios {
  std::optional<std::string> name;
  bool json = false;

  void declare(Options options) {
    options.json(json).excludes(options.option("scenario", name, "The one to print"));
  }

  absl::Status print_file() const {
    const absl::StatusOr<int> index =
        choice_of("built-in scenario", *name, built_in_scenario_names());
    VEDETTE_TRY(index.status());
    print("%s", built_in_scenarios()[*index].bytes);
    return absl::OkStatus();
  }

  absl::Status run() const {
    if (name) return print_file();
    Json list = Json::array();
    for (const EmbeddedFile& file : built_in_scenarios()) {
      const absl::StatusOr<Position> position = Position::parse(file.bytes, file.name);
      VEDETTE_TRY(position.status());
      const Briefing& briefing = position->battle().briefing();
      list.push_back({{"name", file.name},
                      {"title", briefing.name},
                      {"rules", briefing.rules},
                      {"description", briefing.description}});
      const std::optional<Rating> rating = rating_of(file.name);
      if (rating) {
        list.back()["balance"] = {{"score", rating->score.mean}, {"low", rating->score.low},
                                  {"high", rating->score.high},  {"mean_turns", rating->turns},
                                  {"games", rating->games},      {"trusted", rating->trusted}};
      }
      if (json) continue;
      print("%-22s %s (%s)\n    %s\n", file.name, briefing.name, briefing.rules,
            briefing.description);
      if (rating)
        print("    Between equal AIs: %s.\n", describe(*rating, briefing.armies[Side::blue]));
    }
    if (json) print_json({{"scenarios", list}});
    return absl::OkStatus();
  }
};

struct Check {
  PositionOptions asked;
  bool toml = false;
  bool json = false;

  void declare(Options options) {
    asked.declare(options).required();
    options.flag("--toml", toml, "Print the position as a scenario file")
        .excludes(options.json(json));
  }

  absl::Status run() const {
    if (const std::optional<std::string> book = book_text(asked.scenario)) {
      if (toml || asked.points || !asked.after.empty())
        return bad_input("--toml, --points and --after need a scenario, and this is a rule book");
      return check_book(*book, asked.scenario, json);
    }
    const absl::StatusOr<Position> position = asked.position();
    if (!position.ok() && json) {
      print_json(
          {{"ok", false}, {"warnings", Json::array()}, {"error", message_of(position.status())}});
    }
    VEDETTE_TRY(position.status());
    const Battle& battle = position->battle();
    if (json) {
      print_json({{"ok", true}, {"warnings", battle.briefing().warnings}});
    } else if (toml) {
      print("%s", battle.write());
    } else {
      print("%s\n%s\n\n%s", battle.briefing().name, battle.headline(), battle.diagram());
      print_aims(battle.briefing());
    }
    return absl::OkStatus();
  }
};

struct Orders {
  PositionOptions asked;
  std::uint64_t seed = 1;
  bool json = false;

  void declare(Options options) {
    asked.declare(options).required();
    options.seed(seed);
    options.json(json);
  }

  absl::Status run() const {
    const absl::StatusOr<Position> position = asked.decision(seed);
    VEDETTE_TRY(position.status());
    if (json) {
      print_json(decisions_json(position->battle()));
    } else {
      print("%s\n\n", position->battle().headline());
      for (const Decision& decision : position->decisions()) print_decision(decision);
    }
    return absl::OkStatus();
  }
};

struct Best : Orders {
  std::string player = "best";
  std::optional<int> threads;
  std::vector<std::string> only;
  std::vector<std::string> avoid;
  int lines = Question().lines;

  void declare(Options options) {
    Orders::declare(options);
    options.player("--player", player, "Who thinks; for 1 s, unless it has a budget");
    options.threads(threads, "How many threads search (default: 1)");
    options
        .option("--only", only, "Give none but these orders, or orders to the units on these cells")
        .one_at_a_time();
    options.option("--avoid", avoid, "Give none of these, like \"c2-c3/N; e2\"").one_at_a_time();
    options.number("--lines", lines, 1, kMostLines,
                   "How many turns of orders to show (default: 4)");
  }

  absl::Status run() const {
    const absl::StatusOr<Position> position = asked.decision(seed);
    VEDETTE_TRY(position.status());
    const Limits limits{
        .time = std::chrono::seconds(1), .threads = threads.value_or(1), .seed = seed};
    const absl::StatusOr<Advice> advice =
        analyse(*position, {limits, player, items_in(only, ";,"), items_in(avoid, ";,"), lines});
    VEDETTE_TRY(advice.status());
    if (json) {
      print_json(advice_json(*advice, position->battle()));
    } else {
      print("%s\n%s\n\n", position->diagram(), position->battle().headline());
      print_advice(*advice);
    }
    return absl::OkStatus();
  }
};

}  // namespace

void add_position_commands(CommandLine& line) {
  line.add<Scenarios>({"scenarios", "List the built-in scenarios, or print one to edit",
                       "scenarios chessboard > my-battle.toml"});
  line.add<Check>({"check",
                   "Check a scenario and draw its board, or a rule book and print its sheet",
                   "check hooks-farm"});
  line.add<Orders>({"orders", "List the legal orders", "orders chessboard --points 3"});
  line.add<Best>({"best", "Find the best orders for the side to move",
                  "best chessboard --points 5 --player best:time=2s"});
}

}  // namespace vedette::cli
