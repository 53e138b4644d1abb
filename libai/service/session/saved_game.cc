#include "libai/service/session/saved_game.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "gamestate/core/status.h"
#include "gamestate/migrations/endings.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/identity.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/writer.h"
#include "libai/rules/rule_sets.h"

namespace vedette::session {
namespace {

constexpr std::array<std::string_view, 3> kStepKeys{"order", "roll", "correction"};
constexpr std::array<std::string_view, 2> kDiceNames{"auto", "manual"};
constexpr int kMostFaces = 1000;
constexpr std::string_view kWayOut =
    "; to play on from the position alone, delete the [saved_game] table in a copy of the file";

/// Faces count from 1 in the file, so that an ordinary die reads as it fell.
Entry list_of_faces(const std::vector<int>& faces) {
  Entry numbers(Entry::Kind::list);
  for (const int face : faces) numbers.add(Entry(face + 1));
  return numbers;
}

std::vector<int> faces_in(const Entry& table, std::string_view key) {
  std::vector<int> faces;
  for (const Entry& face : table.list(key)) faces.push_back(face.integer(1, kMostFaces) - 1);
  return faces;
}

Entry entry_for(const Step& step) {
  Entry keys;
  keys.set(kStepKeys[static_cast<int>(step.kind)], step.text);
  if (step.kind == Step::Kind::correction) return keys;
  if (!step.faces.empty()) keys.set("dice", list_of_faces(step.faces));
  keys.set_unless("by_hand", step.by_hand);
  keys.set_unless("reason", step.note);
  return keys;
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
Entry list_of_lines(const std::string& text) {
  Entry lines(Entry::Kind::list);
  for (const auto line : absl::StrSplit(text, '\n', absl::SkipEmpty()))
    lines.add(Entry(std::string(line)));
  return lines.spread();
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
  if (identity_of(reached.snapshot()) == identity_of(shown.snapshot())) return absl::OkStatus();
  const std::vector<std::string> ours = absl::StrSplit(reached.write(), '\n');
  const std::vector<std::string> theirs = absl::StrSplit(shown.write(), '\n');
  const auto [our, their] = std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end());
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
  require(table.at("start"), start.status());
  absl::StatusOr<Session> session = Session::begin(*std::move(start), read_arrangements(table));
  require(table, session.status());

  for (const Entry& step : table.at("steps").list())
    require(step, session->repeat(read_step(step)));
  require(table, session->repeat_thrown(faces_in(table, "thrown")));
  require(table, compare(session->battle(), shown));
  return *std::move(session);
}

}  // namespace

std::string write_save(const Session& session) {
  const Arrangements& arrangements = session.arrangements();
  Entry table;
  table.set("format", kSaveFormat);
  for (const Side side : kSides) table.set(name_of(side), arrangements.players[side]);
  table.set("dice", kDiceNames[arrangements.manual_dice ? 1 : 0]);
  // TOML's numbers are too small for a seed.
  table.set("seed", std::to_string(arrangements.seed));
  if (!session.thrown().empty()) table.set("thrown", list_of_faces(session.thrown()));
  table.set("start", list_of_lines(session.start().write()));
  Entry& steps = table.open("steps", Entry::Kind::list).spread();
  for (const Step& step : session.steps()) steps.add(entry_for(step));
  Entry file = file_for(session.battle().snapshot());
  file.set("kind", kSaveKind).open(kSavedGameTable).spread().parts() = std::move(table.parts());
  return document_text(file);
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
  VEDETTE_TRY(read_document(text, origin, [&](const Entry& stored) {
    const Entry file = migrations::current_save(stored);
    opened.battle = battle_in(file, origin);
    if (const Entry* table = file.find(kSavedGameTable))
      opened.saved = read_session(*table, *opened.battle);
  }));
  return opened;
}

}  // namespace vedette::session
