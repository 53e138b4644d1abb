// The decisions and rolls on offer at each step of close combat.
#pragma once

#include "gamestate/hm/rules/melee.h"

namespace vedette::hm {

template <class Size>
class CombatChoices {
 public:
  using Grid = typename Size::Grid;

  explicit CombatChoices(View<Size> view) : view_(view), melee_(view), combat_(view.state.combat) {}

  void actions(ActionList& list) const {
    switch (view_.state.step) {
      case Step::reaction: return melee_.reactions(combat_.at, list);
      case Step::choose_combat: return combats(list);
      case Step::allot_dice: return allotments(list);
      case Step::defender_retreat: return retreats(combat_.at, list);
      case Step::attacker_retreat:
        for (const Facing way : combat_.attackers) retreats(attacker(way), list);
        return;
      default: return exploits(list);
    }
  }

  void outcomes(OutcomeList& list) const {
    const bool defending = view_.state.step == Step::defender_roll;
    const auto [none, one, both] = Melee<Size>::ways_to_hit(power());
    const auto add = [&](Order outcome, int ways) {
      list.push_back({outcome, static_cast<std::uint64_t>(ways)});
    };
    add(Order::rolled(Verb::hits, 0), none);
    if (defending && combat_.aim[0] != combat_.aim[1]) {
      for (const Facing way : combat_.aim) add({Verb::hit, {}, attacker(way)}, one / 2);
    } else {
      add(Order::rolled(Verb::hits, 1), one);
    }
    add(Order::rolled(Verb::hits, 2), both);
  }

  /// The unit whose dice are next, and their power.
  Cell roller() const {
    return view_.state.step == Step::defender_roll ? combat_.at : attacker(combat_.to_roll.first());
  }
  int power() const {
    const Cell cell = roller();
    return cell == combat_.at ? melee_.defence(cell) : melee_.attack(cell, combat_.at);
  }

 private:
  Cell attacker(Facing way) const { return Grid::next(combat_.at, way); }

  void combats(ActionList& list) const {
    for (const Cell cell : melee_.defenders(view_.state.side)) {
      list.push_back(Order{Verb::fight, cell, cell});
    }
  }

  void allotments(ActionList& list) const {
    const FacingSet targets = melee_.dice_targets(combat_);
    for (const Facing one : targets) {
      for (const Facing other : targets) {
        if (attacker(one) > attacker(other)) continue;
        list.push_back(Order{Verb::allot, attacker(one), attacker(other)});
      }
    }
  }

  void retreats(Cell from, ActionList& list) const {
    for (const Facing way : Movement<Size>(view_, view_.state.side_at(from)).retreats(from)) {
      list.push_back(Order{Verb::retreat, from, Grid::next(from, way), opposite(way)});
    }
  }

  void exploits(ActionList& list) const {
    list.push_back(Order{Verb::end});
    const Side side = view_.state.side;
    const Movement<Size> movement(view_, side);
    for (const Facing way : combat_.attackers) {
      if (!movement.can_exploit(attacker(way), combat_.at)) continue;
      if (!mission::objection_to_going(view_, view_.state.id_at(attacker(way)), combat_.at).empty())
        continue;
      for (const Facing facing : view_.facings_on_arrival(combat_.at, side)) {
        list.push_back(Order{Verb::exploit, attacker(way), combat_.at, facing});
      }
    }
  }

  View<Size> view_;
  Melee<Size> melee_;
  const Combat& combat_;
};

}  // namespace vedette::hm
