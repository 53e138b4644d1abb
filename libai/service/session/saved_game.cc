#include "libai/service/session/saved_game.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/toml_text.h"
#include "libai/rules/rule_sets.h"

namespace vedette::session {
namespace {

using namespace toml_text;

constexpr std::array<std::string_view, 3> kStepKeys{"order", "roll", "correction"};
constexpr std::array<std::string_view, 2> kDiceNames{"auto", "manual"};
constexpr int kMostFaces = 1000;
constexpr std::string_view kWayOut =
    "; to play on from the position alone, delete the [saved_game] table in a copy of the file";

/// Faces count from 1 in the file, so that an ordinary die reads as it fell.
std::string faces_key(std::string_view key, const std::vector<int>& faces) {
  Parts numbers;
  numbers.reserve(faces.size());
  for (const int face : faces) numbers.push_back(std::to_string(face + 1));
  return list_key(key, numbers);
}

std::vector<int> faces_in(const Entry& table, std::string_view key) {
  std::vector<int> faces;
  for (const Entry& face : table.list(key)) faces.push_back(face.integer(1, kMostFaces) - 1);
  return faces;
}

std::string write_step(const Step& step) {
  Parts keys{text_key(kStepKeys[static_cast<int>(step.kind)], step.text)};
  if (step.kind == Step::Kind::correction) return inline_table(keys);
  if (!step.faces.empty()) keys.push_back(faces_key("dice", step.faces));
  if (step.by_hand) keys.push_back(flag_key("by_hand", true));
  if (!step.note.empty()) keys.push_back(text_key("reason", step.note));
  return inline_table(keys);
}

Step read_step(const Entry& entry) {
  for (std::size_t kind = 0; kind < kStepKeys.size(); ++kind) {
    const Entry* text = entry.find(kStepKeys[kind]);
    if (!text) continue;
    entry.allow({kStepKeys[kind], "dice", "by_hand", "reason"});
    Step step{static_cast<Step::Kind>(kind), entry.flag("by_hand", false), text->text(),
              entry.find("reason") ? entry.at("reason").paragraph() : ""};
    if (step.kind == Step::Kind::roll) step.faces = faces_in(entry, "dice");
    return step;
  }
  entry.fail("the saved game is damaged: a step is an order, a roll or a correction");
}

/// A line to an item, which needs no escapes but those of any other text.
std::string lines_key(std::string_view key, const std::string& text) {
  Parts lines = absl::StrSplit(text, '\n', absl::SkipEmpty());
  for (std::string& line : lines) line = toml_string(line);
  return long_list_key(key, lines);
}

void require(const Entry& entry, const absl::Status& status) {
  if (status.ok()) return;
  entry.fail(absl::StrFormat("the saved game is damaged: %s%s", status.message(), kWayOut));
}

Arrangements read_arrangements(const Entry& table) {
  Arrangements arrangements;
  for (const Side side : kSides) arrangements.players[side] = table.at(name_of(side)).text();
  arrangements.manual_dice = table.at("dice").choice(kDiceNames) == 1;
  const Entry& seed = table.at("seed");
  if (!absl::SimpleAtoi(seed.text(), &arrangements.seed))
    seed.fail("the seed must be a whole number");
  return arrangements;
}

absl::Status compare(const Battle& reached, const Battle& shown) {
  const Parts ours = absl::StrSplit(reached.write(), '\n');
  const Parts theirs = absl::StrSplit(shown.write(), '\n');
  const auto [our, their] = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
  if (our == ours.end() && their == theirs.end()) return absl::OkStatus();
  return bad_input(
      "its start and steps do not lead to its position, which has `%s` where they give `%s`",
      their == theirs.end() ? "" : absl::StripAsciiWhitespace(*their),
      our == ours.end() ? "" : absl::StripAsciiWhitespace(*our));
}

Session read_session(const Entry& table, const Battle& shown) {
  const Entry& format = table.at("format");
  if (format.integer(1, INT32_MAX) > kSaveFormat) {
    format.fail(absl::StrFormat("this saved game needs a newer Vedette; this one reads format %d",
                                kSaveFormat));
  }
  table.allow({"format", "blue", "red", "dice", "seed", "thrown", "start", "steps"});
  std::string text;
  for (const Entry& line : table.at("start").list()) text += line.raw_text() + '\n';
  absl::StatusOr<std::unique_ptr<Battle>> start = read_battle(text, "its start");
  if (start.ok() && shown.scenario().ends_as_in_0_2) start = ending_as_in_0_2(**start);
  require(table.at("start"), start.status());
  absl::StatusOr<Session> session = Session::begin(*std::move(start), read_arrangements(table));
  require(table, session.status());

  for (const Entry& step : table.at("steps").list())
    require(step, session->repeat(read_step(step)));
  require(table, session->repeat_thrown(faces_in(table, "thrown")));
  require(table, compare(session->battle(), shown));
  return *std::move(session);
}

Opened open_file(const Entry& file, std::string_view origin, bool ends_as_in_0_2) {
  Opened opened{battle_in(file, origin, ends_as_in_0_2)};
  if (const Entry* table = file.find(kSavedGameTable))
    opened.saved = read_session(*table, *opened.battle);
  return opened;
}

}  // namespace

std::string write_save(const Session& session) {
  const Arrangements& arrangements = session.arrangements();
  Parts keys{number_key("format", kSaveFormat)};
  for (const Side side : kSides)
    keys.push_back(text_key(name_of(side), arrangements.players[side]));
  keys.push_back(text_key("dice", kDiceNames[arrangements.manual_dice ? 1 : 0]));
  // TOML's numbers are too small for a seed.
  keys.push_back(text_key("seed", std::to_string(arrangements.seed)));
  if (!session.thrown().empty()) keys.push_back(faces_key("thrown", session.thrown()));
  keys.push_back(lines_key("start", session.start().write()));
  Parts steps;
  for (const Step& step : session.steps()) steps.push_back(write_step(step));
  keys.push_back(long_list_key("steps", steps));
  return session.battle().write() + table(kSavedGameTable, keys);
}

absl::StatusOr<std::string> checked_save(const Session& session) {
  std::string text = write_save(session);
  const std::optional<Remark> refusal = refusal_in([&] { check_limits(text); });
  if (!refusal) return text;
  return absl::OutOfRangeError(
      "the save is left as it was, since the game could not be opened again: " + refusal->cause);
}

bool save_can_wait(const Session& session, std::size_t steps_saved) {
  constexpr std::size_t kParts = 32;
  const std::size_t steps = session.steps().size();
  return session.wait() != Wait::nothing && steps >= steps_saved &&
         steps - steps_saved < steps_saved / kParts;
}

absl::StatusOr<Opened> open_text(std::string_view text, std::string_view origin) {
  Opened opened;
  VEDETTE_TRY(read_document(text, origin, [&](const Entry& file) {
    const auto fault = refusal_in([&] { opened = open_file(file, origin, false); });
    if (!fault) return;
    // A game of 0.2 may have stopped sooner than it now would, or gone on for longer.
    if (!file.find(kSavedGameTable) || refusal_in([&] { opened = open_file(file, origin, true); }))
      throw Refusal(*fault);
  }));
  return opened;
}

}  // namespace vedette::session
