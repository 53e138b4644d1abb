#include "tools/web/views.h"

#include "gamestate/battle/mission_words.h"
#include "gamestate/scenario/reader.h"

namespace vedette::web {
namespace {

using session::Session;
using session::Step;

template <class Enum>
std::string_view word_for(Enum value, std::initializer_list<std::string_view> words) {
  return words.begin()[static_cast<int>(value)];
}

Json list_of(const auto& items, const auto& view) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(view(item));
  return list;
}

Json place_view(std::optional<Square> at) { return at ? Json(name_of(*at)) : Json(); }
Json side_view(std::optional<Side> side) { return side ? Json(name_of(*side)) : Json(); }
Json actor_view(Actor actor) { return is_side(actor) ? side_view(side_of(actor)) : Json(); }

template <class T>
Json sides_view(const BySide<T>& values) {
  return {{"blue", values[Side::blue]}, {"red", values[Side::red]}};
}

Json chart_view(const Chart& chart) {
  const auto ground = [](const Chart::Ground& cell) -> Json {
    return {{"terrain", cell.terrain},
            {"like", cell.like},
            {"height", cell.height},
            {"road", cell.road}};
  };
  const auto unit = [](const Chart::Unit& troops) -> Json {
    return {{"side", name_of(troops.side)},
            {"name", troops.name},
            {"type", troops.type},
            {"quality", troops.quality},
            {"branch", kBranchNames[static_cast<int>(troops.branch)]},
            {"strength", troops.strength}};
  };
  const auto objective = [](const Chart::Objective& prize) -> Json {
    return {{"at", name_of(prize.at)},
            {"points", prize.points},
            {"name", prize.name},
            {"places", list_of(prize.places, place_view)}};
  };
  const auto zone = [](const Chart::Zone& area) -> Json {
    return {{"side", name_of(area.side)},
            {"purpose", area.purpose},
            {"places", list_of(area.places, place_view)}};
  };
  return {{"tiling", word_for(chart.tiling, {"squares", "hexes"})},
          {"files", chart.files},
          {"ranks", chart.ranks},
          {"turns", chart.turns},
          {"ground", list_of(chart.ground, ground)},
          {"units", list_of(chart.units, unit)},
          {"objectives", list_of(chart.objectives, objective)},
          {"zones", list_of(chart.zones, zone)}};
}

Json scene_view(const Scene& scene) {
  const auto unit = [](const Scene::Unit& standing) -> Json {
    return {{"where", word_for(standing.whereabouts, {"field", "to-come", "lost", "left"})},
            {"at", name_of(standing.at)},
            {"facing", standing.facing},
            {"hits", standing.hits},
            {"formation", standing.formation},
            {"markers", standing.markers}};
  };
  const auto general = [](const Scene::General& rider) -> Json {
    return {{"side", name_of(rider.side)}, {"at", name_of(rider.at)}, {"name", rider.name}};
  };
  return {{"units", list_of(scene.units, unit)},
          {"generals", list_of(scene.generals, general)},
          {"holders", list_of(scene.holders, side_view)},
          {"points", sides_view(scene.points)}};
}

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

Json gesture_view(const Gesture& gesture) {
  return {{"kind", word_for(gesture.kind, {"pass", "move", "ride", "attack", "other"})},
          {"from", place_view(gesture.from)},
          {"to", place_view(gesture.to)},
          {"facing", gesture.facing ? Json(*gesture.facing) : Json()}};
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
            {"consequences", step.consequences()},
            {"throws", list_of(step.throws(), thrown)},
            {"gesture", gesture_view(decided ? before.gesture(step.action) : Gesture())}};
  if (with_scene) view["scene"] = scene_view(step.after->scene());
  return view;
}

Json decisions_view(const Battle& battle) {
  return list_of(battle.actions(), [&](Action action) -> Json {
    return {{"text", battle.text(action)},
            {"sentence", battle.sentence(action)},
            {"cost", battle.cost(action)},
            {"gesture", gesture_view(battle.gesture(action))}};
  });
}

Json order_view(const session::Hint::Order& order) {
  return {{"text", order.text},
          {"sentence", order.sentence},
          {"reason", order.reason},
          {"gesture", gesture_view(order.gesture)}};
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
          {"armies", sides_view(briefing.armies)},
          {"briefings", sides_view(briefing.orders)},
          {"aims", sides_view(briefing.aims)},
          {"notes", mission_notes(battle.snapshot())},
          {"headline", battle.headline()},
          {"chart", chart_view(battle.chart())},
          {"scene", scene_view(battle.scene())}};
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
  view["players"] = sides_view(game.arrangements().players);
  view["manualDice"] = game.arrangements().manual_dice;
  view["wait"] = word_for(wait, {"decision", "real-dice", "ai", "own-dice", "nothing"});
  view["side"] = actor_view(battle.actor());
  view["ordering"] = battle.moment().ordering;
  view["deploying"] = battle.moment().deploying;
  view["ordersLeft"] = battle.moment().orders_left;
  view["canUndo"] = game.can_undo();
  view["decisions"] = wait == Wait::decision ? decisions_view(battle) : Json::array();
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

Json hint_view(const session::Hint& hint) {
  return {{"orders", list_of(hint.orders, order_view)},
          {"chance", hint.win_probability},
          {"plan", hint.plan}};
}

Json review_view(const Session& game) {
  const auto mistake = [](const session::Review::Mistake& made) -> Json {
    return {{"step", made.step}, {"cost", made.cost}, {"better", list_of(made.better, order_view)}};
  };
  const session::Review review = review_of(game);
  Json view = game_view(game, std::nullopt);
  Json before = scene_view(game.start().scene());
  view["changes"] = list_of(game.steps(), [&](const Step& step) {
    Json now = scene_view(step.after->scene());
    Json changes = changes_between(before, now);
    before = std::move(now);
    return changes;
  });
  view["start"] = scene_view(game.start().scene());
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

}  // namespace vedette::web
