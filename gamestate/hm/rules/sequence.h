// The sequence of play: H5 to H7.
#pragma once

#include "gamestate/hm/rules/close_combat.h"
#include "gamestate/hm/rules/obey.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/mission/interludes.h"

namespace vedette::hm {

/// A side that has nothing to shoot at is not asked. Orders always finish with `end`.
template <class Size>
class Sequence {
 public:
  explicit Sequence(Board<Size> board) : board_(board), state_(board.state) {}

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
      case Step::orders: return order.verb == Verb::end ? continue_fire() : Obey(board_)(order);
      case Step::fire: return order.verb == Verb::end ? begin_close_combat() : aim(order);
      case Step::fire_roll: land(order); return continue_fire();
      default: CloseCombat(board_).apply(order); return after_combat();
    }
  }

  /// H6: the side that has just moved is the first to fire.
  void go_on(mission::Next next) const {
    if (next == mission::Next::end_battle) return pause_at(Step::over);
    if (next == mission::Next::wait) return;
    if (state_.turn > 1) return begin_artillery(state_.first);
    pause_at(Step::roll_off);
    begin_battle();
  }

  /// The roll-off of turn 1 is left out unless both sides have a shot: it could change nothing.
  void begin_battle() const {
    state_.step = Step::roll_off;
    const std::optional<Side> first = given_first();
    if (first || !has_shot(Side::blue) || !has_shot(Side::red))
      begin_artillery(first.value_or(Side::blue));
  }

  void begin_close_combat() const {
    board_.unmark_all(Mark::smoke);
    CloseCombat(board_).begin();
    after_combat();
  }

 private:
  /// S20.
  std::optional<Side> given_first() const {
    return state_.turn == 1 ? board_.field.scenario.first : std::nullopt;
  }

  bool has_shot(Side side) const {
    bool found = false;
    for_each_firer(board_.view(), side, [&](Cell from) {
      found = found || Shooting<Size>(board_.view()).has_target(from);
    });
    return found;
  }

  void aim(Order order) const {
    state_.shot = {order.from, order.to};
    mission::rouse(board_, state_.id_at(order.to));
    if (state_.step == Step::artillery) {
      board_.mark(order.from, Mark::fired);
      state_.step = Step::artillery_roll;
    } else {
      board_.unmark(order.from, Mark::smoke);
      state_.step = Step::fire_roll;
    }
  }

  void land(Order roll) const {
    state_.shot = {};
    if (roll.verb == Verb::miss) return;
    board_.add_hits(roll.to, 1);
    if (state_.step == Step::fire_roll) board_.remove_if_destroyed(roll.to);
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
    for (const Cell cell : state_.occupied()) board_.remove_if_destroyed(cell);
    if (mission::Interludes(board_).ends_battle()) return pause_at(Step::over);
    const std::optional<Side> first = given_first();
    first ? activate(state_.first = *first) : pause_at(Step::initiative);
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
    if (!CloseCombat(board_).finished()) return;
    pick_up_markers();
    if (state_.side == state_.first) {
      return mission::Interludes(board_).ends_battle() ? pause_at(Step::over)
                                                       : activate(enemy_of(state_.side));
    }
    state_.first = state_.side;
    go_on(mission::Interludes(board_).end_turn());
  }

  void pick_up_markers() const {
    constexpr Mark kSpent =
        Mark::fired | Mark::ordered | Mark::entered_woods | Mark::fought | Mark::exploited;
    board_.unmark_all(kSpent);
    for (General& general : state_.generals[state_.side]) general = General{general.at};
  }

  /// For the steps at which no side is active.
  void pause_at(Step step) const {
    state_.step = step;
    state_.first = state_.side = Side::blue;
  }

  Board<Size> board_;
  State<Size>& state_;
};

}  // namespace vedette::hm
