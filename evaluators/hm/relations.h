// The features that say how a unit stands with the rest of the table, and which of them can have
// changed since the last state.
#pragma once

#include "evaluators/hm/fire_plan.h"
#include "evaluators/hm/portraits.h"
#include "gamestate/hm/rules/melee.h"

namespace vedette::hm {

template <class Size>
class Relations {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;

  struct Standing {
    rows::Role role{};
    /// 0 when it can give no orders, 4 when it has many points or has yet to roll for them.
    int means = 0;
    Set cavalry;
    /// Within a ride of a general who has yet to move.
    Set commanded;
  };

  /// What is carried from one state to the next.
  struct Memory {
    BySide<Standing> standings;
    FirePlan<Size> fire;
    Set engaged;
  };

  /// For each kind of feature, the squares whose units may need a new one.
  struct Stale {
    Set readiness;
    Set support;
    Set nearness;
    Set fire;
    Set melee;
  };

  /// Brings `memory` from `last` up to the state in `view`.
  Relations(View<Size> view, const State<Size>& last, const Set& touched, Memory& memory)
      : view_(view), field_(view.field), state_(view.state), memory_(memory) {
    stale_ = {touched, touched, touched, touched | memory.fire.update(view, last, touched),
              touched};
    const Set engaged = (view.contact_zone(Side::blue) & state_.units_of(Side::blue)) |
                        (view.contact_zone(Side::red) & state_.units_of(Side::red));
    const Set affected = engaged | std::exchange(memory.engaged, engaged);
    stale_.melee |= affected & near(touched, 2);
    for (const Cell at : {last.combat.at, state_.combat.at}) {
      if (on_map(at)) stale_.melee |= field_.within(at, 1);
    }
    for (const Side side : kSides) review(side, last, touched);
  }

  const Stale& stale() const { return stale_; }

  network::Row readiness(Cell cell) const {
    const Standing& army = army_of(cell);
    const bool spent = state_.unit_at(cell).has(Mark::ordered | Mark::fired);
    return rows::Readiness::at(army.role, spent ? 0 : army.means, view_.troops_at(cell).arm,
                               view_.hits_left(cell));
  }

  network::Row support(Cell cell) const {
    const Standing& army = army_of(cell);
    const Set& cavalry = memory_.standings[enemy_of(state_.side_at(cell))].cavalry;
    return rows::Support::at(army.role, army.commanded.has(cell), state_.unit_at(cell).hits > 0,
                             (cavalry & field_.within(cell, kCharge)).size());
  }

  network::Row nearness(Cell cell) const {
    const Set& enemies = view_.enemies_of(state_.side_at(cell));
    const Set close = enemies & field_.within(cell, 4);
    const Set& arc = field_.arc(cell, state_.unit_at(cell).facing);
    return rows::Nearness::at(view_.troops_at(cell).arm,
                              steps_to_nearest<kFar>(field_, cell, enemies), (close & arc).any(),
                              army_of(cell).role == rows::Role::active, (close - arc).any());
  }

  std::array<network::Row, 2> fire(Cell cell) const {
    const rows::Role role = army_of(cell).role;
    const auto& fire = memory_.fire.of(state_.id_at(cell));
    const Shot shot = state_.shot;
    const int imminent =
        cell == shot.to ? sixths_of_a_hit(view_, shot.from, shot.to) : fire.imminent;
    const network::Row given =
        rows::Firing::at(role, kind_of_fire(cell), fire.best / 2, fire.best % 2);
    const network::Row taken =
        rows::UnderFire::at(role, (fire.guns + 1) / 2, (fire.small_arms + 1) / 2,
                            (imminent + 1) / 2, view_.hits_left(cell) == 1);
    return {fire.best > 0 ? given : kNone,
            (fire.guns | fire.small_arms | imminent) != 0 ? taken : kNone};
  }

  std::array<network::Row, 3> melee(Cell cell) const {
    const network::Row in_combat = on_map(state_.combat.at) ? fighting(cell) : kNone;
    if (!memory_.engaged.has(cell)) return {kNone, kNone, in_combat};
    return {attacking(cell, state_.side_at(cell)), defending(cell, state_.side_at(cell)),
            in_combat};
  }

 private:
  static constexpr network::Row kNone = 0;
  /// Cavalry at the double comes into contact from this many steps away.
  static constexpr int kCharge = 5;
  /// Enemies at this many steps or more are all equally far.
  static constexpr int kFar = 7;

  const Standing& army_of(Cell cell) const { return memory_.standings[state_.side_at(cell)]; }

  Set near(const Set& cells, int steps) const {
    Set all;
    for (const Cell cell : cells) all |= field_.within(cell, steps);
    return all;
  }

  void review(Side side, const State<Size>& last, const Set& touched) {
    Standing& army = memory_.standings[side];
    const Standing before = army;
    const Set& units = state_.units_of(side);
    army = {role_of(side), means_of(side), before.cavalry - touched, commanded_by(side)};
    for (const Cell cell : touched& units)
      army.cavalry.add(cell, view_.troops_at(cell).is(Arm::cavalry));

    const Set& enemies = view_.enemies_of(side);
    stale_.nearness |= enemies & near(units ^ last.units_of(side), kFar - 1);
    stale_.support |= (enemies & near(army.cavalry ^ before.cavalry, kCharge)) |
                      (units & (army.commanded ^ before.commanded));
    if (army.means != before.means) stale_.readiness |= units;
    if (army.role != before.role) {
      const Set all = state_.occupied();
      stale_ = {all, all, all, all, all};
    }
  }

  rows::Role role_of(Side side) const {
    if (state_.step < Step::activation) return rows::Role::undecided;
    if (side == state_.side) return rows::Role::active;
    return side == state_.first ? rows::Role::has_moved : rows::Role::moves_next;
  }

  int means_of(Side side) const {
    if (side != state_.side || state_.step < Step::orders) return 4;
    return state_.points <= 2 ? state_.points : (state_.points <= 4 ? 3 : 4);
  }

  Set commanded_by(Side side) const {
    Set cells;
    for (const General general : state_.generals[side]) {
      if (on_map(general.at) && !general.moved)
        cells |= field_.within(general.at, kGeneralMovement);
    }
    return cells;
  }

  int kind_of_fire(Cell cell) const {
    const Unit unit = state_.unit_at(cell);
    if (view_.troops_at(cell).is(Arm::artillery)) return unit.has(Mark::fired) ? 3 : 2;
    return unit.has(Mark::smoke) ? 1 : 0;
  }

  network::Row attacking(Cell cell, Side side) const {
    const Melee<Size> melee(view_);
    const Cell enemy = view_.front_of(cell);
    if (!view_.enemies_of(side).has(enemy) || !melee.will_attack(cell)) return kNone;
    return rows::Attacking::at(army_of(cell).role == rows::Role::active, melee.attack(cell, enemy),
                               melee.defence(enemy), view_.hits_left(enemy),
                               view_.front_of(enemy) == cell);
  }

  network::Row defending(Cell cell, Side side) const {
    const Melee<Size> melee(view_);
    const FacingSet attackers = melee.attackers(cell);
    int power = 0;
    for (const Facing way : attackers) power += melee.attack(Grid::next(cell, way), cell);
    return rows::Defending::at(memory_.standings[enemy_of(side)].role == rows::Role::active, power,
                               view_.hits_left(cell),
                               attackers.without(state_.unit_at(cell).facing).any(),
                               !Movement<Size>(view_, side).retreats(cell).any());
  }

  network::Row fighting(Cell cell) const {
    const Combat& combat = state_.combat;
    const int step = static_cast<int>(state_.step) - static_cast<int>(Step::reaction);
    if (cell == combat.at) return rows::Fighting::at(step, 0, combat.hits_on_defender);
    if (Grid::distance(cell, combat.at) > 1) return kNone;
    const Facing way = Grid::way_to(combat.at, cell);
    if (!combat.attackers.has(way)) return kNone;
    return rows::Fighting::at(step, combat.to_roll.has(way) ? 1 : 2, combat.hits_on(way));
  }

  View<Size> view_;
  const Field<Size>& field_;
  const State<Size>& state_;
  Memory& memory_;
  Stale stale_;
};

}  // namespace vedette::hm
