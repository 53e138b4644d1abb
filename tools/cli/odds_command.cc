#include "gamestate/book/file/shelf.h"
#include "gamestate/book/text/resolvers.h"
#include "gamestate/core/status.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/json_forms.h"
#include "libai/service/session/session.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/position_options.h"
#include "tools/cli/rules_command.h"

namespace vedette::cli {
namespace {

void print_lines(std::string_view title, const std::vector<Odds::Line>& lines) {
  print("\n%s\n", title);
  for (const Odds::Line& line : lines) print("  %6.2f%%  %s\n", 100 * line.probability, line.text);
}

struct OddsCommand {
  PositionOptions asked;
  std::vector<std::string> keys;
  std::string shot;
  std::string melee;
  std::string reaction = "none";
  std::optional<std::string> rules;
  bool roll = false;
  std::optional<std::uint64_t> seed;
  bool json = false;

  void declare(Options options) {
    asked.declare(options);
    const Option boardless =
        options.option("--rules", rules,
                       "With no board: then give an event, in place of the scenario, and its keys");
    options.option("keys", keys, "Such as class=3").needs(boardless);
    const Option defender =
        options.option("--melee", melee, "The defender's place, like d5").excludes(boardless);
    options.option("--shot", shot, "Firer and target, like c2xc4")
        .excludes(defender)
        .excludes(boardless);
    options.option("--reaction", reaction, "The defender's, like none, square or face=c5")
        .needs(defender);
    options.seed(seed).needs(options.flag("--roll", roll, "Throw the dice too").needs(boardless));
    options.json(json);
  }

  absl::StatusOr<Resolution> on_a_board() const {
    if (asked.scenario.empty() || (shot.empty() && melee.empty())) {
      return bad_input(
          "odds needs a scenario and --shot c2xc4 or --melee d5; or --rules and an event");
    }
    const absl::StatusOr<Position> position = asked.position();
    VEDETTE_TRY(position.status());
    const Battle& battle = position->battle();
    const absl::StatusOr<Odds> odds =
        shot.empty() ? battle.melee_odds(melee, reaction) : battle.shot_odds(shot);
    VEDETTE_TRY(odds.status());
    return Resolution{*odds};
  }

  absl::StatusOr<Resolution> with_no_board() const {
    if (asked.points || !asked.after.empty()) {
      return bad_input("--points and --after need a scenario, and not --rules");
    }
    std::vector<std::string> words = keys;
    words.insert(words.begin(), asked.scenario);
    // A player at a table wants new dice each time.
    Random dice(substream(seed ? *seed : session::fresh_seed(), 0));
    const std::optional<std::string> text = book_text(*rules);
    if (!text) return resolve(all_resolvers(), *rules, words, roll ? &dice : nullptr);
    const auto read = book::parse_book(*text, *rules);
    VEDETTE_TRY(read.status());
    return resolve(book::resolvers_for(*read), (*read)->book_name, words, roll ? &dice : nullptr);
  }

  absl::Status run() const {
    const absl::StatusOr<Resolution> answer = rules ? with_no_board() : on_a_board();
    VEDETTE_TRY(answer.status());
    const Odds& odds = answer->odds;
    if (json) {
      Json fields = to_json(odds);
      if (roll) fields["roll"] = {{"result", answer->result}, {"working", answer->working}};
      print_json(fields);
      return absl::OkStatus();
    }
    for (const std::string& note : odds.notes) print("%s\n", note);
    print_lines("Results", odds.summary);
    if (odds.outcomes.size() > odds.summary.size()) print_lines("In detail", odds.outcomes);
    if (!roll) return absl::OkStatus();
    print("\nThe dice\n");
    for (const std::string& step : answer->working) print("  %s\n", step);
    print("  Result: %s\n", answer->result);
    return absl::OkStatus();
  }
};

}  // namespace

void add_odds_command(CommandLine& line) {
  line.add<OddsCommand>({"odds", "Give the exact odds of a shot, a combat or a test",
                         "odds chessboard --shot b2xb7"});
}

}  // namespace vedette::cli
