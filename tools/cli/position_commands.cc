// The commands that answer a question about one position.
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/core/battle.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "libai/best_orders.h"
#include "tools/cli/commands.h"
#include "tools/cli/console.h"

namespace vedette::cli {
namespace {

absl::Status begin_orders(const Arguments& arguments, Position& position) {
  std::optional<Side> side;
  if (arguments.side) {
    const std::optional<int> index = find_name(*arguments.side, kSideNames);
    if (!index) return bad_input("%s", unknown_name("side", *arguments.side, kSideNames));
    side = kSides[*index];
  }
  return position.begin_orders(*arguments.points, side);
}

/// The scenario, after --points, --side and --after.
absl::StatusOr<Position> position_asked(const Arguments& arguments) {
  absl::StatusOr<Position> position = open_scenario(arguments.scenarios.front());
  VEDETTE_TRY(position.status());
  if (arguments.points) VEDETTE_TRY(begin_orders(arguments, *position));
  const std::vector<std::string> actions =
      absl::StrSplit(absl::StrJoin(arguments.after, ";"), ';', absl::SkipWhitespace());
  for (const std::string& action : actions) {
    VEDETTE_TRY(position->play(std::string(absl::StripAsciiWhitespace(action))));
  }
  return position;
}

/// The same, rolled on to a decision.
absl::StatusOr<Position> decision_asked(const Arguments& arguments) {
  absl::StatusOr<Position> position = position_asked(arguments);
  VEDETTE_TRY(position.status());
  Random dice(substream(arguments.seed.value_or(1), 0));
  const std::vector<std::string> rolls = position->roll(dice);
  if (!rolls.empty()) {
    remark("Dice came first, and were rolled: " + absl::StrJoin(rolls, "; ") +
           ". Use --points N or --after to set them.");
  }
  if (is_side(position->actor())) return position;
  return bad_input("the battle is over (%s)", position->battle().headline());
}

void print_decision(const Decision& decision) {
  print("  %-18s %s  %s\n", decision.text, decision.cost > 0 ? std::to_string(decision.cost) : " ",
        decision.sentence);
}

Json to_json(const Advice& advice) {
  Json json{{"side", name_of(advice.side)}};
  for (const Decision& order : advice.orders) {
    json["orders"].push_back(order.text);
    json["sentences"].push_back(order.sentence);
  }
  json["reasons"] = advice.reasons;
  json["win_probability"] = advice.win_probability;
  Json& alternatives = json["alternatives"] = Json::array();
  for (const Alternative& other : advice.alternatives) {
    alternatives.push_back({{"orders", other.orders}, {"win_probability", other.win_probability}});
  }
  json["nodes"] = advice.nodes;
  json["depth"] = advice.depth;
  json["seconds"] = advice.seconds;
  return json;
}

void print_advice(const Advice& advice) {
  for (std::size_t i = 0; i < advice.orders.size(); ++i) {
    print_decision(advice.orders[i]);
    print("%25s%s\n", "", advice.reasons[i]);
  }
  print("\nChance of winning: %.1f%% (%s in %.2f s)\n", 100 * advice.win_probability,
        counted(advice.nodes, "node"), advice.seconds);
  if (!advice.alternatives.empty()) print("Runners-up:\n");
  for (const Alternative& other : advice.alternatives) {
    print("  %5.1f%%  %s\n", 100 * other.win_probability, absl::StrJoin(other.orders, "; "));
  }
}

Json to_json(const Odds& odds) {
  Json json;
  for (const Odds::Line& line : odds.summary) json["summary"][line.text] = line.probability;
  for (const Odds::Line& line : odds.outcomes) {
    json["outcomes"].push_back({{"text", line.text}, {"probability", line.probability}});
  }
  json["notes"] = odds.notes;
  return json;
}

void print_lines(std::string_view title, const std::vector<Odds::Line>& lines) {
  print("\n%s\n", title);
  for (const Odds::Line& line : lines) print("  %6.2f%%  %s\n", 100 * line.probability, line.text);
}

}  // namespace

absl::Status scenarios(const Arguments& arguments) {
  Json list = Json::array();
  for (const EmbeddedFile& file : built_in_scenarios()) {
    if (!arguments.scenarios.empty() && canonical(arguments.scenarios.front()) == file.name) {
      print("%s", file.bytes);
      return absl::OkStatus();
    }
    const absl::StatusOr<Position> position = Position::parse(file.bytes, file.name);
    VEDETTE_TRY(position.status());
    const Briefing& briefing = position->battle().briefing();
    list.push_back({{"name", file.name},
                    {"title", briefing.name},
                    {"rules", briefing.rules},
                    {"description", briefing.description}});
  }
  if (!arguments.scenarios.empty()) {
    return bad_input("%s", unknown_name("built-in scenario", arguments.scenarios.front(),
                                        built_in_scenario_names()));
  }
  if (arguments.json) {
    print_json({{"scenarios", list}});
    return absl::OkStatus();
  }
  for (const Json& entry : list) {
    print("%-16s %s (%s)\n    %s\n", entry["name"].get<std::string>(),
          entry["title"].get<std::string>(), entry["rules"].get<std::string>(),
          entry["description"].get<std::string>());
  }
  return absl::OkStatus();
}

absl::Status check(const Arguments& arguments) {
  const absl::StatusOr<Position> position = position_asked(arguments);
  if (!position.ok()) {
    if (arguments.json) {
      print_json(
          {{"ok", false}, {"warnings", Json::array()}, {"error", message_of(position.status())}});
    }
    return position.status();
  }
  const Battle& battle = position->battle();
  if (arguments.json) {
    print_json({{"ok", true}, {"warnings", battle.briefing().warnings}});
  } else if (arguments.toml) {
    print("%s", battle.write());
  } else {
    print("%s\n%s\n\n%s", battle.briefing().name, battle.headline(), battle.diagram());
  }
  return absl::OkStatus();
}

absl::Status orders(const Arguments& arguments) {
  const absl::StatusOr<Position> position = decision_asked(arguments);
  VEDETTE_TRY(position.status());
  if (!arguments.json) {
    print("%s\n\n", position->battle().headline());
    for (const Decision& decision : position->decisions()) print_decision(decision);
    return absl::OkStatus();
  }
  Json json{{"side", name_of(side_of(position->actor()))}};
  for (const auto& [text, sentence, cost] : position->decisions()) {
    json["orders"].push_back({{"text", text}, {"cost", cost}, {"sentence", sentence}});
  }
  print_json(json);
  return absl::OkStatus();
}

absl::Status best(const Arguments& arguments) {
  const absl::StatusOr<Position> position = decision_asked(arguments);
  VEDETTE_TRY(position.status());
  const Limits limits{.time = std::chrono::seconds(1),
                      .threads = arguments.threads.value_or(1),
                      .seed = arguments.seed.value_or(1)};
  const absl::StatusOr<Advice> advice = best_orders(*position, limits, arguments.player);
  VEDETTE_TRY(advice.status());
  if (arguments.json) {
    print_json(to_json(*advice));
  } else {
    print("%s\n%s\n\n", position->diagram(), position->battle().headline());
    print_advice(*advice);
  }
  return absl::OkStatus();
}

absl::Status odds(const Arguments& arguments) {
  if (arguments.shot.empty() && arguments.melee.empty()) {
    return bad_input("odds needs --shot, like --shot c2xc4, or --melee, like --melee d5");
  }
  const absl::StatusOr<Position> position = position_asked(arguments);
  VEDETTE_TRY(position.status());
  const Battle& battle = position->battle();
  const absl::StatusOr<Odds> odds = arguments.shot.empty()
                                        ? battle.melee_odds(arguments.melee, arguments.reaction)
                                        : battle.shot_odds(arguments.shot);
  VEDETTE_TRY(odds.status());
  if (arguments.json) {
    print_json(to_json(*odds));
    return absl::OkStatus();
  }
  for (const std::string& note : odds->notes) print("%s\n", note);
  print_lines("Results", odds->summary);
  if (odds->outcomes.size() > odds->summary.size()) print_lines("In detail", odds->outcomes);
  return absl::OkStatus();
}

}  // namespace vedette::cli
