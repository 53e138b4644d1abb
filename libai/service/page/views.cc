#include "libai/service/page/views.h"

#include "gamestate/battle/mission_words.h"
#include "gamestate/scenario/reader.h"

namespace vedette::page {
namespace {

using session::Session;
using session::Step;

template <class Enum>
std::string_view word_for(Enum value, std::initializer_list<std::string_view> words) {
  return words.begin()[static_cast<int>(value)];
}

Json actor_view(Actor actor) { return is_side(actor) ? side_json(side_of(actor)) : Json(); }

/// The parts of a scene that differ, with only those units that do, by their places in the list.
Json changes_between(const Json& before, const Json& now) {
  Json changes{{"units", Json::object()}};
  for (const char* const part : {"generals", "holders", "points"}) {
    if (now[part] != before[part]) changes[part] = now[part];
  }
  for (std::size_t i = 0; i < now["units"].size(); ++i) {
    if (i >= before["units"].size() || now["units"][i] != before["units"][i])
      changes["units"][std::to_string(i)] = now["units"][i];
  }
  return changes;
}

Json step_view(const Step& step, bool with_scene) {
  const auto thrown = [](const session::Throw& dice) -> Json {
    return {{"prompt", dice.prompt}, {"faces", dice.faces}};
  };
  const Battle& before = *step.before;
  const bool decided = step.kind == Step::Kind::decision;
  Json view{{"kind", word_for(step.kind, {"decision", "roll", "correction"})},
            {"turn", before.moment().turn},
            {"side", decided ? actor_view(before.actor()) : Json()},
            {"byHand", step.by_hand},
            {"sentence", step.sentence()},
            {"reason", decided ? step.note : ""},
            {"events", events_json(step.aftermath())},
            {"throws", list_of(step.throws(), thrown)},
            {"gesture", gesture_json(decided ? before.gesture(step.action) : Gesture())}};
  if (with_scene) view["scene"] = scene_json(*step.after);
  return view;
}

Json key_view(const Key& key) {
  return {{"name", key.name}, {"words", key.words}, {"low", key.low}, {"high", key.high}};
}

}  // namespace

Json battle_view(const Battle& battle) {
  const Briefing& briefing = battle.briefing();
  return {{"name", briefing.name},
          {"description", briefing.description},
          {"rules", briefing.rules},
          {"armies", sides_json(briefing.armies)},
          {"briefings", sides_json(briefing.orders)},
          {"aims", sides_json(briefing.aims)},
          {"notes", mission_notes(battle.snapshot())},
          {"headline", battle.headline()},
          {"chart", chart_json(battle.chart())},
          {"scene", scene_json(battle)}};
}

Json palette_view(const Scenario& scenario) {
  const Vocabulary& vocabulary = *scenario.vocabulary;
  const auto terrain = [&](const TerrainType& kind) -> Json {
    return {{"symbol", std::string(1, kind.letter)},
            {"name", kind.name},
            {"like", vocabulary.terrains[kind.row].name}};
  };
  std::vector<Key> unit_keys{{"type"}, {"facing", words_of(facing_letters(vocabulary.tiling))}};
  for (const UnitType& type : scenario.types) unit_keys[0].words.push_back(type.name);
  unit_keys.insert(unit_keys.end(), vocabulary.trait_keys.begin(), vocabulary.trait_keys.end());
  unit_keys.insert(unit_keys.end(), {{"arrives", {}, 1, vocabulary.most_turns},
                                     {"arrives_on", {}, 1, 6},
                                     {"exit_points", {}, 0, kMaxAward}});
  return {{"terrains", list_of(scenario.terrains, terrain)},
          {"maxHeight", kMaxHeight},
          {"unitKeys", list_of(unit_keys, key_view)},
          {"options", list_of(option_keys(vocabulary), key_view)}};
}

Json game_view(const Session& game, std::optional<std::size_t> since) {
  using session::Wait;
  const Battle& battle = game.battle();
  const Wait wait = game.wait();
  Json view = battle_view(battle);
  view["players"] = sides_json(game.arrangements().players);
  view["manualDice"] = game.arrangements().manual_dice;
  view["wait"] = word_for(wait, {"decision", "real-dice", "ai", "own-dice", "nothing"});
  view["side"] = actor_view(battle.actor());
  view["ordering"] = battle.moment().ordering;
  view["deploying"] = battle.moment().deploying;
  view["ordersLeft"] = battle.moment().orders_left;
  view["canUndo"] = game.can_undo();
  view["decisions"] = wait == Wait::decision ? decisions_json(battle)["orders"] : Json::array();
  if (wait == Wait::nothing) view["score"] = battle.score();
  if (wait == Wait::real_dice) {
    const DiceCall call = game.call();
    view["call"] = {{"prompt", call.prompt}, {"count", call.count}, {"faces", call.faces}};
  }
  const std::size_t first = std::min(since.value_or(0), game.steps().size());
  view["firstStep"] = first;
  view["steps"] = list_of(absl::MakeSpan(game.steps()).subspan(first),
                          [&](const Step& step) { return step_view(step, since.has_value()); });
  return view;
}

Json review_view(const Session& game) {
  const auto mistake = [&](const session::Review::Mistake& made) -> Json {
    return {{"step", made.step},
            {"cost", made.cost},
            {"better", advice_json(made.better, *game.steps()[made.step].before)}};
  };
  const session::Review review = review_of(game);
  Json view = game_view(game, std::nullopt);
  Json before = scene_json(game.start());
  view["changes"] = list_of(game.steps(), [&](const Step& step) {
    Json now = scene_json(*step.after);
    Json changes = changes_between(before, now);
    before = std::move(now);
    return changes;
  });
  view["start"] = scene_json(game.start());
  view["chances"] = review.chances;
  view["mistakes"] = list_of(review.mistakes, mistake);
  for (const Side side : kSides) {
    const session::Review::Luck& luck = review.luck[side];
    view["luck"][std::string(name_of(side))] = {
        {"gained", luck.gained},
        {"best", luck.best},
        {"bestStep", luck.best_step ? Json(*luck.best_step) : Json()}};
  }
  return view;
}

}  // namespace vedette::page
