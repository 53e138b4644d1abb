#include "libai/service/questions.h"

#include <absl/strings/match.h>

#include <cmath>
#include <numbers>

#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"

namespace vedette {
namespace {

std::vector<std::string> cell_names(const Area& area) {
  std::vector<std::string> names;
  names.reserve(area.size());
  for (const Square place : area) names.push_back(name_of(place));
  return names;
}

Battlefield::Unit unit_in(const Chart& chart, const Scene& scene, int id) {
  const Chart::Unit& troops = chart.units[id];
  const Scene::Unit& now = scene.units[id];
  return {.id = id,
          .side = troops.side,
          .type = troops.type,
          .name = troops.name,
          .quality = troops.quality,
          .branch = std::string(kBranchNames[static_cast<int>(troops.branch)]),
          .where = std::string(kWhereaboutsWords[static_cast<int>(now.whereabouts)]),
          .at = is_present(now) ? name_of(now.at) : "",
          .facing = std::string(facing_letters(chart.tiling)[now.facing]),
          .bearing = now.facing,
          .hits = now.hits,
          .strength = troops.strength,
          .formation = std::string(now.formation),
          .markers = words_of(now.markers)};
}

/// The way in which a unit that went straight there would arrive.
int facing_towards(const Chart& chart, Square from, Square to) {
  const auto northing = [&](Square at) {
    return chart.tiling == Tiling::hexes ? at.rank + (at.file % 2) / 2.0 : at.rank;
  };
  const double width = chart.tiling == Tiling::hexes ? std::numbers::sqrt3 / 2 : 1;
  const double turns = std::atan2((to.file - from.file) * width, northing(to) - northing(from)) /
                       (2 * std::numbers::pi);
  return static_cast<int>(std::lround((1 + turns) * facings_of(chart))) % facings_of(chart);
}

/// The first decision of that kind for the unit on that place.
std::optional<Action> sample_of(const Battle& battle, Gesture::Kind kind, Square from) {
  for (const Action action : battle.actions()) {
    const Gesture gesture = battle.gesture(action);
    if (gesture.kind == kind && gesture.from == from && gesture.to != from) return action;
  }
  return std::nullopt;
}

/// Requires that orders are being given.
std::string why_no_attack(const Battle& battle, const std::string& from, const std::string& to) {
  if (battle.shot_odds(from + "x" + to).ok()) {
    for (const char* const verb : {"fire ", "hold "}) {
      if (const absl::StatusOr<Action> order = parse_action(battle, verb + from); order.ok())
        return "targets are chosen after the orders, so first give this one: " +
               battle.sentence(*order);
    }
    return "it can shoot at that, but not while orders are being given";
  }
  std::string charge = battle.objection("charge " + from + " " + to).value_or("");
  if (!charge.empty()) return charge;
  const Square start = *parse_square(from);
  if (steps_between(battle.chart(), start, *parse_square(to)) == 1 && battle.standing_attack(start))
    return "it attacks the enemy that it faces, and needs no order for that";
  return "none of its moves ends in an attack on that, and " +
         message_of(battle.shot_odds(from + "x" + to).status());
}

/// The notation of a move there, in the form that moves have now. Empty if there are none.
std::string move_meant(const Battle& battle, Square from, Square to) {
  const Chart& chart = battle.chart();
  const std::string path = name_of(from) + "-" + name_of(to);
  const std::string facing =
      "/" + std::string(facing_letters(chart.tiling)[facing_towards(chart, from, to)]);
  if (battle.moment().deploying) return "place " + path + facing;
  if (battle.moment().ordering) return path + facing;
  const std::optional<Action> sample = sample_of(battle, Gesture::Kind::move, from);
  if (!sample) return "";
  const std::string text = battle.text(*sample);
  return text.substr(0, text.find(' ') + 1) + path + (absl::StrContains(text, '/') ? facing : "");
}

}  // namespace

std::string why_not(const Battle& battle, Square from, Square to, bool general) {
  const Moment moment = battle.moment();
  const std::optional<int> target = unit_on(battle.scene(), to);
  const auto [start, end] = std::pair(name_of(from), name_of(to));
  std::string meaning;
  if (general) {
    meaning = (moment.deploying ? "place G" : "G") + start + "-" + end;
  } else if (!target || battle.chart().units[*target].side == side_of(battle.actor()) ||
             moment.deploying) {
    meaning = move_meant(battle, from, to);
  } else if (moment.ordering) {
    return why_no_attack(battle, start, end);
  } else {
    meaning = sample_of(battle, Gesture::Kind::attack, from) ? start + "x" + end
                                                             : move_meant(battle, from, to);
  }
  const std::string cause = meaning.empty() ? "" : battle.objection(meaning).value_or("");
  return cause.empty() ? "it is not among the choices now (" + battle.headline() + ")" : cause;
}

Battlefield battlefield_of(const Battle& battle) {
  const Chart& chart = battle.chart();
  const Scene scene = battle.scene();
  Battlefield field{.tiling = std::string(kTilingWords[static_cast<int>(chart.tiling)]),
                    .files = chart.files,
                    .ranks = chart.ranks,
                    .turn = scene.turn,
                    .turns = chart.turns,
                    .points = scene.points,
                    .hash = battle.hash()};
  for (int i = 0; const Chart::Ground& cell : chart.ground) {
    field.ground.push_back({name_of(Square{i % chart.files, i / chart.files}), cell.terrain,
                            std::string(cell.like), cell.height, cell.road});
    ++i;
  }
  for (int i = 0; const Chart::Objective& prize : chart.objectives) {
    field.objectives.push_back(
        {prize.name, cell_names(prize.places), prize.points, scene.holders[i++]});
  }
  for (const Chart::Zone& zone : chart.zones) {
    field.zones.push_back({zone.side, std::string(zone.purpose), cell_names(zone.places)});
  }
  for (int id = 0; id < std::ssize(chart.units); ++id) {
    (is_present(scene.units[id]) ? field.units : field.absent).push_back(unit_in(chart, scene, id));
  }
  for (const Scene::General& general : scene.generals) {
    field.generals.push_back({general.side, std::string(general.name), name_of(general.at)});
  }
  return field;
}

std::optional<int> steps_between(const Battlefield& field, const std::string& from,
                                 const std::string& to) {
  const std::array ends{parse_square(from), parse_square(to)};
  for (const std::optional<Square>& end : ends) {
    if (!end || end->file >= field.files || end->rank >= field.ranks) return std::nullopt;
  }
  return steps_between(field.tiling == "hexes" ? Tiling::hexes : Tiling::squares, *ends[0],
                       *ends[1]);
}

Decision described(const Battle& battle, Action action) {
  return {battle.text(action), battle.sentence(action), battle.cost(action)};
}

absl::StatusOr<Odds> odds_of(const Battle& battle, std::string_view what) {
  if (canonical(what).empty()) return bad_input(R"(say of what, as in "c2xc4")");
  if (parse_square(what)) return battle.melee_odds(what, kBestReaction);
  const absl::StatusOr<Action> action = parse_action(battle, what);
  if (action.ok() && is_side(battle.actor())) {
    const std::optional<Odds> odds = battle.forecast(*action);
    return odds ? *odds : Odds{.notes = {"That leads to no fighting as things stand."}};
  }
  const bool shot = canonical(what).find('x', 1) != std::string::npos;
  return shot || action.ok() ? battle.shot_odds(what) : action.status();
}

}  // namespace vedette
