#include "libai/service/json_forms.h"

#include <absl/strings/str_format.h>

#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"
#include "libai/core/blame.h"

namespace vedette {
namespace {

Json place_json(std::optional<Square> at) { return at ? Json(name_of(*at)) : Json(); }

Json ground_json(const Chart::Ground& cell) {
  return {
      {"terrain", cell.terrain}, {"like", cell.like}, {"height", cell.height}, {"road", cell.road}};
}

Json zone_json(const Chart::Zone& area) {
  return {{"side", name_of(area.side)},
          {"purpose", area.purpose},
          {"places", list_of(area.places, place_json)}};
}

/// The cells whose ground an event has changed, as they now are.
Json changes_json(const Battle& battle, const Scene& scene) {
  Json changes = Json::object();
  for (std::size_t i = 0; const ScenarioEvent& event : battle.scenario().events) {
    if ((scene.happened >> i++ & 1) == 0 || !event.ground) continue;
    for (const Square at : event.ground->area)
      changes[name_of(at)] = ground_json(battle.chart().ground[number_of(battle.chart(), at)]);
  }
  return changes;
}

/// The chart and the scene in one, as `Battlefield` has them.
Json battlefield_json(const Battle& battle) {
  Json field = chart_json(battle.chart());
  const Json scene = scene_json(battle);
  const Json troops = std::exchange(field["units"], Json::array());
  field["absent"] = Json::array();
  for (std::size_t id = 0; id < troops.size(); ++id) {
    Json unit{{"id", id}};
    unit.update(troops[id]);
    unit.update(scene["units"][id]);
    const bool present = unit["where"] == "field";
    if (!present) unit["at"] = nullptr;
    field[present ? "units" : "absent"].push_back(unit);
  }
  for (int i = 0; Json & cell : field["ground"]) {
    cell["at"] = name_of(Square{i % battle.chart().files, i / battle.chart().files});
    ++i;
  }
  for (int i = 0; Json & objective : field["objectives"])
    objective["holder"] = scene["holders"][i++];
  for (const Json& zone : scene["zones"]) field["zones"].push_back(zone);
  for (const char* const part : {"generals", "points"}) field[part] = scene[part];
  // As text, since many readers of JSON would round a number of 64 bits.
  field["hash"] = absl::StrFormat("%016x", battle.hash());
  return field;
}

}  // namespace

Json side_json(std::optional<Side> side) { return side ? Json(name_of(*side)) : Json(); }

Json chart_json(const Chart& chart) {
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
            {"places", list_of(prize.places, place_json)}};
  };
  return {{"tiling", kTilingWords[static_cast<int>(chart.tiling)]},
          {"files", chart.files},
          {"ranks", chart.ranks},
          {"turns", chart.turns},
          {"ground", list_of(chart.ground, ground_json)},
          {"units", list_of(chart.units, unit)},
          {"objectives", list_of(chart.objectives, objective)},
          {"zones", list_of(chart.zones, zone_json)}};
}

Json scene_json(const Battle& battle) {
  const Scene scene = battle.scene();
  const auto unit = [&](const Scene::Unit& standing) -> Json {
    return {{"where", kWhereaboutsWords[static_cast<int>(standing.whereabouts)]},
            {"at", name_of(standing.at)},
            {"facing", facing_letters(battle.chart().tiling)[standing.facing]},
            {"bearing", standing.facing},
            {"hits", standing.hits},
            {"formation", standing.formation},
            {"markers", standing.markers}};
  };
  const auto general = [](const Scene::General& rider) -> Json {
    return {{"side", name_of(rider.side)}, {"at", name_of(rider.at)}, {"name", rider.name}};
  };
  return {{"units", list_of(scene.units, unit)},
          {"generals", list_of(scene.generals, general)},
          {"holders", list_of(scene.holders, side_json)},
          {"points", sides_json(scene.points)},
          {"zones", list_of(passing_zones(battle.chart(), scene), zone_json)},
          {"ground", changes_json(battle, scene)}};
}

Json gesture_json(const Gesture& gesture) {
  constexpr std::array kKinds{"pass", "move", "ride", "attack", "other"};
  return {{"kind", kKinds[static_cast<int>(gesture.kind)]},
          {"from", place_json(gesture.from)},
          {"to", place_json(gesture.to)},
          {"bearing", gesture.facing ? Json(*gesture.facing) : Json()}};
}

Json decisions_json(const Battle& battle) {
  const auto form = [&](Action action) -> Json {
    return {{"text", battle.text(action)},
            {"cost", battle.cost(action)},
            {"sentence", battle.sentence(action)},
            {"gesture", gesture_json(battle.gesture(action))}};
  };
  return {{"side", name_of(side_of(battle.actor()))}, {"orders", list_of(battle.actions(), form)}};
}

Json events_json(const std::vector<Happening>& events) {
  return list_of(events, [](const Happening& event) {
    Json json{{"kind", event.kind},
              {"sentence", event.sentence},
              {"units", event.units},
              {"cells", event.cells}};
    if (event.kind == "hits") json["hits"] = event.hits;
    return json;
  });
}

Json advice_json(const Advice& advice, const Battle& battle) {
  const std::unique_ptr<Battle> ahead = battle.clone();
  Json json{{"side", name_of(advice.side)}};
  for (const Decision& order : advice.orders) {
    json["orders"].push_back(order.text);
    json["sentences"].push_back(order.sentence);
    const Action action = parse_action(*ahead, order.text).value();
    json["gestures"].push_back(gesture_json(ahead->gesture(action)));
    ahead->apply(action);
  }
  json["reasons"] = advice.reasons;
  json["plan"] = advice.plan;
  json["line"] = advice.line;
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

Json to_json(const Odds& odds) {
  Json json;
  for (const Odds::Line& line : odds.summary) json["summary"][line.text] = line.probability;
  for (const Odds::Line& line : odds.outcomes) {
    json["outcomes"].push_back({{"text", line.text}, {"probability", line.probability}});
  }
  json["notes"] = odds.notes;
  if (!odds.reaction.empty()) json["reaction"] = odds.reaction;
  return json;
}

Json to_json(const Score& score) {
  return {{"games", score.games},   {"wins", score.wins},   {"draws", score.draws},
          {"losses", score.losses}, {"score", score.score}, {"low", score.low},
          {"high", score.high}};
}

Json state_json(const Position& position) {
  Json json{{"actor", kActorNames[static_cast<int>(position.actor())]},
            {"turn", position.turn()},
            {"headline", position.headline()}};
  if (position.score()) json["score"] = *position.score();
  return json;
}

Json scene_answer(const Position& position) {
  Json json = state_json(position);
  json.update(battlefield_json(position.battle()));
  return json;
}

Json orders_answer(const Position& position) {
  Json json = state_json(position);
  json["orders"] = Json::array();
  json["outcomes"] = list_of(position.outcomes(), [](const Chance& roll) -> Json {
    return {{"text", roll.text}, {"probability", roll.probability}, {"sentence", roll.sentence}};
  });
  if (is_side(position.actor())) json.update(decisions_json(position.battle()));
  return json;
}

Json error_json(const absl::Status& error, const std::string& field) {
  return {{"error", message_of(error)}, {"field", field_blamed(error, field)}};
}

}  // namespace vedette
