#include "libai/service/page/editing.h"

#include "gamestate/book/file/doubts.h"
#include "gamestate/book/file/shelf.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/respelling.h"
#include "gamestate/scenario/writer.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/page/draft.h"
#include "libai/service/page/views.h"

namespace vedette::page {
namespace {

Json key_view(const Key& key) {
  if (key.is_flag) return {{"name", key.name}, {"kind", "flag"}};
  if (key.words.empty())
    return {{"name", key.name}, {"kind", "number"}, {"low", key.low}, {"high", key.high}};
  return {{"name", key.name}, {"kind", "word"}, {"words", key.words}};
}

Scenario kinds_in(const Entry& file) { return read_kinds(file, *vocabulary_of(file)); }

Json palette_view(const Scenario& scenario) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  const auto terrain = [&](const TerrainType& kind) -> Json {
    return {{"symbol", std::string(1, kind.letter)},
            {"name", kind.name},
            {"like", vocabulary.terrains[kind.row].look()},
            {"usual", std::string(1, vocabulary.terrains[kind.row].letter)}};
  };
  const auto type = [&](const UnitType& kind) -> Json {
    return {{"name", kind.name},
            {"like", vocabulary.types[kind.row].name},
            {"branch", kBranchNames[static_cast<int>(kind.branch)]}};
  };
  return {{"tiling", kTilingWords[static_cast<int>(vocabulary.tiling)]},
          {"terrains", list_of(scenario.terrains, terrain)},
          {"types", list_of(scenario.types, type)},
          {"maxHeight", kMaxHeight},
          {"mostTurns", vocabulary.most_turns},
          {"hasGenerals", vocabulary.most_generals > 0},
          {"hasActivationDice", vocabulary.has_activation_dice},
          {"unitKeys", list_of(vocabulary.trait_keys, key_view)},
          {"armyKeys", list_of(vocabulary.army_trait_keys, key_view)},
          {"typeKeys", list_of(vocabulary.type_keys, key_view)},
          {"terrainKeys", list_of(vocabulary.terrain_keys, key_view)},
          {"options", list_of(option_keys(vocabulary), key_view)}};
}

/// As it stands, but for the map, which the editor knows only in the usual spelling. Throws a
/// `Refusal` if it lacks what the editor needs in order to draw it.
Json unfinished_draft(const Entry& file) {
  Scenario ground = kinds_in(file);
  Entry layers;
  for (const char* const key : {"terrain", "height"}) {
    if (const Entry* layer = file.at("map").find(key)) layers.set(key, *layer);
  }
  amend(ground, Entry().set("map", layers));
  Json draft = draft_of(file);
  draft.erase(std::string(kSavedGameTable));
  for (const char* const table : {"map", "blue", "red"}) {
    if (!draft[table].is_object()) file.fail("it lacks a table");
  }
  draft["map"].update(draft_of(file_for(ground).at("map")));
  for (const Side side : kSides) {
    for (const Entry& unit : file.at(name_of(side)).list("units")) unit.members();
    draft[std::string(name_of(side))].emplace("units", Json::array());
  }
  return draft;
}

}  // namespace

absl::StatusOr<Json> open_draft(std::string_view text, std::string_view origin) {
  Json draft;
  VEDETTE_TRY(read_document(text, origin, [&](const Entry& file) {
    const auto fault =
        refusal_in([&] { draft = draft_of(respelt(file, scenario_in(file, origin))); });
    if (fault && refusal_in([&] { draft = unfinished_draft(file); })) throw Refusal(*fault);
  }));
  return Json{{"draft", draft}};
}

Json check_book(std::string_view text) {
  Json view;
  const auto remark_view = [](const Remark& it) -> Json {
    return {{"line", it.line}, {"cause", it.cause}};
  };
  const auto fault = refusal_in([&] {
    const std::shared_ptr<const book::Book> read = book::book_in(text);
    view = {{"rules", draft_of(*read->book)},
            {"warnings", list_of(book::doubts_about(*read), remark_view)}};
  });
  return fault ? Json{{"fault", remark_view(*fault)}} : view;
}

absl::StatusOr<Json> check_draft(const Json& draft) {
  Json view;
  const auto unwritten = refusal_in([&] {
    Entry file = file_of(draft);
    const Scenario kinds = kinds_in(file);
    if (kinds.vocabulary->book) {
      file.erase("rules");
      file.set("rules", *kinds.vocabulary->book);
      view["book"] = book::text_of(book::book_of(kinds));
    }
    view["toml"] = document_text(file);
    view["palette"] = palette_view(kinds);
  });
  if (unwritten) return bad_input("%s", unwritten->cause);
  // Reading the text, and not the tree, gives a fault the line that the editor shows.
  const auto fault = refusal_in([&] {
    const auto battle = set_up(scenario_in(parse_document(view["toml"].get<std::string>()), ""));
    view["battle"] = battle_view(*battle);
    view["warnings"] =
        list_of(battle->briefing().remarks, [](const Remark& remark) { return remark.cause; });
  });
  if (fault) view.update({{"error", fault->cause}, {"field", "draft"}, {"line", fault->line}});
  return view;
}

}  // namespace vedette::page
