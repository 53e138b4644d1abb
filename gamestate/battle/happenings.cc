#include "gamestate/battle/happenings.h"

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"
#include "gamestate/battle/wording.h"

namespace vedette {
namespace {

Happening decision_of(const Battle& battle, const Scene& scene, Action action) {
  constexpr std::array kKinds{"pass", "move", "ride", "attack", "order"};
  const Gesture gesture = battle.gesture(action);
  Happening decision{kKinds[static_cast<int>(gesture.kind)], battle.sentence(action)};
  for (const auto& place : {gesture.from, gesture.to == gesture.from ? std::nullopt : gesture.to}) {
    if (!place) continue;
    decision.cells.push_back(name_of(*place));
    const std::optional<int> unit = unit_on(scene, place);
    if (unit && gesture.kind != Gesture::Kind::ride) decision.units.push_back(*unit);
  }
  return decision;
}

Happening roll_of(const Battle& battle, const Scene& scene, Action outcome) {
  Happening roll{"roll", battle.sentence(outcome)};
  for (const Blow& blow : battle.blows(outcome)) {
    for (const int unit : {blow.by, blow.on}) {
      if (std::count(roll.units.begin(), roll.units.end(), unit) > 0) continue;
      roll.units.push_back(unit);
      roll.cells.push_back(name_of(scene.units[unit].at));
    }
  }
  return roll;
}

/// A rule set has many words for the end of a unit, and a program should need only one.
void mark_losses(const Chart& chart, const Scene& before, const Scene& now,
                 std::vector<Happening>& all) {
  for (int unit = 0; unit < std::ssize(now.units); ++unit) {
    if (!is_present(before.units[unit]) || now.units[unit].whereabouts != Whereabouts::lost)
      continue;
    const auto tells = [&](std::string_view kind) {
      return std::find_if(all.rbegin(), all.rend(), [&](const Happening& told) {
        return told.kind == kind && !told.units.empty() && told.units.front() == unit;
      });
    };
    if (tells("destroyed") != all.rend()) continue;
    const std::string at = name_of(before.units[unit].at);
    all.push_back({"destroyed", chart.units[unit].name + " is lost", {unit}, {at}});
  }
}

}  // namespace

std::vector<Happening> happenings_of(const Battle& battle, Action action) {
  const Scene scene = battle.scene();
  std::vector<Happening> all = battle.aftermath(action);
  all.insert(all.begin(), battle.actor() == Actor::dice ? roll_of(battle, scene, action)
                                                        : decision_of(battle, scene, action));
  mark_losses(battle.chart(), scene, after(battle, {action})->scene(), all);
  return all;
}

Happening happening_of(const mission::Forces& forces, const Event& event) {
  constexpr std::array kKinds{"other",     "arrives",  "leaves",         "objective",    "hits",
                              "destroyed", "retreats", "cannot-retreat", "general-lost", "other"};
  Happening happening{kKinds[static_cast<int>(event.kind)], sentence_of(forces, event)};
  for (const PieceId id : {event.piece, event.other}) {
    if (!is_general(id)) happening.units.push_back(forces.rank_of(id));
  }
  const bool has_place = event.piece != PieceId::none || event.kind == Saying::Kind::objective;
  if (has_place && event.at.file < forces.scenario.map.files &&
      event.at.rank < forces.scenario.map.ranks)
    happening.cells.push_back(name_of(event.at));
  if (event.kind == Saying::Kind::hits) happening.hits = event.number;
  return happening;
}

}  // namespace vedette
