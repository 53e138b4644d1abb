// The close combat phase, from the first reaction to the last exploitation: H20 to H27.
#pragma once

#include "gamestate/hm/rules/board.h"
#include "gamestate/hm/rules/combat_choices.h"

namespace vedette::hm {

/// Each call runs on to the next roll or real choice: a step with one option takes it.
template <class Size>
class CloseCombat {
 public:
  using Grid = typename Size::Grid;

  explicit CloseCombat(Board<Size> board)
      : board_(board), state_(board.state), combat_(board.state.combat), melee_(board.view()) {}

  void begin() const { react_from(Cell{0}); }

  /// Whether the last call fought the phase to its end.
  bool finished() const {
    return state_.step == Step::choose_combat && !melee_.defenders(state_.side).any();
  }

  void apply(Order order) const {
    switch (state_.step) {
      case Step::reaction: return react(order);
      case Step::choose_combat: return engage(order.from);
      case Step::allot_dice: return allot(order);
      case Step::defender_roll: return defender_rolls(order);
      case Step::attacker_roll: return attacker_rolls(order.number());
      case Step::defender_retreat:
        retreat(order, combat_.hits_on_defender);
        return offer_exploitation();
      case Step::attacker_retreat: return attacker_retreats(order);
      default: return exploit(order);
    }
  }

 private:
  Cell attacker(Facing way) const { return Grid::next(combat_.at, way); }

  /// Returns false if the step offers nothing at all.
  bool ask(Step step) const {
    state_.step = step;
    ActionList options;
    CombatChoices<Size>(board_.view()).actions(options);
    if (options.size() == 1) apply(Order::of(options.front()));
    return !options.empty();
  }

  /// H21. The defenders react in the order of their squares.
  void react_from(Cell first) const {
    for (const Cell defender : melee_.defenders(state_.side)) {
      if (defender < first) continue;
      combat_ = {.at = defender};
      ask(Step::reaction);
      return;
    }
    next_combat();
  }

  void react(Order order) const {
    const Cell defender = order.from;
    if (order.verb == Verb::defensive_fire) board_.mark(defender, Mark::defensive_fire);
    if (order.verb == Verb::square) board_.mark(defender, Mark::square);
    if (order.verb == Verb::face) {
      board_.change(defender, [&](Unit& unit) { unit.facing = order.facing; });
    }
    if (order.verb == Verb::evade) {
      conclude(Result::evaded);
      board_.displace(defender, order.to, order.facing);
    }
    if (!std::exchange(state_.follow_up, false)) {
      return react_from(static_cast<Cell>(index_of(defender) + 1));
    }
    order.verb == Verb::evade ? next_combat() : engage(defender);
  }

  void next_combat() const {
    combat_ = {};
    ask(Step::choose_combat);
  }

  void engage(Cell defender) const {
    const FacingSet attackers = melee_.attackers(defender);
    combat_ = {.at = defender, .attackers = attackers, .to_roll = attackers};
    board_.tell(kCombatBegins, defender);
    ask(Step::allot_dice);
  }

  void allot(Order order) const {
    combat_.aim = {Grid::way_to(combat_.at, order.from), Grid::way_to(combat_.at, order.to)};
    state_.step = Step::defender_roll;
  }

  void defender_rolls(Order roll) const {
    if (roll.verb == Verb::hit) {
      combat_.dice_hit = roll.to == attacker(combat_.aim[0]) ? 1 : 2;
    } else {
      combat_.dice_hit = (1 << roll.number()) - 1;
    }
    // The hits wait for the end of the combat; all that firing first changes is who lives to roll.
    const Facing front = combat_.aim[0];
    if (state_.unit_at(combat_.at).has(Mark::defensive_fire) &&
        combat_.hits_on(front) >= board_.view().hits_left(attacker(front))) {
      combat_.to_roll.remove(front);
    }
    next_roll();
  }

  void attacker_rolls(int hits) const {
    combat_.hits_on_defender += hits;
    combat_.to_roll.remove(combat_.to_roll.first());
    next_roll();
  }

  void next_roll() const {
    state_.step = Step::attacker_roll;
    if (!combat_.to_roll.any()) resolve();
  }

  void resolve() const {
    take_casualties();
    if (board_.view().hits_left(combat_.at) == 0) {
      conclude(combat_.attackers.any() ? Result::defender_destroyed : Result::all_destroyed);
      board_.remove(combat_.at, kit::kDestroyed);
      return offer_exploitation();
    }
    if (!combat_.attackers.any()) {
      conclude(Result::attackers_destroyed);
      return next_combat();
    }
    if (melee_.defender_gives_way(combat_)) return drive_back_defender();
    conclude(Result::attackers_retreat);
    throw_back_attackers();
  }

  void take_casualties() const {
    board_.unmark(combat_.at, Mark::defensive_fire);
    board_.add_hits(combat_.at, combat_.hits_on_defender);
    for (const Facing way : combat_.attackers) {
      board_.mark(attacker(way), Mark::fought);
      board_.add_hits(attacker(way), combat_.hits_on(way));
      if (board_.remove_if_destroyed(attacker(way))) combat_.attackers.remove(way);
    }
  }

  void conclude(Result result) const {
    board_.tell(kit::kCombatEnds, combat_.at, static_cast<int>(result));
  }

  void drive_back_defender() const {
    if (Movement<Size>(board_.view(), enemy_of(state_.side)).retreats(combat_.at).any()) {
      conclude(Result::defender_retreats);
      ask(Step::defender_retreat);
      return;
    }
    conclude(Result::defender_surrenders);
    board_.remove(combat_.at, kSurrenders);
    offer_exploitation();
  }

  /// H25. Their owner picks who goes first, since one may take another's only square.
  void throw_back_attackers() const {
    if (ask(Step::attacker_retreat)) return;
    for (const Facing way : combat_.attackers) {
      board_.tell(kit::kCannotRetreat, attacker(way));
      board_.add_hits(attacker(way), 1);
      board_.remove_if_destroyed(attacker(way));
    }
    next_combat();
  }

  void attacker_retreats(Order order) const {
    const Facing way = Grid::way_to(combat_.at, order.from);
    combat_.attackers.remove(way);
    retreat(order, combat_.hits_on(way));
    throw_back_attackers();
  }

  void retreat(Order order, int hits_taken) const {
    const Side side = state_.side_at(order.from);
    board_.report(kit::kRetreats, state_.id_at(order.from), order.to);
    if (hits_taken > 0) board_.lose_generals(order.from, side);
    board_.displace(order.from, order.to, order.facing);
  }

  void offer_exploitation() const {
    combat_ = {.at = combat_.at, .attackers = combat_.attackers};
    ask(Step::exploit);
  }

  /// H26.
  void exploit(Order order) const {
    if (order.verb == Verb::end) return next_combat();
    const Cell ahead = Grid::next(order.to, order.facing);
    const bool fresh_enemy =
        board_.view().enemies_of(state_.side).has(ahead) && !melee_.attackers(ahead).any();
    board_.displace(order.from, order.to, order.facing);
    board_.change(order.to, [](Unit& unit) {
      unit.clear(Mark::fought);
      unit.set(Mark::exploited);
    });
    board_.claim_objective(order.to);
    if (!fresh_enemy) return next_combat();
    combat_ = {.at = ahead};
    state_.follow_up = true;
    ask(Step::reaction);
  }

  Board<Size> board_;
  State<Size>& state_;
  Combat& combat_;
  Melee<Size> melee_;
};

}  // namespace vedette::hm
