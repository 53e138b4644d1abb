#include "evaluators/measured/outlook.h"

namespace vedette::measured {
namespace {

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

}  // namespace

void Outlook::sum_up(const State& state, BySide<UnitSet> fighting) {
  const Field& field = *field_;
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

const Outlook::Bearings& Outlook::bearings_of(UnitId id, Cell at) {
  Bearings& bearings = bearings_[index_of(id)];
  if (std::exchange(bearings.from, at) == at) return bearings;
  auto next = bearings.to.begin();
  for (const Objective& objective : field_->scenario.objectives) {
    const Cell cell = mission::nearest_cell<hex::Grid>(objective.area, at);
    *next++ = {cell, static_cast<std::uint8_t>(hex::distance(at, cell))};
  }
  return bearings;
}

/// An objective that the side holds draws a unit less than one that it does not.
void Outlook::find_goal(const State& state, UnitId id) {
  constexpr int kLessPressing = 2;
  const Field& field = *field_;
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
  const Scenario& scenario = field_->scenario;
  float lead = 0;
  for (const Side side : kSides) {
    float own = -static_cast<float>(scenario.armies[side].lost);
    for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
      const float held = (state.held[side] >> i & 1) != 0 ? kForHolding : 0;
      own += static_cast<float>(scenario.objectives[i].points) *
             (held - kForBeingAHexNearer * static_cast<float>(approaches_[i][side]));
    }
    own -= kForAGeneral * static_cast<float>(mission::generals_lost(View(*field_, state), side));
    lead += side == Side::blue ? own : -own;
  }
  return lead;
}

/// Make for the goal and look at the enemy, unless there is a good shot from here.
float Outlook::merit_of_move(const State& state, Order order, bool loses_fire) const {
  const Unit& unit = state[order.unit];
  const Prospect& own = (*this)[order.unit];
  if (own.enemy == UnitId::none) return 0;
  const Path path = order.path();
  const auto end =
      static_cast<Cell>(index_of(unit.at) + hex::stride_of(path.offset_from(unit.facing)));
  const Cell watched = own.to_enemy <= 4 ? state[own.enemy].at : own.goal;
  const int nearer = hex::distance(unit.at, own.goal) - hex::distance(end, own.goal);
  return 0.5F * static_cast<float>(nearer) + (end == own.goal && nearer > 0 ? 1 : 0) +
         averted(unit.at, unit.facing, watched) -
         averted(end, path.facing_from(unit.facing), watched) - (loses_fire ? 15 * own.gives : 0) -
         (path.turn == 0 ? 0.05F : 0.15F);
}

}  // namespace vedette::measured
