#include "libai/service/requests/page_requests.h"

#include <absl/strings/escaping.h>

#include "gamestate/battle/places.h"
#include "gamestate/core/choice.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/writer.h"
#include "libai/report/handout.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/page/editing.h"
#include "libai/service/page/views.h"
#include "libai/service/session/correction.h"
#include "libai/service/why_not.h"
#include "libai/study/ratings.h"

namespace vedette::service {
namespace {

using page::Games;
using session::Session;

/// The text that a request brings, or that of a built-in scenario.
std::string source_in(const Request& request) {
  if (request.has("toml")) return request.text("toml");
  if (!request.has("base64")) return built_in_named(request, "builtIn");
  // A file comes as its bytes, so that it is judged as it would be on the disk.
  std::string bytes;
  if (absl::Base64Unescape(request.text("base64"), &bytes)) return bytes;
  refuse("base64", "the request is malformed: its file is not in base64");
}

std::string origin_in(const Request& request) { return request.text_or("origin", "the scenario"); }

session::Opened opened_in(const Request& request) {
  return require(session::open_text(source_in(request), origin_in(request)));
}

/// It is not played through, since the list would then be slow.
Json save_view(const page::Storage& storage, Games::Number number) {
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

/// "handout" is for both sides, and "handout-blue" for one.
Json handout(const Battle& battle, const std::string& kind) {
  std::optional<Side> reader;
  if (kind != "handout") reader = require(side_named(kind.substr(kind.find('-') + 1)), "kind");
  return {{"done", true}, {"report", report::handout_page(battle, reader)}};
}

Games::Number number_in(const Request& request) {
  return static_cast<Games::Number>(request.count("game", INT64_MAX));
}

Games::Copy copy_for(const Request& request) {
  return require(request.desk().games.copy(number_in(request)));
}

/// The page may be correcting the table before all of the AI's orders have been carried out on it.
void keep_to_what_was_shown(const Request& request, Session& game) {
  if (request.has("shown")) require(game.withdraw_orders(request.count("shown")));
}

Session game_in(const Request& request) {
  Session game = copy_for(request).game;
  keep_to_what_was_shown(request, game);
  return game;
}

Session game_awaiting_a_decision(const Request& request) {
  Session game = game_in(request);
  if (game.wait() != session::Wait::decision) require(page::moved_on());
  return game;
}

/// Before the AI thinks.
void recall_homework(const Request& request, Session& game) {
  game.set_weights(request.desk().tutor.weights_for(game, request.kept_weights()));
}

Json stamped_view(const Session& game, std::size_t first, std::size_t seen) {
  Json view = page::game_view(game, first, seen);
  view["stamp"] = page::stamp_of(game);
  return view;
}

/// The token is that of `hurry`.
Json change(const Request& request,
            const std::function<absl::Status(Session&, const std::stop_token&)>& make) {
  auto [game, hurried] = copy_for(request);
  const std::string stamp = page::stamp_of(game);
  if (stamp != request.text("stamp")) require(page::moved_on());
  keep_to_what_was_shown(request, game);
  const std::size_t before = game.steps().size();
  require(make(game, hurried));
  require(request.desk().games.replace(number_in(request), stamp, game));
  const std::size_t known = std::min(before, game.steps().size());
  return stamped_view(game, known, known);
}

}  // namespace

Json levels(const Request& /*request*/) {
  return {{"levels", session::kLevels}, {"styles", kStyleNames}, {"largestFile", kLargestDocument}};
}

Json library(const Request& request) {
  Json view;
  for (const EmbeddedFile& file : built_in_scenarios()) {
    const std::unique_ptr<Battle> battle = require(read_battle(file.bytes, file.name));
    Json& card = view["scenarios"].emplace_back(page::battle_view(*battle));
    card["builtIn"] = file.name;
    if (const auto rating = rating_of(file.name))
      card["rating"] = describe(*rating, battle->briefing().armies[Side::blue]);
  }
  const page::Storage& storage = request.desk().host.storage;
  view["saves"] =
      list_of(storage.numbers(), [&](Games::Number number) { return save_view(storage, number); });
  return view;
}

Json preview(const Request& request) {
  const session::Opened opened = opened_in(request);
  Json view = page::battle_view(*opened.battle);
  view["saved"] = opened.saved.has_value();
  view["toml"] = document_text(file_for(opened.battle->scenario()));
  view["warnings"] = opened.battle->briefing().warnings;
  return view;
}

Json draft(const Request& request) {
  return require(page::open_draft(source_in(request), origin_in(request)));
}

Json rule_book(const Request& request) { return page::check_book(request.text("toml")); }

Json check(const Request& request) { return require(page::check_draft(request.json("draft"))); }

Json study(const Request& request) {
  const std::shared_ptr<const Battle> battle = opened_in(request).battle;
  const std::string kind = request.text("kind");
  if (kind.starts_with("handout")) return handout(*battle, kind);
  if (battle->actor() == Actor::nobody) refuse("toml", "the battle is already over");
  if (kind == "replay") return require(page::Studies::replay(battle, request.json("choices")));
  page::Studies& studies = request.desk().studies;
  page::KeptWeights* const kept = request.kept_weights();
  return require(kind == "balance"
                     ? studies.balance(battle, kept)
                     : studies.openings(battle, require(side_named(kind), "kind"), kept));
}

Json begin(const Request& request) {
  const session::Opened opened = opened_in(request);
  const Session game =
      opened.saved
          ? *opened.saved
          : require(Session::begin(opened.battle, {{{request.text("blue"), request.text("red")}},
                                                   request.flag("manualDice"),
                                                   request.seed_or(session::fresh_seed())}));
  return {{"game", require(request.desk().games.add(game))}};
}

Json stored(const Request& request) {
  const std::optional<std::string> text =
      require(request.desk().host.storage.read(number_in(request)));
  if (!text) require(page::no_such_game(number_in(request)));
  return {{"toml", *text}};
}

Json discard(const Request& request) {
  require(request.desk().games.discard(number_in(request)));
  return Json::object();
}

Json hurry(const Request& request) {
  request.desk().games.hurry(number_in(request));
  return Json::object();
}

Json homework(const Request& request) {
  return require(request.desk().tutor.advance(game_in(request), request.kept_weights()));
}

Json state(const Request& request) {
  const Session game = game_in(request);
  const std::size_t all = game.steps().size();
  return stamped_view(
      game, 0, request.has("seen") ? std::min<std::size_t>(request.count("seen"), all) : all);
}

Json primer(const Request& request) { return page::primer_view(game_in(request).battle()); }

Json generals(const Request& request) { return page::generals_view(game_in(request).battle()); }

Json settings(const Request& request) {
  const Session game = game_in(request);
  const std::optional<int> unit = unit_on(game.battle().scene(), parse_square(request.text("at")));
  if (!unit) return Json::array();
  return list_of(session::settings_for(game.battle(), *unit),
                 [](const session::Setting& one) -> Json {
                   return {{"key", one.key}, {"values", one.values}, {"present", one.present}};
                 });
}

Json hint(const Request& request) {
  Session game = game_in(request);
  recall_homework(request, game);
  return advice_json(require(game.hint()), game.battle());
}

Json forecast(const Request& request) {
  const Session game = game_awaiting_a_decision(request);
  const std::optional<Odds> odds =
      game.battle().forecast(require(parse_action(game.battle(), request.text("text")), "text"));
  return {{"odds", odds ? page::odds_view(*odds) : Json()}};
}

Json sights(const Request& request) {
  const Session game = game_in(request);
  const std::string firer = request.text("from") + 'x';
  Json targets = Json::object();
  for (const Scene::Unit& unit : game.battle().scene().units) {
    if (!is_present(unit)) continue;
    const std::string at = name_of(unit.at);
    const absl::StatusOr<Odds> odds = game.battle().shot_odds(firer + at);
    if (odds.ok()) targets[at] = page::odds_view(*odds);
  }
  return targets;
}

Json objection(const Request& request) {
  const Session game = game_awaiting_a_decision(request);
  const auto place = [&](const std::string& field) {
    const std::optional<Square> at = parse_square(request.text(field));
    if (!at || !game.battle().scenario().map.contains(*at)) refuse(field, "that is not on the map");
    return *at;
  };
  return {{"cause", why_not(game.battle(), place("from"), place("to"), request.flag("general"))}};
}

Json review(const Request& request) {
  Session game = game_in(request);
  recall_homework(request, game);
  return page::review_view(game);
}

Json save(const Request& request) { return {{"toml", session::write_save(game_in(request))}}; }

Json snapshot(const Request& request) {
  const Session game = game_in(request);
  const std::size_t steps = request.count("steps");
  if (steps > game.steps().size()) require(page::moved_on());
  return {{"toml", (steps == 0 ? game.start() : *game.steps()[steps - 1].after).write()}};
}

Json decide(const Request& request) {
  const std::string text = request.text("text");
  return change(request, [&](Session& game, auto&) {
    return session::is_correction(text) ? game.correct(text) : game.decide(text);
  });
}

Json throw_dice(const Request& request) {
  return change(request,
                [&](Session& game, auto&) { return game.enter_dice(request.text("text")); });
}

Json correct(const Request& request) {
  return change(request, [&](Session& game, auto&) { return game.correct(request.text("text")); });
}

Json advance(const Request& request) {
  return change(request, [&](Session& game, const std::stop_token& hurried) {
    if (game.wait() == session::Wait::ai) recall_homework(request, game);
    return game.advance(hurried, request.flag("inHaste"));
  });
}

Json take_back(const Request& request) {
  return change(request, [](Session& game, auto&) { return game.undo(); });
}

Json choose_dice(const Request& request) {
  return change(request, [&](Session& game, auto&) {
    session::Arrangements arrangements = game.arrangements();
    arrangements.manual_dice = request.flag("manualDice");
    return game.set_arrangements(arrangements);
  });
}

}  // namespace vedette::service
