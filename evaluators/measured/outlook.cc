#include "evaluators/measured/outlook.h"

#include "evaluators/measured/tactics.h"
#include "evaluators/mission/interludes.h"
#include "gamestate/core/portable_math.h"

namespace vedette::measured {
namespace {

/// Farther than this is all one.
constexpr int kFar = 12;
/// A unit this far from its goal is worth neither more nor less for that.
constexpr int kUsualMarch = 7;

// In units.
constexpr float kForAHexNearer = 0.04F;
constexpr float kForFacingAway = 0.03F;
constexpr float kForAGeneral = 1;
/// Fire counts against its target. The firer gets this much too, for having a shot at all.
constexpr float kShareOfAShot = 0.1F;
/// However much fire is aimed at a unit, it is worth more alive than lost.
constexpr float kMostAtRisk = 0.7F;
/// A charge that has yet to be made may never be.
constexpr float kShareOfAnOpening = 0.3F;
// For each point of an objective.
constexpr float kForHolding = 0.7F;
constexpr float kForBeingAHexNearer = 0.03F;

/// How far a unit is from looking straight at a place: 0 in its arc, 1 on its flank, 2 behind.
float averted(Cell at, Hexside facing, Cell place) {
  return at == place ? 0 : static_cast<float>(aspect_of(hex::bearing(at, facing, place)));
}

bool is_mexican(const Game& game) { return dynamic_cast<const mexican::Game*>(&game) != nullptr; }

}  // namespace

int range_of(const Game& game, UnitId id) {
  const State any;
  return is_mexican(game) ? MexicanTactics(game, any).range(id)
                          : FeatherstoneTactics(game, any).range(id);
}

Outlook::Outlook(const Game& game) : game_(&game), mexican_(is_mexican(game)) {}

void Outlook::look_at(const State& state) {
  mexican_ ? assess(MexicanTactics(*game_, state)) : assess(FeatherstoneTactics(*game_, state));
}

template <class Tactics>
void Outlook::assess(const Tactics& tactics) {
  const Field& field = tactics.field;
  const State& state = tactics.state;
  const UnitSet engaged = tactics.engaged();
  BySide<UnitSet> fighting;
  for (const UnitId id : field.units()) {
    Prospect& prospect = prospects_[index_of(id)];
    prospect = {.worth = tactics.worth(id), .engaged = engaged.has(id)};
    fighting[field.owner(id)].add(id, prospect.worth > 0 && state[id].on_field());
  }
  approaches_.fill({{kFar, kFar}});
  for (const Side side : kSides) {
    for (const UnitId id : fighting[side]) {
      face_enemies(tactics, id, fighting[enemy_of(side)]);
      find_goal(state, id);
    }
  }
  lead_ = lead_in_ground(state);
  for (const UnitId id : field.units()) {
    Prospect& own = prospects_[index_of(id)];
    const Side side = field.owner(id);
    if (fighting[side].has(id)) {
      const Unit& unit = state[id];
      const Cell watched = own.to_enemy <= 4 ? state[own.enemy].at : own.goal;
      const int marching = field.arm_of(id) == Arm::guns && own.gives > 0 ? 0 : own.to_goal;
      own.merit = kShareOfAShot * own.gives - std::min(own.takes, kMostAtRisk * own.worth) +
                  own.melee / 2 + kShareOfAnOpening * own.opening +
                  kForAHexNearer * static_cast<float>(kUsualMarch - marching) -
                  kForFacingAway * averted(unit.at, unit.facing, watched);
    }
    // An army's points are the enemy's losses, so a whole unit counts for nothing in itself.
    lead_ += (side == Side::blue ? 1 : -1) * (own.merit + own.worth - 1);
  }
}

template <class Tactics>
void Outlook::face_enemies(const Tactics& tactics, UnitId id, UnitSet enemies) {
  const Unit& unit = tactics.state[id];
  Prospect& own = prospects_[index_of(id)];
  const bool armed = tactics.is_armed(id);
  const int reach = own.engaged || unit.foe != UnitId::none ? 0 : tactics.charge_reach(id);
  own.loaded = armed && tactics.is_loaded(id);
  const int range = armed ? (own.engaged ? 1 : tactics.range(id)) : 0;
  UnitId mark = UnitId::none;
  for (const UnitId enemy : find_enemies(tactics.state, id, enemies, std::max(range, reach))) {
    const Cell at = tactics.state[enemy].at;
    const int hexes = hex::distance(unit.at, at);
    const float damage = hexes <= range ? tactics.damage(id, enemy, hexes) : 0;
    if (damage > own.gives && tactics.sees(unit.at, at)) {
      own.gives = damage;
      mark = enemy;
    }
    if (hexes > reach || hex::bearing(unit.at, unit.facing, at) != hex::Offset{0, hexes}) continue;
    if (!tactics.trace(id, {hexes}).open) continue;
    own.opening = std::max(0.0F, tactics.gain(id, enemy));
    float& peril = prospects_[index_of(enemy)].peril;
    peril = std::max(peril, own.opening);
  }
  const float shots = tactics.next_fire(tactics.field.owner(id)) + (own.loaded ? 1 : 0);
  if (mark != UnitId::none) prospects_[index_of(mark)].takes += shots * own.gives;
  if (unit.foe == UnitId::none) return;
  const float gain = tactics.gain(id, unit.foe);
  own.melee += gain;
  prospects_[index_of(unit.foe)].melee -= gain;
}

/// Notes the nearest, and returns those within so many hexes. It has no branch to mispredict.
UnitSet Outlook::find_enemies(const State& state, UnitId id, UnitSet enemies, int within) {
  constexpr int kIds = 256;
  UnitSet near;
  int nearest = hex::kCells * kIds + index_of(UnitId::none);
  for (const UnitId enemy : enemies) {
    const int hexes = hex::distance(state[id].at, state[enemy].at);
    nearest = std::min(nearest, hexes * kIds + index_of(enemy));
    near.add(enemy, hexes <= within);
  }
  prospects_[index_of(id)].enemy = static_cast<UnitId>(nearest % kIds);
  prospects_[index_of(id)].to_enemy = nearest / kIds;
  return near;
}

const Outlook::Bearings& Outlook::bearings_of(UnitId id, Cell at) {
  Bearings& bearings = bearings_[index_of(id)];
  if (std::exchange(bearings.from, at) == at) return bearings;
  auto next = bearings.to.begin();
  for (const Objective& objective : game_->field().scenario.objectives) {
    const Cell cell = mission::nearest_cell<hex::Grid>(objective.area, at);
    *next++ = {cell, static_cast<std::uint8_t>(hex::distance(at, cell))};
  }
  return bearings;
}

/// An objective that the side holds draws a unit less than one that it does not.
void Outlook::find_goal(const State& state, UnitId id) {
  constexpr int kLessPressing = 2;
  const Field& field = game_->field();
  const Side side = field.owner(id);
  const Cell at = state[id].at;
  Prospect& own = prospects_[index_of(id)];
  own.goal = own.enemy == UnitId::none ? at : state[own.enemy].at;
  const Bearings& bearings = bearings_of(id, at);
  int least = hex::kCells;
  for (std::size_t i = 0; i < field.scenario.objectives.size(); ++i) {
    const auto [objective, hexes] = bearings.to[i];
    approaches_[i][side] = std::min(approaches_[i][side], int{hexes});
    const int felt = hexes + ((state.held[side] >> i & 1) != 0 && hexes > 0 ? kLessPressing : 0);
    if (felt < least) own.goal = objective;
    least = std::min(least, felt);
  }
  own.to_goal = std::min(kFar, hex::distance(at, own.goal));
}

float Outlook::lead_in_ground(const State& state) const {
  const Scenario& scenario = game_->field().scenario;
  float lead = 0;
  for (const Side side : kSides) {
    float own = -static_cast<float>(scenario.armies[side].lost);
    for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
      const float held = (state.held[side] >> i & 1) != 0 ? kForHolding : 0;
      own += static_cast<float>(scenario.objectives[i].points) *
             (held - kForBeingAHexNearer * static_cast<float>(approaches_[i][side]));
    }
    own -= kForAGeneral * static_cast<float>(mission::generals_lost(game_->view(state), side));
    lead += side == Side::blue ? own : -own;
  }
  return lead;
}

float Outlook::merit(const State& state, Order order) const {
  if (order.verb == Verb::move) return merit_of_move(state, order);
  return mexican_ ? merit_under(MexicanTactics(*game_, state), order)
                  : merit_under(FeatherstoneTactics(*game_, state), order);
}

/// Make for the goal and look at the enemy, unless there is a good shot from here.
float Outlook::merit_of_move(const State& state, Order order) const {
  const Unit& unit = state[order.unit];
  const Prospect& own = (*this)[order.unit];
  if (own.enemy == UnitId::none) return 0;
  const Path path = order.path();
  const auto end =
      static_cast<Cell>(index_of(unit.at) + hex::stride_of(path.offset_from(unit.facing)));
  const Cell watched = own.to_enemy <= 4 ? state[own.enemy].at : own.goal;
  const int nearer = hex::distance(unit.at, own.goal) - hex::distance(end, own.goal);
  const bool loses_fire = !mexican_ || game_->field().arm_of(order.unit) == Arm::guns;
  return 0.5F * static_cast<float>(nearer) + (end == own.goal && nearer > 0 ? 1 : 0) +
         averted(unit.at, unit.facing, watched) -
         averted(end, path.facing_from(unit.facing), watched) - (loses_fire ? 15 * own.gives : 0) -
         (path.turn == 0 ? 0.05F : 0.15F);
}

template <class Tactics>
float Outlook::merit_under(const Tactics& tactics, Order order) const {
  const State& state = tactics.state;
  const UnitId id = order.unit;
  switch (order.verb) {
    case Verb::charge: {
      const UnitId target = tactics.unit_at(tactics.trace(id, order.path()).end);
      return 20 * tactics.gain(id, target) - 0.2F;
    }
    case Verb::shoot: {
      const auto target = order.as<UnitId>();
      const float damage = tactics.damage(id, target, tactics.distance(id, target));
      const float worth = (*this)[target].worth;
      const float stops_charge = state[target].foe == id ? 1 : 0;
      return 0.1F + stops_charge + (worth > 0 ? 10 * damage * (2 - worth) : 0);
    }
    case Verb::form:
      if (order.as<Formation>() == Formation::square) return (*this)[id].engaged ? 1 : -2;
      return order.as<Formation>() == Formation::line ? 1.5F : -2;
    case mexican::Verb::ride: return (*this)[id].engaged ? 1 : -1;
    case mexican::Verb::forfeit: return -5 * (*this)[id].melee - 1.2F;
    case mexican::Verb::creep: return 0.1F;
    case mexican::Verb::retire: return -1;
    case mexican::Verb::lead: return -0.5F;
    case Verb::leave:
    case mexican::Verb::occupy:
    case mexican::Verb::pursue:
    case mexican::Verb::countercharge:
    case featherstone::Verb::follow_up: return 1;
    default: return 0;
  }
}

/// A lead is the surer the less time there is to lose it.
float HandEvaluator::value(const State& state) {
  outlook_.look_at(state);
  const float elapsed =
      static_cast<float>(state.clock.turn) / static_cast<float>(game_->field().scenario.turns);
  return logistic((0.4F + 0.6F * elapsed) * outlook_.lead());
}

void HandEvaluator::prior(const State& state, absl::Span<const Action> actions,
                          absl::Span<float> merits) {
  if (is_interlude(state.clock.step))
    return mission::rate_between_turns(game_->view(state), actions, merits);
  outlook_.look_at(state);
  for (std::size_t i = 0; i < actions.size(); ++i) {
    merits[i] = outlook_.merit(state, Order::of(actions[i]));
  }
}

}  // namespace vedette::measured
