// How the commands are spelt, and what the exit code is.
#include <absl/strings/numbers.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/commands.h"

namespace vedette::cli {
namespace {

constexpr int kFailure = 1;
constexpr int kBadInput = 2;

using Action = absl::Status (*)(const Arguments&);

/// CLI11 would wrap -1 round to a huge seed, read 010 as octal, and quote its own type names.
CLI::Validator whole_number(std::uint64_t low, std::uint64_t high) {
  const auto check = [=](std::string& text) {
    std::uint64_t value = 0;
    if (!absl::SimpleAtoi(text, &value) || value < low || value > high) {
      return absl::StrFormat("%s is not a whole number from %d to %d", in_quotes(text), low, high);
    }
    text = std::to_string(value);
    return std::string();
  };
  return {check, ""};
}

/// One subcommand, with the options that several of them share.
class Command {
 public:
  Command(CLI::App& command, Arguments& arguments) : app_(command), arguments_(arguments) {}

  template <class Value>
  CLI::Option* option(const std::string& name, Value& value, const std::string& help) {
    return app_.add_option(name, value, help);
  }
  template <class Value>
  CLI::Option* number(const std::string& name, Value& value, std::uint64_t low, std::uint64_t high,
                      const std::string& help) {
    return option(name, value, help)->transform(whole_number(low, high))->type_name("N");
  }
  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) {
    return app_.add_flag(name, value, help);
  }
  CLI::Option* player(const std::string& name, std::string& value, const std::string& help) {
    return option(name, value, help)->type_name("PLAYER")->capture_default_str();
  }

  CLI::Option* scenario() {
    return option("scenario", arguments_.scenarios, "A scenario file, or a built-in name")
        ->expected(1)
        ->allow_extra_args(false);
  }
  CLI::Option* json() { return flag("--json", arguments_.json, "Answer in JSON"); }
  void seed() { number("--seed", arguments_.seed, 0, UINT64_MAX, "For the dice and the players"); }
  void threads(const std::string& help) { number("--threads", arguments_.threads, 1, 256, help); }
  void record() {
    option("--record", arguments_.record, "Write every game to this new file, for replay")
        ->type_name("FILE");
  }

  void position() {
    scenario()->required();
    CLI::Option* const points =
        number("--points", arguments_.points, 0, 72, "Give orders with these activation points");
    option("--side", arguments_.side, "Whose points they are: blue or red")->needs(points);
    option("--after", arguments_.after,
           "First play these decisions and rolls, like \"c2-c3/N; end\"")
        ->allow_extra_args(false);
  }

  void games() {
    number("--games", arguments_.games, 1, 1'000'000'000, "How many games in all (default: 100)");
    threads("How many threads in all (default: one for each core)");
    seed();
    record();
    json();
  }

 private:
  CLI::App& app_;
  Arguments& arguments_;
};

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", VEDETTE_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "A PLAYER is a name with options, like best:time=100ms or mcts:nodes=2000,threads=2.\n"
        "With no command, the AI plays a battle against itself.\n"
        "Example: vedette best chessboard --points 5");
    add_position_commands();
    add_game_commands();
    add_train_command();
  }

  int run(int argc, char** argv) {
    if (argc > 1 && argv[1][0] != '-' && std::count(names_.begin(), names_.end(), argv[1]) == 0) {
      return report(bad_input("%s", unknown_name("command", argv[1], names_)));
    }
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      if (error.get_exit_code() == 0) return app_.exit(error);
      return report(bad_input("%s (see --help)", printable(error.what())));
    }
    const absl::Status status = chosen_(arguments_);
    if (status.ok() && !std::cout.flush()) {
      return report(absl::UnavailableError("standard output cannot be written"));
    }
    return report(status);
  }

 private:
  static int report(const absl::Status& status) {
    if (status.ok()) return 0;
    std::cerr << "vedette: " << status.message() << '\n';
    return absl::IsInvalidArgument(status) ? kBadInput : kFailure;
  }

  Command add(const char* name, Action action, const std::string& help,
              const std::string& example) {
    CLI::App* const command = app_.add_subcommand(name, help);
    command->footer("Example: vedette " + example);
    command->callback([this, action] { chosen_ = action; });
    names_.emplace_back(name);
    return {*command, arguments_};
  }

  void add_position_commands() {
    Command list = add("scenarios", scenarios, "List the built-in scenarios, or print one to edit",
                       "scenarios chessboard > my-battle.toml");
    list.json()->excludes(list.scenario());

    Command look = add("check", check, "Check a scenario and draw its board", "check hooks-farm");
    look.position();
    look.flag("--toml", arguments_.toml, "Print the position as a scenario file")
        ->excludes(look.json());

    Command legal = add("orders", orders, "List the legal orders", "orders chessboard --points 3");
    legal.position();
    legal.seed();
    legal.json();

    Command advise = add("best", best, "Find the best orders for the side to move",
                         "best chessboard --points 5 --player best:time=2s");
    advise.position();
    advise.player("--player", arguments_.player, "Who thinks; for 1 s, unless it has a budget");
    advise.threads("How many threads search (default: 1)");
    advise.seed();
    advise.json();

    Command exact = add("odds", odds, "Give the exact odds of a shot or a close combat",
                        "odds chessboard --shot b2xb7");
    exact.position();
    CLI::Option* const melee = exact.option("--melee", arguments_.melee, "The defender's square");
    exact.option("--shot", arguments_.shot, "Firer and target, like c2xc4")->excludes(melee);
    exact
        .option("--reaction", arguments_.reaction, "none, defensive-fire, square, face=c5 or evade")
        ->needs(melee);
    exact.json();
  }

  void add_game_commands() {
    Command pairs = add("match", match, "Play two players against each other, with sides swapped",
                        "match chessboard --a best:nodes=2000 --b greedy --games 200");
    pairs
        .option("scenario", arguments_.scenarios, "Scenario files or built-in names, taken in turn")
        ->required();
    pairs.player("--a", arguments_.a, "The player whose score is given");
    pairs.player("--b", arguments_.b, "Its opponent");
    pairs.games();
    CLI::Option* const sprt =
        pairs.flag("--sprt", arguments_.sprt, "Stop as soon as it is clear whether a is better");
    pairs
        .option("--between", arguments_.hypotheses,
                "The two scores that --sprt tells apart (default: 0.5 0.55)")
        ->type_name("LOW HIGH")
        ->needs(sprt);

    Command study = add("balance", balance, "Find out which side a scenario favours",
                        "balance cryslers-farm --games 1000");
    study.scenario()->required();
    study.player("--player", arguments_.player,
                 "Plays both sides; 2000 nodes, unless it has a budget");
    study.games();

    Command show =
        add("watch", watch, "Show one game between two players", "watch skirmish --red greedy");
    show.scenario();
    show.player("--blue", arguments_.a, "Who plays blue");
    show.player("--red", arguments_.b, "Who plays red");
    show.seed();
    show.record();

    Command again = add("replay", replay, "Show a recorded game", "replay games.jsonl --game 3");
    again.option("record", arguments_.record, "A file that --record wrote")->required();
    CLI::Option* const game =
        again.number("--game", arguments_.game, 1, INT64_MAX, "Which (default: 1)");
    again.flag("--all", arguments_.all, "Only check that every game replays")->excludes(game);
    again.json();
  }

  void add_train_command() {
    constexpr std::uint64_t kMostGames = 1'000'000'000;
    Command learn = add("train", train, "Teach the network by self-play; the same command resumes",
                        "train --scenario my-battle.toml --out tuned");
    learn.option("--out", arguments_.out, "The folder for the weights, checkpoint and curve")
        ->required()
        ->type_name("DIR");
    learn.option("--scenario", arguments_.scenarios, "Tune to these battles");
    learn.number("--generated", arguments_.generated, 0, 100,
                 "The percentage of games on generated battles (default: 20 with --scenario)");
    learn.option("--from", arguments_.from, "Start from shipped, scratch, or a weights file")
        ->capture_default_str();
    learn.number("--games", arguments_.training_games, 1, kMostGames, "Games of self-play in all")
        ->capture_default_str();
    learn.number("--round", arguments_.games_a_round, 1, kMostGames, "Games between checkpoints")
        ->capture_default_str();
    learn.number("--gate", arguments_.gate_games, 2, 10'000, "Games in the match for promotion")
        ->capture_default_str();
    learn.threads("How many threads (default: one for each core)");
    learn.seed();
    learn.json();
  }

  CLI::App app_{"Vedette: an opponent and analyst for horse-and-musket wargames.", "vedette"};
  Arguments arguments_;
  Action chosen_ = watch;
  std::vector<std::string_view> names_;
};

}  // namespace
}  // namespace vedette::cli

int main(int argc, char** argv) {
  try {
    return vedette::cli::CommandLine().run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "vedette: " << vedette::printable(error.what()) << '\n';
    return vedette::cli::kFailure;
  }
}
