// The sequence of play: H5 to H7.
#pragma once

#include "gamestate/hm/arrivals.h"
#include "gamestate/hm/close_combat.h"
#include "gamestate/hm/deploy.h"
#include "gamestate/hm/deployment.h"
#include "gamestate/hm/obey.h"
#include "gamestate/hm/shooting.h"
#include "gamestate/hm/victory.h"

namespace vedette::hm {

/// A side that has nothing to shoot at is not asked. Orders always finish with `end`.
template <class Size>
class Sequence {
 public:
  explicit Sequence(Table<Size> table) : table_(table), state_(table.state) {}

  void apply(Order order) const {
    switch (state_.step) {
      case Step::deployment: return deploy(order);
      case Step::arrival_roll: return roll_for_arrival(order);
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

  /// H58. A side with nothing to place is not asked.
  void begin_deployment() const {
    state_.step = Step::deployment;
    state_.first = state_.side = table_.field.scenario.options.deploys_first;
    Deploy(table_).begin();
    if (Deployment<Size>(table_.view()).pieces_left() == 0) finish_deploying();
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
  [[gnu::cold]] void deploy(Order order) const {
    order.verb == Verb::end ? finish_deploying() : Deploy(table_)(order);
  }

  void finish_deploying() const {
    Deploy(table_).finish();
    if (state_.side != state_.first) {
      pause_at(Step::roll_off);
      return begin_battle();
    }
    state_.side = enemy_of(state_.side);
    if (Deployment<Size>(table_.view()).pieces_left() == 0) finish_deploying();
  }

  [[gnu::cold]] void roll_for_arrival(Order roll) const {
    for (const UnitId id : next_column(table_.view())) {
      table_.set_pending(id, false);
      if (roll.verb == Verb::arrives) table_.bring_on(id);
    }
    if (next_column(table_.view()).empty()) begin_artillery(state_.side);
  }

  /// H30 and H56. The side that has just moved is the first to fire (H6).
  void next_turn() const {
    table_.report_settled_objectives();
    ++state_.turn;
    table_.bring_on_arrivals();
    bool dice = false;
    for (const UnitId id : table_.field.latecomers) {
      if (!table_.field.regiment(id).is_diced_for() || !table_.view().is_due(id)) continue;
      table_.set_pending(id, true);
      dice = true;
    }
    if (!dice) return begin_artillery(state_.side);
    state_.first = state_.side;
    state_.step = Step::arrival_roll;
  }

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
    if (is_decided()) return finish();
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
    if (is_decided()) return finish();
    if (state_.side == state_.first) return activate(enemy_of(state_.side));
    if (state_.turn >= table_.field.scenario.turns) return finish();
    next_turn();
  }

  void pick_up_markers() const {
    constexpr Mark kSpent =
        Mark::fired | Mark::ordered | Mark::entered_woods | Mark::fought | Mark::exploited;
    table_.unmark_all(kSpent);
    for (General& general : state_.generals[state_.side]) general = General{general.at};
  }

  bool is_decided() const {
    const View<Size> view = table_.view();
    if (is_broken(view, Side::blue) || is_broken(view, Side::red)) return true;
    return table_.field.has_missions &&
           (has_marched_off(view, Side::blue) || has_marched_off(view, Side::red));
  }

  void finish() const {
    for (const Side side : kSides) {
      if (has_marched_off(table_.view(), side)) table_.hold_the_field(enemy_of(side));
    }
    pause_at(Step::over);
  }

  /// For the steps at which no side is active.
  void pause_at(Step step) const {
    state_.step = step;
    state_.first = state_.side = Side::blue;
  }

  Table<Size> table_;
  State<Size>& state_;
};

}  // namespace vedette::hm
