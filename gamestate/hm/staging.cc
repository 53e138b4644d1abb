#include "gamestate/hm/staging.h"

#include "gamestate/core/text.h"
#include "gamestate/hm/combat_choices.h"
#include "gamestate/hm/narrator.h"
#include "gamestate/hm/victory.h"
#include "gamestate/scenario/map_file.h"

namespace vedette::hm {
namespace {

void add_keys(const Scenario& scenario, Palette& palette) {
  palette.unit_keys = {{"type"},
                       {"facing", words_of(kFacingLetters)},
                       {"quality", words_of(kQualityNames)},
                       {"hits", {}, 0, 2},
                       {"arrives", {}, 1, kMaxTurns},
                       {"arrives_on", {}, 1, 6},
                       {"exit_points", {}, 0, kMaxAward}};
  for (const UnitType& type : scenario.types) palette.unit_keys[0].words.push_back(type.name);
  palette.options = {{"close_combat_result", words_of(kCombatRuleNames)},
                     {"activation", words_of(kActivationNames)},
                     {"wins_ties", {"nobody", "blue", "red"}},
                     {"deploys_first", words_of(kSideNames)}};
}

Branch branch_of(Arm arm) {
  return std::array{Branch::foot, Branch::light_foot, Branch::horse, Branch::guns,
                    Branch::wagons}[static_cast<int>(arm)];
}

}  // namespace

template <class Size>
Chart Staging<Size>::chart() const {
  Chart chart = chart_of(scenario_.map, kTerrains, Tiling::squares, scenario_.turns);
  for (const UnitId id : view_.field.ids) {
    const Troops& troops = view_.field.troops(id);
    chart.units.push_back({State<Size>::owner_of(id), Narrator<Size>(view_).unit(id),
                           scenario_.types[view_.field.regiment(id).type].name,
                           std::string(kQualityNames[static_cast<int>(troops.quality)]),
                           branch_of(troops.arm), troops.strength});
  }
  for (const auto& objective : scenario_.objectives) {
    chart.objectives.push_back({objective.at, objective.points});
  }
  for (const Side side : kSides) {
    const Army& army = scenario_.armies[side];
    if (!army.exits.empty()) chart.zones.push_back({side, "exit", army.exits});
    if (!army.deployment.empty()) chart.zones.push_back({side, "deployment", army.deployment});
  }
  add_keys(scenario_, chart.palette);
  return chart;
}

template <class Size>
Scene::Unit Staging<Size>::standing(UnitId id) const {
  const Unit unit = view_.state.unit(id);
  if (unit.at == kNowhere) return {Scene::Whereabouts::lost};
  if (unit.at == kDeparted) return {Scene::Whereabouts::left};
  const bool present = on_map(unit.at);
  Scene::Unit shown{present ? Scene::Whereabouts::on_field : Scene::Whereabouts::to_come,
                    present ? Size::Grid::square(unit.at) : view_.field.regiment(id).at,
                    index_of(unit.facing), unit.hits, unit.has(Mark::square) ? "square" : ""};
  if (unit.has(Mark::smoke | Mark::fired | Mark::defensive_fire)) shown.markers.push_back("smoke");
  if (unit.has(Mark::ordered)) shown.markers.push_back("ordered");
  if (present && unit.pending) shown.markers.push_back("to place");
  return shown;
}

template <class Size>
Scene Staging<Size>::scene() const {
  Scene scene;
  scene.units.reserve(view_.field.ids.size());
  for (const UnitId id : view_.field.ids) scene.units.push_back(standing(id));
  scene.holders.resize(scenario_.objectives.size());
  for (const Side side : kSides) {
    for (const General general : view_.state.generals[side]) {
      if (on_map(general.at)) scene.generals.push_back({side, Size::Grid::square(general.at)});
    }
    for (unsigned held = view_.state.held[side]; held != 0; held &= held - 1) {
      scene.holders[std::countr_zero(held)] = side;
    }
    scene.points[side] = victory_points(view_, side);
  }
  return scene;
}

template <class Size>
Gesture Staging<Size>::gesture(Order order) const {
  using Kind = Gesture::Kind;
  const Square from = Size::Grid::square(order.from);
  const Square to = Size::Grid::square(order.to);
  switch (order.verb) {
    case Verb::end: return {};
    case Verb::move:
    case Verb::double_move:
    case Verb::place:
    case Verb::face:
    case Verb::evade:
    case Verb::retreat:
    case Verb::exploit: return {Kind::move, from, to, index_of(order.facing)};
    case Verb::post:
    case Verb::ride: return {Kind::ride, from, to};
    case Verb::shoot: return {Kind::attack, from, to};
    default: return {Kind::other, from, from == to ? std::nullopt : std::optional(to)};
  }
}

template <class Size>
int Staging<Size>::number_at(Cell cell) const {
  const std::vector<UnitId>& ids = view_.field.ids;
  return std::find(ids.begin(), ids.end(), view_.state.id_at(cell)) - ids.begin();
}

template <class Size>
std::vector<Blow> Staging<Size>::blows(Order roll) const {
  const State<Size>& state = view_.state;
  if (roll.verb != Verb::hit && (roll.verb != Verb::hits || roll.number() == 0)) return {};
  if (!in_close_combat(state.step)) return {{number_at(state.shot.from), number_at(roll.to), 1}};
  const int roller = number_at(CombatChoices<Size>(view_).roller());
  if (roll.verb == Verb::hit) return {{roller, number_at(roll.to), 1}};
  if (state.step == Step::attacker_roll) {
    return {{roller, number_at(state.combat.at), roll.number()}};
  }
  std::vector<Blow> blows(roll.number());
  for (int die = 0; die < roll.number(); ++die) {
    blows[die] = {roller, number_at(Size::Grid::next(state.combat.at, state.combat.aim[die])), 1};
  }
  return blows;
}

template class Staging<Small>;
template class Staging<Large>;

}  // namespace vedette::hm
