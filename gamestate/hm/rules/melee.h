// Who fights whom in close combat, with what power and what choices: H20 to H24.
#pragma once

#include "gamestate/hm/rules/movement.h"
#include "gamestate/mission/command.h"

namespace vedette::hm {

template <class Size>
class Melee {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;

  explicit Melee(View<Size> view) : view_(view) {}

  /// H20: whether the unit would attack an enemy to its front.
  bool will_attack(Cell cell) const {
    return view_.troops_at(cell).can_attack() &&
           !view_.state.unit_at(cell).has(Mark::square | Mark::fought) &&
           !mission::is_exhausted(view_, view_.state.side_at(cell));
  }

  /// The enemy units that `side` has yet to attack.
  Set defenders(Side side) const {
    Set fronts;
    for (const Cell cell : view_.state.units_of(side) & view_.contact_zone(side)) {
      fronts.add(view_.front_of(cell), will_attack(cell));
    }
    return fronts & view_.enemies_of(side);
  }

  FacingSet attackers(Cell defender) const {
    FacingSet found;
    for (const Facing way : view_.contacts(defender, view_.state.side_at(defender))) {
      const Cell cell = Grid::next(defender, way);
      found.add(way, view_.state.unit_at(cell).facing == opposite(way) && will_attack(cell));
    }
    return found;
  }

  int defence(Cell defender) const {
    const bool in_woods = view_.field.woods.has(defender);
    return within_bounds(standing_power(defender) - horse_in_woods(defender, in_woods));
  }

  int attack(Cell attacker, Cell defender) const {
    const Field<Size>& field = view_.field;
    const Terrain ahead = field.ground(defender).terrain;
    int power = standing_power(attacker);
    power -= horse_in_woods(attacker, field.woods.has(attacker) || ahead == Terrain::woods);
    if (field.height(defender) > field.height(attacker)) power -= 1;
    if (ahead == Terrain::woods && view_.troops_at(attacker).is(Arm::line_infantry)) power -= 1;
    power -= field.ground(defender).defence;
    return within_bounds(power);
  }

  /// H21.
  void reactions(Cell defender, ActionList& list) const {
    list.push_back(Order{Verb::stand, defender, defender});
    const Unit unit = view_.state.unit_at(defender);
    if (unit.has(Mark::square)) return;
    const Troops& troops = view_.troops_at(defender);
    const FacingSet engaged = attackers(defender);
    if (troops.has_defensive_fire() && engaged.has(unit.facing)) {
      list.push_back(Order{Verb::defensive_fire, defender, defender});
    }
    if (troops.squares_when_charged() && all_cavalry(defender, engaged)) {
      list.push_back(Order{Verb::square, defender, defender});
    }
    for (const Facing way : engaged.without(unit.facing)) {
      list.push_back(Order{Verb::face, defender, defender, way});
    }
    if (troops.evades) evasions(defender, list);
  }

  /// H22: the attackers that the defender's dice may go against.
  FacingSet dice_targets(const Combat& combat) const {
    const Unit unit = view_.state.unit_at(combat.at);
    const bool to_front = combat.attackers.has(unit.facing) && !unit.has(Mark::square);
    return to_front ? FacingSet::of(unit.facing) : combat.attackers;
  }

  /// H24, once the destroyed have been taken off.
  bool defender_gives_way(const Combat& combat) const {
    const Unit unit = view_.state.unit_at(combat.at);
    const bool flanked = !unit.has(Mark::square) && combat.attackers.without(unit.facing).any();
    const bool outfought = combat.hits_on_defender > combat.hits_on_attackers();
    switch (view_.field.house_rules.close_combat_result) {
      case CombatRule::flank: return flanked;
      case CombatRule::hits: return outfought;
      case CombatRule::hits_or_flank: return flanked || outfought;
      case CombatRule::defender_holds: break;
    }
    return false;
  }

  /// The ways, out of 36, in which two dice at this power score no hit, one and two.
  static constexpr std::array<int, 3> ways_to_hit(int power) {
    const int misses = 6 - power;
    return {misses * misses, 2 * power * misses, power * power};
  }

  int enemies_on_flanks(Cell cell) const {
    const Unit unit = view_.state.unit_at(cell);
    if (unit.has(Mark::square)) return 0;
    return view_.contacts(cell, view_.state.side_at(cell)).without(unit.facing).size();
  }

 private:
  /// With the modifiers that apply in attack and defence alike.
  int standing_power(Cell cell) const {
    int power = view_.troops_at(cell).melee;
    power -= enemies_on_flanks(cell);
    if (view_.field.rivers.has(cell)) power -= 1;
    if (view_.has_general(cell, view_.state.side_at(cell))) power += 1;
    return power;
  }

  int horse_in_woods(Cell cell, bool woods) const {
    return woods && view_.troops_at(cell).is(Arm::cavalry) ? 3 : 0;
  }

  static constexpr int within_bounds(int power) { return std::clamp(power, 1, 5); }

  bool all_cavalry(Cell defender, FacingSet engaged) const {
    for (const Facing way : engaged) {
      if (!view_.troops_at(Grid::next(defender, way)).is(Arm::cavalry)) return false;
    }
    return true;
  }

  void evasions(Cell from, ActionList& list) const {
    const auto ends = Movement<Size>(view_, view_.state.side_at(from)).evasions(from);
    for (const Facing facing : kFacings) {
      for (const Cell to : ends[index_of(facing)]) {
        list.push_back(Order{Verb::evade, from, to, facing});
      }
    }
  }

  View<Size> view_;
};

}  // namespace vedette::hm
