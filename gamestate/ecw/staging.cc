#include "gamestate/ecw/staging.h"

#include "gamestate/core/text.h"
#include "gamestate/ecw/narrator.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::ecw {
namespace {

Scene::Unit standing_of(View view, UnitId id) {
  const Unit unit = view.state[id];
  if (unit.at == kNowhere) return {Scene::Whereabouts::lost};
  Scene::Unit shown{on_map(unit.at) ? Scene::Whereabouts::on_field : Scene::Whereabouts::to_come,
                    on_map(unit.at) ? hex::square(unit.at) : view.field.regiment(id).at,
                    index_of(unit.facing), unit.losses, name_of(unit.formation)};
  if (unit.duty != Duty::idle) shown.markers.push_back("ordered");
  return shown;
}

}  // namespace

Chart chart_for(View view) {
  const Scenario& scenario = view.field.scenario;
  Chart chart = chart_of(scenario.map, kTerrains, Tiling::hexes, scenario.turns);
  for (const UnitId id : view.field.ids()) {
    const Troops troops = view.field.troops(id);
    Branch branch = troops.type == Type::shot ? Branch::light_foot : Branch::foot;
    if (troops.is_horse()) branch = Branch::horse;
    chart.units.push_back({view.field.owner(id), Narrator(view).unit(id),
                           std::string(name_of(troops.type)),
                           absl::StrFormat("class %d", troops.grade), branch, troops.bases});
  }
  for (const Objective& objective : scenario.objectives)
    chart.objectives.push_back({objective.at, objective.points});
  chart.palette.unit_keys = {{"type", words_of(kTypeNames)},
                             {"facing", words_of(kHexsideLetters)},
                             {"formation", words_of(kFormationNames)},
                             {"class", {}, 1, 4},
                             {"bases", {}, 2, 4},
                             {"hits", {}, 0, 3},
                             {"arrives", {}, 1, kMaxTurns}};
  chart.palette.options = {{"banners", {}, 1, kMaxBanners}, {"first", words_of(kSideNames)}};
  return chart;
}

Scene scene_of(View view) {
  Scene scene;
  scene.units.reserve(view.field.ids().size());
  for (const UnitId id : view.field.ids()) scene.units.push_back(standing_of(view, id));
  scene.holders.resize(view.field.scenario.objectives.size());
  for (const Side side : kSides) {
    for (const General general : view.state.generals[side]) {
      if (on_map(general.at)) scene.generals.push_back({side, hex::square(general.at)});
    }
    for (unsigned held = view.state.held[side]; held != 0; held &= held - 1) {
      scene.holders[std::countr_zero(held)] = side;
    }
    scene.points[side] = view.banners(side);
  }
  return scene;
}

Gesture gesture_of(View view, Order order) {
  using Kind = Gesture::Kind;
  const Square from = hex::square(order.from);
  const Square to = hex::square(order.to);
  switch (order.verb) {
    case Verb::end: return {};
    case Verb::ignore: return {Kind::other, hex::square(view.state.combat.victim)};
    case Verb::hold:
    case Verb::stand: return {Kind::other, from};
    case Verb::ride: return {Kind::ride, from, to};
    case Verb::attack: return {Kind::attack, from, to};
    case Verb::retreat: return {Kind::move, from, to};
    default:
      if (order.formation == Formation::pikes) return {Kind::other, from};
      return {Kind::move, from, to, index_of(order.facing)};
  }
}

std::vector<Blow> blows_of(View view, Order roll) {
  if (roll.verb != Verb::hits || roll.number() == 0) return {};
  return {{index_of(*view.unit_on(view.state.combat.roller())),
           index_of(*view.unit_on(view.state.combat.target())), roll.number()}};
}

}  // namespace vedette::ecw
