#include "libai/service/why_not.h"

#include <absl/strings/match.h>

#include <cmath>
#include <numbers>

#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"

namespace vedette {
namespace {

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

}  // namespace vedette
