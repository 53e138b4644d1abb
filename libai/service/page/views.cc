#include "libai/service/page/views.h"

#include "gamestate/battle/mission_words.h"
#include "gamestate/battle/places.h"
#include "libai/service/odds_words.h"
#include "libai/service/session/real_dice.h"

namespace vedette::page {
namespace {

using session::Session;
using session::Step;

template <class Enum>
std::string_view word_for(Enum value, std::initializer_list<std::string_view> words) {
  return words.begin()[static_cast<int>(value)];
}

Json actor_view(Actor actor) { return is_side(actor) ? side_json(side_of(actor)) : Json(); }

/// With how near each side is to winning, and to being exhausted.
Json scene_view(const Battle& battle) {
  Json view = scene_json(battle);
  const Scenario snapshot = battle.snapshot();
  const Scene scene = battle.scene();
  for (const Side side : kSides) {
    view["prospects"][std::string(name_of(side))] = {
        {"ways", battle.progress(side)},
        {"tiring", progress_to_exhaustion(snapshot, scene, side)},
        {"exhausted", snapshot.armies[side].exhausted}};
  }
  return view;
}

/// The parts of a scene that differ, with only those units that do, by their places in the list.
Json changes_between(const Json& before, const Json& now) {
  Json changes{{"units", Json::object()}};
  for (const char* const part : {"generals", "holders", "points", "prospects", "zones", "ground"}) {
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
            {"idle", step.is_idle()},
            {"sentence", step.sentence()},
            {"reason", decided ? step.note : ""},
            {"events", events_json(step.aftermath())},
            {"throws", list_of(step.throws(), thrown)},
            {"gesture", gesture_json(decided ? before.gesture(step.action) : Gesture())}};
  if (with_scene) view["scene"] = scene_view(*step.after);
  return view;
}

/// Each with the enemy that it would attack.
Json decisions_view(const Battle& battle) {
  Json decisions = decisions_json(battle)["orders"];
  for (std::size_t i = 0; const Action action : battle.actions()) {
    if (const std::optional<Square> enemy = battle.quarry(action))
      decisions[i]["quarry"] = name_of(*enemy);
    ++i;
  }
  return decisions;
}

/// By the attacker's place.
Json standing_attacks_view(const Battle& battle) {
  Json attacks = Json::object();
  if (!battle.moment().ordering || battle.moment().deploying) return attacks;
  const Scene scene = battle.scene();
  for (std::size_t i = 0; const Scene::Unit& unit : scene.units) {
    if (battle.chart().units[i++].side != side_of(battle.actor()) || !is_present(unit)) continue;
    if (const std::optional<Odds> odds = battle.standing_attack(unit.at))
      attacks[name_of(unit.at)] = odds_view(*odds);
  }
  return attacks;
}

void add_what_is_awaited(const Session& game, Json& view) {
  using session::Wait;
  const Battle& battle = game.battle();
  const Wait wait = game.wait();
  view["wait"] = word_for(wait, {"decision", "real-dice", "ai", "own-dice", "nothing"});
  view["decisions"] = wait == Wait::decision ? decisions_view(battle) : Json::array();
  if (wait == Wait::decision) {
    view["stakes"] = battle.stakes();
    view["standingAttacks"] = standing_attacks_view(battle);
  }
  if (wait == Wait::real_dice) {
    const DiceCall call = game.call();
    view["call"] = {{"prompt", call.prompt},
                    {"count", call.count},
                    {"faces", call.faces},
                    {"how", session::how_to_throw(call)}};
  }
  if (wait != Wait::nothing) return;
  view["score"] = battle.score();
  view["plans"] = list_of(plans_of(game), [](const session::TurnsPlan& one) -> Json {
    return {{"turn", one.turn}, {"side", name_of(one.side)}, {"plan", one.plan}};
  });
}

/// With the map as it is drawn, since each scene says what has changed. Points that decide nothing
/// are not shown.
Json chart_view(const Battle& battle) {
  Chart chart(battle.scenario());
  for (Chart::Objective& objective : chart.objectives) {
    if (!points_count(battle.scenario())) objective.points = 0;
  }
  Json view = chart_json(chart);
  if (!battle.scenario().vocabulary->has_facing) {
    for (Json& unit : view["units"]) unit["allRound"] = true;
  }
  return view;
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
          {"notes", mission_notes(battle.snapshot(), /*with_conditions=*/false)},
          {"headline", battle.headline()},
          {"chart", chart_view(battle)},
          {"scene", scene_view(battle)}};
}

Json primer_view(const Battle& battle) {
  const Primer primer = battle.primer();
  Json terrains;
  for (std::size_t i = 0; i < primer.terrains.size(); ++i)
    terrains[battle.scenario().terrains[i].name] = primer.terrains[i];
  return {{"credit", primer.credit}, {"guide", primer.guide}, {"heights", primer.heights},
          {"roads", primer.roads},   {"units", primer.units}, {"terrains", terrains}};
}

Json generals_view(const Battle& battle) {
  const Scenario snapshot = battle.snapshot();
  Json all = Json::array();
  for (const Side side : kSides) {
    for (int number = 0; const Piece& general : snapshot.armies[side].generals) {
      const bool present = snapshot.whereabouts(general) == Whereabouts::on_field;
      all.push_back({{"side", name_of(side)},
                     {"number", ++number},
                     {"name", general.name},
                     {"gone", general.gone.has_value()},
                     {"at", present ? Json(name_of(*general.at)) : Json()}});
    }
  }
  return all;
}

Json odds_view(const Odds& odds) {
  const auto chance = [](const OddsInWords::Chance& one) {
    return Json::array({one.percentage, one.result});
  };
  const OddsInWords words = in_words(odds);
  return {{"supposing", words.supposing},
          {"results", list_of(words.results, chance)},
          {"besides", list_of(words.besides, chance)},
          {"hits", words.hits},
          {"notes", odds.notes}};
}

Json game_view(const Session& game, std::size_t first, std::size_t seen) {
  const Battle& battle = game.battle();
  const std::vector<Step>& steps = game.steps();
  Json view = battle_view(battle);
  view["players"] = sides_json(game.arrangements().players);
  view["manualDice"] = game.arrangements().manual_dice;
  view["side"] = actor_view(battle.actor());
  view["turn"] = battle.moment().turn;
  view["ordering"] = battle.moment().ordering;
  view["deploying"] = battle.moment().deploying;
  view["ordersLeft"] = battle.moment().orders_left;
  view["hasOrdered"] = game.has_given_orders();
  view["canUndo"] = game.can_undo();
  add_what_is_awaited(game, view);
  view["firstStep"] = first;
  view["steps"] = Json::array();
  for (std::size_t i = first; i < steps.size(); ++i)
    view["steps"].push_back(step_view(steps[i], i >= seen));
  return view;
}

Json review_view(const Session& game) {
  const auto mistake = [&](const session::Review::Mistake& made) -> Json {
    return {{"step", made.step},
            {"cost", made.cost},
            {"better", advice_json(made.better, *game.steps()[made.step].before)}};
  };
  const session::Review review = review_of(game);
  Json view = game_view(game, 0, game.steps().size());
  Json before = scene_view(game.start());
  view["changes"] = list_of(game.steps(), [&](const Step& step) {
    Json now = scene_view(*step.after);
    Json changes = changes_between(before, now);
    before = std::move(now);
    return changes;
  });
  view["start"] = scene_view(game.start());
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
