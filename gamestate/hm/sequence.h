// The sequence of play: H5 to H7.
#pragma once

#include "gamestate/hm/close_combat.h"
#include "gamestate/hm/obey.h"
#include "gamestate/hm/shooting.h"
#include "gamestate/hm/victory.h"

namespace vedette::hm {

/// Visits the units of `side` that may still shoot in this phase, if they have a target.
template <class Size>
void for_each_firer(View<Size> view, Side side, auto&& visit) {
  if (in_artillery_phase(view.state.step)) {
    for (const UnitId id : view.field.guns[side]) {
      const Unit gun = view.state.unit(id);
      if (on_map(gun.at) && !gun.has(Mark::fired)) visit(gun.at);
    }
    return;
  }
  for (const Cell cell : view.marked(side, Mark::smoke)) visit(cell);
}

/// A side that has nothing to shoot at is not asked. Orders always finish with `end`.
template <class Size>
class Sequence {
 public:
  explicit Sequence(Table<Size> table) : table_(table), state_(table.state) {}

  void apply(Order order) const {
    switch (state_.step) {
      case Step::roll_off: return begin_artillery(static_cast<Side>(order.number()));
      case Step::artillery: return order.verb == Verb::end ? cease_artillery() : aim(order);
      case Step::artillery_roll: land(order); return continue_artillery();
      case Step::initiative:
        state_.first = static_cast<Side>(order.number());
        return activate(state_.first);
      case Step::activation:
        state_.points = order.number();
        state_.step = Step::orders;
        return;
      case Step::orders: return order.verb == Verb::end ? continue_fire() : Obey(table_)(order);
      case Step::fire: return order.verb == Verb::end ? begin_close_combat() : aim(order);
      case Step::fire_roll: land(order); return continue_fire();
      default: CloseCombat(table_).apply(order); return after_combat();
    }
  }

  /// The roll-off of turn 1 is left out unless both sides have a shot: it could change nothing.
  void begin_battle() const {
    state_.step = Step::roll_off;
    if (!has_shot(Side::blue) || !has_shot(Side::red)) begin_artillery(Side::blue);
  }

  void begin_close_combat() const {
    table_.unmark_all(Mark::smoke);
    CloseCombat(table_).begin();
    after_combat();
  }

 private:
  bool has_shot(Side side) const {
    bool found = false;
    for_each_firer(table_.view(), side, [&](Cell from) {
      found = found || Shooting<Size>(table_.view()).has_target(from);
    });
    return found;
  }

  void aim(Order order) const {
    state_.shot = {order.from, order.to};
    if (state_.step == Step::artillery) {
      table_.mark(order.from, Mark::fired);
      state_.step = Step::artillery_roll;
    } else {
      table_.unmark(order.from, Mark::smoke);
      state_.step = Step::fire_roll;
    }
  }

  void land(Order roll) const {
    state_.shot = {};
    if (roll.verb == Verb::miss) return;
    table_.add_hits(roll.to, 1);
    if (state_.step == Step::fire_roll) table_.remove_if_destroyed(roll.to);
  }

  void begin_artillery(Side first) const {
    state_.first = state_.side = first;
    continue_artillery();
  }

  void continue_artillery() const {
    state_.step = Step::artillery;
    if (!has_shot(state_.side)) cease_artillery();
  }

  void cease_artillery() const {
    if (state_.side == state_.first) {
      state_.side = enemy_of(state_.side);
      return continue_artillery();
    }
    for (const Cell cell : state_.occupied()) table_.remove_if_destroyed(cell);
    if (a_side_is_broken()) return finish();
    pause_at(Step::initiative);
  }

  void activate(Side side) const {
    state_.side = side;
    state_.step = Step::activation;
  }

  void continue_fire() const {
    state_.points = 0;
    state_.step = Step::fire;
    if (!has_shot(state_.side)) begin_close_combat();
  }

  void after_combat() const {
    if (!CloseCombat(table_).finished()) return;
    pick_up_markers();
    if (a_side_is_broken()) return finish();
    if (state_.side == state_.first) return activate(enemy_of(state_.side));
    if (state_.turn >= table_.field.scenario.turns) return finish();
    ++state_.turn;
    table_.bring_on_arrivals();
    begin_artillery(state_.side);
  }

  void pick_up_markers() const {
    constexpr Mark kSpent =
        Mark::fired | Mark::ordered | Mark::entered_woods | Mark::fought | Mark::exploited;
    table_.unmark_all(kSpent);
    for (General& general : state_.generals[state_.side]) general = General{general.at};
  }

  bool a_side_is_broken() const {
    return is_broken(table_.view(), Side::blue) || is_broken(table_.view(), Side::red);
  }

  void finish() const { pause_at(Step::over); }

  /// For the steps at which no side is active.
  void pause_at(Step step) const {
    state_.step = step;
    state_.first = state_.side = Side::blue;
  }

  Table<Size> table_;
  State<Size>& state_;
};

}  // namespace vedette::hm
