#include "tools/selfplay/record.h"

#include <absl/strings/str_join.h>

#include <nlohmann/json.hpp>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/migrations/endings.h"
#include "gamestate/scenario/identity.h"
#include "libai/service/json_lines.h"
#include "tools/common/errors.h"

namespace vedette {
namespace {

using Json = nlohmann::ordered_json;
using Scenarios = std::vector<std::shared_ptr<const Battle>>;

constexpr std::string_view kKind = "vedette-record";
/// The heading holds every scenario of the match.
constexpr std::size_t kLongestRecordLine = std::size_t{256} << 20;

absl::Status read_heading(const Json& heading, Scenarios& scenarios) {
  if (!heading.is_object() || heading.value("kind", "") != kKind) {
    return bad_input("this is not a Vedette record");
  }
  const int format = heading.at("format").get<int>();
  if (format > kRecordFormat) {
    return bad_input("this record needs a newer Vedette; this one reads format %d", kRecordFormat);
  }
  for (const Json& text : heading.at("scenarios")) {
    auto battle = read_battle(
        migrations::current_recorded_scenario(text.get<std::string>(), format), "its scenario");
    VEDETTE_TRY(battle.status());
    scenarios.push_back(*std::move(battle));
  }
  return absl::OkStatus();
}

absl::StatusOr<RecordedGame> replay(const Json& line, const Scenarios& scenarios) {
  const auto scenario = line.at("scenario").get<std::size_t>();
  if (scenario >= scenarios.size()) return bad_input("the heading has no scenario %d", scenario);
  RecordedGame game{.number = line.at("game").get<std::int64_t>(),
                    .start = scenarios[scenario],
                    .blue_score = line.at("score").get<double>()};
  for (const Side side : kSides) game.players[side] = line.at(name_of(side)).get<std::string>();
  const std::unique_ptr<Battle> battle = game.start->clone();
  for (const Json& text : line.at("actions")) {
    const absl::StatusOr<Action> action = parse_action(*battle, text.get<std::string>());
    VEDETTE_TRY(action.status());
    game.actions.push_back(*action);
    battle->apply(*action);
  }
  const bool forfeited = line.value("forfeit", false) && is_side(battle->actor());
  const bool as_recorded =
      forfeited ? score_for(side_of(battle->actor()), game.blue_score) == 0
                : battle->actor() == Actor::nobody && battle->score() == game.blue_score;
  if (!as_recorded) {
    return bad_input("the game does not end as recorded (%s)", battle->headline());
  }
  return game;
}

absl::Status read_line(const std::string& text, std::optional<std::int64_t> wanted,
                       Scenarios& scenarios, std::vector<std::int64_t>& passed_over,
                       const std::function<void(const RecordedGame&)>& receive) {
  absl::StatusOr<Json> parsed = parse_json_line(text, kLongestRecordLine);
  const Json line = parsed.ok() ? std::move(*parsed) : Json();
  try {
    if (scenarios.empty()) return read_heading(line, scenarios);
    if (!parsed.ok()) return bad_input("this line is cut short or damaged");
    const auto number = line.at("game").get<std::int64_t>();
    if (wanted && wanted != kFirstInRecord && wanted != number) {
      passed_over.push_back(number);
      return absl::OkStatus();
    }
    const absl::StatusOr<RecordedGame> game = replay(line, scenarios);
    if (game.ok()) receive(*game);
    return game.status();
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    return bad_input("this line is damaged:%s", printable(cause.substr(cause.find(']') + 1)));
  }
}

/// In whatever format it was written.
bool is_heading_of(const MatchPlan& plan, const std::string& text) {
  Scenarios scenarios;
  std::vector<std::int64_t> none;
  const auto identity = [](const auto& battle) { return identity_of(battle->snapshot()); };
  return read_line(text, std::nullopt, scenarios, none, {}).ok() &&
         parse_json_line(text, kLongestRecordLine)->value("seed", Json()) == plan.seed &&
         std::ranges::equal(scenarios, plan.scenarios, {}, identity, identity);
}

std::string numbers_of(std::vector<std::int64_t> games) {
  constexpr std::size_t kMostToList = 10;
  std::ranges::sort(games);
  if (games.size() <= kMostToList) return absl::StrJoin(games, ", ");
  return absl::StrFormat("%d to %d", games.front(), games.back());
}

/// Which game it is, and who plays it.
Json fixture_line(const MatchPlan& plan, const GameResult& game) {
  Json line{{"game", game.index + 1}, {"scenario", game.scenario}};
  for (const Side side : kSides) {
    line[name_of(side)] = (side == game.side_of_a ? plan.a : plan.b).text;
  }
  return line;
}

}  // namespace

absl::StatusOr<RecordWriter> RecordWriter::create(const std::string& path, const MatchPlan& plan,
                                                  Force force) {
  absl::StatusOr<Claim> claim = Claim::on(path);
  VEDETTE_TRY(claim.status());
  if (force == Force::yes && has_contents(path)) VEDETTE_TRY(write_file(path, ""));
  absl::StatusOr<OutputFile> file = OutputFile::growing(path);
  VEDETTE_TRY(file.status());
  RecordWriter writer(path, *std::move(claim), *std::move(file), plan);
  if (has_contents(path)) {
    writer.old_.open(path, std::ios::binary);
    if (!writer.old_) return in_the_way(path, "cannot be read");
  }
  VEDETTE_TRY(writer.begin());
  return writer;
}

absl::StatusOr<RecordWriter> RecordWriter::replace(const std::string& path, const MatchPlan& plan) {
  absl::StatusOr<OutputFile> file = OutputFile::replacing(path);
  VEDETTE_TRY(file.status());
  RecordWriter writer(path, {}, *std::move(file), plan);
  VEDETTE_TRY(writer.begin());
  return writer;
}

absl::Status RecordWriter::begin() {
  Json heading{{"kind", kKind}, {"format", kRecordFormat}, {"seed", plan_->seed}};
  for (const auto& scenario : plan_->scenarios) heading["scenarios"].push_back(scenario->write());
  std::string line = json_line(heading);
  if (old_.is_open()) {
    if (std::string held; std::getline(old_, held) && is_heading_of(*plan_, held)) line = held;
    old_.clear();
    old_.seekg(0);
  }
  VEDETTE_TRY(write(line + '\n'));
  if (!old_.is_open()) return absl::OkStatus();
  // Other players are found out now, and not after the first game.
  const std::streampos games = old_.tellg();
  const std::string first = json_line(fixture_line(*plan_, {}));
  std::string_view unclosed(first.data(), first.size() - 1);
  VEDETTE_TRY(pass_over_old(unclosed));
  old_.clear();
  old_.seekg(games);
  return absl::OkStatus();
}

absl::Status RecordWriter::pass_over_old(std::string_view& bytes) {
  std::string held(bytes.size(), '\0');
  held.resize(old_.read(held.data(), std::ssize(held)).gcount());
  if (!bytes.starts_with(held)) return in_the_way(path_, "is no record of these games");
  bytes.remove_prefix(held.size());
  return absl::OkStatus();
}

absl::Status RecordWriter::write(std::string_view bytes) {
  if (old_.is_open()) {
    VEDETTE_TRY(pass_over_old(bytes));
    if (!bytes.empty()) old_.close();
  }
  return file_.add(bytes);
}

absl::Status RecordWriter::add(const GameResult& game) {
  Json line = fixture_line(*plan_, game);
  line["score"] = game.blue_score;
  line["turns"] = game.turns;
  if (game.forfeited_by) line["forfeit"] = true;
  Json& actions = line["actions"] = Json::array();
  const std::unique_ptr<Battle> battle = plan_->scenarios[game.scenario]->clone();
  for (const Action action : game.actions) {
    actions.push_back(battle->text(action));
    battle->apply(action);
  }
  return write(json_line(line) + '\n');
}

absl::Status read_record(const std::string& path, std::optional<std::int64_t> wanted,
                         const std::function<void(const RecordedGame&)>& receive) {
  std::ifstream file(path, std::ios::binary);
  Scenarios scenarios;
  std::vector<std::int64_t> others;
  bool found = false;
  std::string text;
  for (int number = 1; !(wanted && found) && std::getline(file, text); ++number) {
    if (text.find_first_not_of(" \t\r") == std::string::npos) continue;
    const absl::Status status =
        read_line(text, wanted, scenarios, others, [&](const RecordedGame& game) {
          found = true;
          receive(game);
        });
    if (!status.ok()) return bad_input("%s:%d: %s", printable(path), number, status.message());
  }
  if (!file && !file.eof()) {
    return bad_input("%s: cannot be read: %s", printable(path), last_system_error().message());
  }
  if (found) return absl::OkStatus();
  if (others.empty()) return bad_input("%s has no games", printable(path));
  return bad_input("%s has no game %d; it has %s", printable(path), wanted.value_or(0),
                   numbers_of(others));
}

}  // namespace vedette
