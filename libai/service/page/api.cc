#include "libai/service/page/api.h"

#include <absl/strings/escaping.h>

#include "gamestate/battle/places.h"
#include "gamestate/core/choice.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/writer.h"
#include "libai/report/handout.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/json_lines.h"
#include "libai/service/page/editing.h"
#include "libai/service/page/games.h"
#include "libai/service/page/studies.h"
#include "libai/service/page/tutor.h"
#include "libai/service/page/views.h"
#include "libai/service/session/correction.h"
#include "libai/service/why_not.h"
#include "libai/study/ratings.h"

namespace vedette::page {
namespace {

using session::Session;
using Answer = absl::StatusOr<Json>;

std::string text_in(const Json& request, const char* key) { return request.at(key); }
Games::Number number_in(const Json& request) { return request.at("game"); }

/// The text that a request brings, or that of a built-in scenario. It never names a file.
absl::StatusOr<std::string> source_in(const Json& request) {
  if (request.contains("toml")) return text_in(request, "toml");
  // A file comes as its bytes, so that it is judged as it would be on the disk.
  if (request.contains("base64")) {
    std::string bytes;
    if (absl::Base64Unescape(text_in(request, "base64"), &bytes)) return bytes;
    return bad_input("the request is malformed: its file is not in base64");
  }
  const absl::StatusOr<int> index =
      choice_of("scenario", text_in(request, "builtIn"), built_in_scenario_names());
  VEDETTE_TRY(index.status());
  return std::string(built_in_scenarios()[*index].bytes);
}

absl::StatusOr<session::Opened> opened_in(const Json& request) {
  const absl::StatusOr<std::string> text = source_in(request);
  VEDETTE_TRY(text.status());
  return session::open_text(*text, request.value("origin", "the scenario"));
}

// Requests that concern no open game.

/// It is not played through, since the list would then be slow.
Json save_view(const Storage& storage, Games::Number number) {
  Json view{{"game", number}, {"name", "A damaged save"}, {"played", storage.last_played(number)}};
  const absl::StatusOr<std::optional<std::string>> save = storage.read(number);
  const std::string origin = storage.name_of(number);
  const absl::Status status =
      !save.ok()
          ? save.status()
          : read_document(save->value_or(""), origin, [&](const Entry& file) {
              const std::unique_ptr<Battle> battle = set_up(scenario_in(file, origin));
              const Entry& terms = file.at(kSavedGameTable);
              view.update({{"players",
                            {{"blue", terms.at("blue").text()}, {"red", terms.at("red").text()}}},
                           {"name", battle->briefing().name},
                           {"armies", sides_json(battle->briefing().armies)},
                           {"headline", battle->headline()}});
              if (battle->actor() == Actor::nobody) view["score"] = battle->score();
            });
  if (!status.ok()) view["headline"] = message_of(status);
  return view;
}

Answer levels(Games& /*games*/, const Json& /*request*/) {
  return Json{
      {"levels", session::kLevels}, {"styles", kStyleNames}, {"largestFile", kLargestDocument}};
}

Answer library(Games& games, const Json& /*request*/) {
  Json view;
  for (const EmbeddedFile& file : built_in_scenarios()) {
    const auto battle = read_battle(file.bytes, file.name);
    VEDETTE_TRY(battle.status());
    Json& card = view["scenarios"].emplace_back(battle_view(**battle));
    card["builtIn"] = file.name;
    if (const auto rating = rating_of(file.name))
      card["rating"] = describe(*rating, (*battle)->briefing().armies[Side::blue]);
  }
  view["saves"] = list_of(games.storage().numbers(),
                          [&](Games::Number number) { return save_view(games.storage(), number); });
  return view;
}

Answer preview(Games& /*games*/, const Json& request) {
  const absl::StatusOr<session::Opened> opened = opened_in(request);
  VEDETTE_TRY(opened.status());
  Json view = battle_view(*opened->battle);
  view["saved"] = opened->saved.has_value();
  view["toml"] = document_text(file_for(opened->battle->scenario()));
  view["warnings"] = opened->battle->briefing().warnings;
  return view;
}

/// Starts a scenario on the terms given, or takes up a saved game on its own.
Answer begin(Games& games, const Json& request) {
  const absl::StatusOr<session::Opened> opened = opened_in(request);
  VEDETTE_TRY(opened.status());
  const absl::StatusOr<Session> game =
      opened->saved
          ? *opened->saved
          : Session::begin(opened->battle, {{{text_in(request, "blue"), text_in(request, "red")}},
                                            request.value("manualDice", false),
                                            request.value("seed", session::fresh_seed())});
  VEDETTE_TRY(game.status());
  const absl::StatusOr<Games::Number> number = games.add(*game);
  VEDETTE_TRY(number.status());
  return Json{{"game", *number}};
}

Answer draft(Games& /*games*/, const Json& request) {
  const absl::StatusOr<std::string> text = source_in(request);
  VEDETTE_TRY(text.status());
  return open_draft(*text, request.value("origin", "the scenario"));
}

Answer check(Games& /*games*/, const Json& request) { return check_draft(request.at("draft")); }

/// "handout" is for both sides, and "handout-blue" for one.
Answer handout(const Battle& battle, const std::string& kind) {
  std::optional<Side> reader;
  if (kind != "handout") {
    const absl::StatusOr<Side> side = side_named(kind.substr(kind.find('-') + 1));
    VEDETTE_TRY(side.status());
    reader = *side;
  }
  return Json{{"done", true}, {"report", report::handout_page(battle, reader)}};
}

Answer study(Studies& studies, const Json& request) {
  const absl::StatusOr<session::Opened> opened = opened_in(request);
  VEDETTE_TRY(opened.status());
  const std::string kind = text_in(request, "kind");
  if (kind.starts_with("handout")) return handout(*opened->battle, kind);
  if (opened->battle->actor() == Actor::nobody) return bad_input("the battle is already over");
  if (kind == "balance") return studies.balance(opened->battle);
  if (kind == "replay") return Studies::replay(opened->battle, request.at("choices"));
  const absl::StatusOr<Side> side = side_named(kind);
  VEDETTE_TRY(side.status());
  return studies.openings(opened->battle, *side);
}

Answer hurry(Games& games, const Json& request) {
  games.hurry(number_in(request));
  return Json::object();
}

/// A save as it is kept, even if it cannot be opened.
Answer stored(Games& games, const Json& request) {
  const absl::StatusOr<std::optional<std::string>> save = games.storage().read(number_in(request));
  VEDETTE_TRY(save.status());
  if (!*save) return no_such_game(number_in(request));
  return Json{{"toml", **save}};
}

Answer discard(Games& games, const Json& request) {
  VEDETTE_TRY(games.discard(number_in(request)));
  return Json::object();
}

// Questions about a game, which change nothing.

Json stamped_view(const Session& game, std::size_t first, std::size_t seen) {
  Json view = game_view(game, first, seen);
  view["stamp"] = stamp_of(game);
  return view;
}

/// With `seen`, the steps after so many come with their scenes, so that they can be shown in turn.
Answer state(const Session& game, const Json& request) {
  const std::size_t all = game.steps().size();
  return stamped_view(game, 0, std::min(request.value("seen", all), all));
}

Answer primer(const Session& game, const Json& /*request*/) { return primer_view(game.battle()); }

Answer generals(const Session& game, const Json& /*request*/) {
  return generals_view(game.battle());
}

Answer hint(const Session& game, const Json& /*request*/) {
  const absl::StatusOr<Advice> advice = game.hint();
  VEDETTE_TRY(advice.status());
  return advice_json(*advice, game.battle());
}

Answer forecast(const Session& game, const Json& request) {
  if (game.wait() != session::Wait::decision) return moved_on();
  const absl::StatusOr<Action> action = parse_action(game.battle(), text_in(request, "text"));
  VEDETTE_TRY(action.status());
  const std::optional<Odds> odds = game.battle().forecast(*action);
  return Json{{"odds", odds ? odds_view(*odds) : Json()}};
}

/// What the unit on a place could shoot as things stand, whatever the phase.
Answer sights(const Session& game, const Json& request) {
  const std::string firer = text_in(request, "from") + 'x';
  Json targets = Json::object();
  for (const Scene::Unit& unit : game.battle().scene().units) {
    if (!is_present(unit)) continue;
    const std::string at = name_of(unit.at);
    const absl::StatusOr<Odds> odds = game.battle().shot_odds(firer + at);
    if (odds.ok()) targets[at] = odds_view(*odds);
  }
  return targets;
}

Answer objection(const Session& game, const Json& request) {
  const std::optional<Square> from = parse_square(text_in(request, "from"));
  const std::optional<Square> to = parse_square(text_in(request, "to"));
  const MapOf<Tile>& map = game.battle().scenario().map;
  if (!from || !to || !map.contains(*from) || !map.contains(*to))
    return bad_input("that is not on the map");
  if (game.wait() != session::Wait::decision) return moved_on();
  return Json{{"cause", why_not(game.battle(), *from, *to, request.value("general", false))}};
}

/// What can be corrected of the unit on a place, besides its hits and facing.
Answer settings(const Session& game, const Json& request) {
  const std::optional<int> unit =
      unit_on(game.battle().scene(), parse_square(text_in(request, "at")));
  if (!unit) return Json::array();
  return list_of(session::settings_for(game.battle(), *unit),
                 [](const session::Setting& one) -> Json {
                   return {{"key", one.key}, {"values", one.values}, {"present", one.present}};
                 });
}

Answer review(const Session& game, const Json& /*request*/) { return review_view(game); }

Answer save(const Session& game, const Json& /*request*/) {
  return Json{{"toml", session::write_save(game)}};
}

/// The scenario file of the position after so many steps.
Answer position(const Session& game, const Json& request) {
  const std::size_t steps = request.at("steps");
  if (steps > game.steps().size()) return moved_on();
  return Json{{"toml", (steps == 0 ? game.start() : *game.steps()[steps - 1].after).write()}};
}

absl::Status change(Games::Copy& copy, const std::string& verb, const Json& request) {
  Session& game = copy.game;
  if (verb == "decide") {
    const std::string text = text_in(request, "text");
    return session::is_correction(text) ? game.correct(text) : game.decide(text);
  }
  if (verb == "throw") return game.enter_dice(text_in(request, "text"));
  if (verb == "correct") return game.correct(text_in(request, "text"));
  if (verb == "advance") return game.advance(copy.stop, request.value("inHaste", false));
  if (verb == "undo") return game.undo();
  session::Arrangements arrangements = game.arrangements();
  arrangements.manual_dice = request.at("manualDice");
  return game.set_arrangements(arrangements);
}

Answer homework(Games& games, Tutor& tutor, const Json& request) {
  const absl::StatusOr<Games::Copy> copy = games.copy(number_in(request));
  VEDETTE_TRY(copy.status());
  return tutor.advance(copy->game);
}

Answer dispatch(Games& games, Tutor& tutor, const std::string& verb, const Json& request) {
  static const std::map<std::string, Answer (*)(Games&, const Json&)> general{
      {"levels", levels}, {"library", library}, {"preview", preview},
      {"begin", begin},   {"draft", draft},     {"check", check},
      {"hurry", hurry},   {"discard", discard}, {"stored", stored}};
  static const std::map<std::string, Answer (*)(const Session&, const Json&)> questions{
      {"state", state},       {"hint", hint},           {"forecast", forecast},
      {"sights", sights},     {"objection", objection}, {"review", review},
      {"save", save},         {"position", position},   {"primer", primer},
      {"settings", settings}, {"generals", generals}};
  if (general.contains(verb)) return general.at(verb)(games, request);
  if (verb == "homework") return homework(games, tutor, request);
  const bool changes =
      find_name(verb, {"decide", "throw", "correct", "advance", "undo", "dice"}).has_value();
  if (!changes && !questions.contains(verb)) return absl::NotFoundError("there is no such request");

  absl::StatusOr<Games::Copy> copy = games.copy(number_in(request));
  VEDETTE_TRY(copy.status());
  const std::string stamp = stamp_of(copy->game);
  if (changes && stamp != text_in(request, "stamp")) return moved_on();
  // The page may be correcting the table before all of the AI's orders have been carried out on it.
  if (request.contains("shown")) VEDETTE_TRY(copy->game.withdraw_orders(request.at("shown")));
  const bool thinks = verb == "hint" || verb == "review" ||
                      (verb == "advance" && copy->game.wait() == session::Wait::ai);
  if (thinks) copy->game.set_weights(tutor.weights_for(copy->game));
  if (!changes) return questions.at(verb)(copy->game, request);
  std::size_t known = copy->game.steps().size();
  VEDETTE_TRY(change(*copy, verb, request));
  VEDETTE_TRY(games.replace(number_in(request), stamp, copy->game));
  known = std::min(known, copy->game.steps().size());
  return stamped_view(copy->game, known, known);
}

}  // namespace

Api::Api(Storage& storage, int threads)
    : games_(std::make_unique<Games>(storage)),
      studies_(std::make_unique<Studies>(threads)),
      tutor_(std::make_unique<Tutor>()) {}
Api::~Api() = default;

absl::StatusOr<std::string> Api::answer(const std::string& verb, const std::string& request) {
  const absl::StatusOr<Json> parsed = parse_json_line(request, kLargestRequest);
  if (!parsed.ok()) return bad_input("the request is malformed: %s", parsed.status().message());
  try {
    const Answer answer =
        verb == "study" ? study(*studies_, *parsed) : dispatch(*games_, *tutor_, verb, *parsed);
    VEDETTE_TRY(answer.status());
    return json_line(*answer);
  } catch (const Json::exception&) {
    return bad_input("the request is malformed: it lacks something, or has it in the wrong form");
  }
}

std::string error_json(const std::string& cause) { return json_line({{"error", cause}}); }

int code_of(const absl::Status& error) {
  if (absl::IsInvalidArgument(error)) return 400;
  if (absl::IsNotFound(error)) return 404;
  return absl::IsAborted(error) ? 409 : 500;
}

}  // namespace vedette::page
