#include "gamestate/ecw/rules/sequence.h"

#include "gamestate/ecw/rules/decisions.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/movement.h"
#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {
namespace {

/// E5.
void save_counters(State& state) {
  state.counters[state.side] = std::min<int>(state.counters[state.side], kMostSavedCounters);
}

void end_battle(const Board& board) {
  board.announce(kit::kCombatEnds);
  board.state.step = Step::over;
  save_counters(board.state);
  board.state.combat = {};
}

/// E17: the last banner wins at once, even in the middle of a combat. Returns whether it has.
bool end_if_won(const Board& board) {
  if (!mission::Interludes(board).ends_battle()) return false;
  end_battle(board);
  return true;
}

[[gnu::cold]] void leave(const Board& board, Cell exit) {
  const UnitId id = *board.view().unit_on(exit);
  board.see_off(id, [](General general) { return !general.ordered; });
  board.place(id, kDeparted);
  board.state[id] = Unit{kDeparted};
  end_if_won(board);
}

void obey(const Board& board, Order order) {
  State& state = board.state;
  const Side side = state.side;
  --state.counters[side];
  if (board.field.has_limits && order.verb != Verb::ride) mission::count_orders(board, side, 1);
  if (order.verb == Verb::leave) return leave(board, order.from);
  const std::optional<int> number = board.view().general_on(order.from, side);
  if (order.verb != Verb::ride) {
    const UnitId id = *board.view().unit_on(order.from, side);
    state[id].duty = Movement(board.view(), side).duty_after(id, order);
    state[id].facing = order.facing;
    state[id].formation = order.formation;
    board.place(id, order.to);
  }
  if (number && !state.generals[side][*number].ordered)
    state.generals[side][*number] = General{.at = order.to, .ordered = true};
}

void end_turn(const Board& board) {
  State& state = board.state;

  for (const UnitId id : board.field.ids(state.side)) state[id].duty = Duty::idle;
  for (General& general : state.generals[state.side]) general.ordered = false;
  if (state.side != board.field.scenario.first)
    return Rules::go_on(board, mission::Interludes(board).end_turn());
  state.side = enemy_of(state.side);
  begin_turn(board);
}

/// One attack, from its declaration to the last advance: E9 to E15.
class Engagement {
 public:
  explicit Engagement(const Board& board)
      : board_(board), view_(board.view()), state_(board.state), combat_(board.state.combat) {}

  void apply(Order order) const {
    switch (order.verb) {
      case Verb::attack: return declare(order);
      case Verb::stand: return come_to_blows();
      case Verb::react: return attempt(order);
      case Verb::pass:
      case Verb::fail: return test(order.verb == Verb::pass);
      case Verb::hits: return suffer(combat_.target(), order.number(), order.flags());
      case Verb::falls:
      case Verb::escapes: return settle_fate(order.verb == Verb::falls);
      case Verb::ride: return retire(order);
      case Verb::ignore: return face_flags(combat_.flags - order.number());
      case Verb::retreat: return retreat(order);
      case Verb::advance: return advance(order);
      default: return state_.step == Step::breakthrough ? offer_second_melee() : finish();
    }
  }

 private:
  /// Returns false if the step offers nothing at all.
  bool ask(Step step) const {
    state_.step = step;
    ActionList options;
    ecw::list_decisions(view_, options);
    if (options.size() == 1) apply(Order::of(options.front()));
    return !options.empty();
  }

  void declare(Order order) const {
    const UnitId id = *view_.unit_on(order.from);
    state_[id].duty = Duty::spent;
    combat_ = {.from = order.from, .at = order.to, .second = state_.step == Step::second_melee};
    if (hex::distance(order.from, order.to) > 1) {
      combat_.stroke = Stroke::fire;
      state_[id].fired = board_.field.troops(id).type == Type::guns;
      if (board_.field.is_watched) mission::rouse(board_, *view_.unit_on(order.to));
    }
    const bool may_react = combat_.stroke != Stroke::fire && view_.unit_on(order.to);
    state_.step = may_react ? Step::reaction : Step::battle_roll;
  }

  void attempt(Order reaction) const {
    combat_.facing = reaction.facing;
    combat_.formation = reaction.formation;
    state_.step = Step::reaction_roll;
  }

  void test(bool passed) const {
    const UnitId id = *view_.unit_on(combat_.at);
    const Hexside facing = std::exchange(combat_.facing, {});
    const Formation formation = std::exchange(combat_.formation, {});
    if (passed) {
      state_[id].facing = facing;
      state_[id].formation = formation;
    } else if (formation != state_[id].formation) {
      board_.lose_formation(id);
    }
    come_to_blows();
  }

  bool defender_strikes_first() const {
    return strikes_first(view_.fighter_on(combat_.at), view_.fighter_on(combat_.from),
                         hex::way_to(combat_.from, combat_.at));
  }

  void come_to_blows() const {
    strike(defender_strikes_first() ? Stroke::first_strike : Stroke::attack);
  }

  void strike(Stroke stroke) const {
    combat_.stroke = stroke;
    state_.step = Step::battle_roll;
    if (Fighting(view_).battle_dice() == 0) after_stroke();
  }

  /// E9: hits first, then the general's check, then flags.
  void suffer(Cell victim, int hits, int flags) const {
    combat_.victim = victim;
    combat_.flags = flags;
    if (hits == 0) return after_check();
    board_.lose_bases(*view_.unit_on(victim), hits);
    if (end_if_won(board_)) return;
    if (!view_.general_on(victim, view_.victim_side())) return after_check();
    state_.step = Step::general_roll;
  }

  void settle_fate(bool falls) const {
    if (state_.step == Step::battle_roll) combat_.victim = combat_.at;
    if (falls) board_.lose_general(combat_.victim, view_.victim_side(), kit::kGeneralFalls);
    if (!end_if_won(board_)) after_check();
  }

  void after_check() const {
    if (view_.unit_on(combat_.victim)) {
      ask(Step::flags);
      return;
    }
    if (view_.general_on(combat_.victim, view_.victim_side())) {
      if (ask(Step::retire)) return;
      board_.lose_general(combat_.victim, view_.victim_side(), kit::kGeneralCaptured);
      if (end_if_won(board_)) return;
    }
    after_stroke();
  }

  void retire(Order ride) const {
    const Side side = view_.victim_side();
    const int number = *view_.general_on(ride.from, side);
    state_.generals[side][number].at = ride.to;
    board_.report(kGeneralRetires, general_id(side, number), ride.to);
    after_stroke();
  }

  void face_flags(int flags) const {
    combat_.flags = 0;
    combat_.hexes = flags * hexes_a_flag(view_.fighter_on(combat_.victim).troops);
    give_ground();
  }

  void give_ground() const {
    if (combat_.hexes == 0) return after_stroke();
    if (ask(Step::retreat)) return;
    board_.tell(kit::kCannotRetreat, *view_.unit_on(combat_.victim), combat_.hexes);
    suffer(combat_.victim, std::exchange(combat_.hexes, 0), 0);
  }

  void retreat(Order order) const {
    const UnitId id = *view_.unit_on(order.from);
    board_.report(kit::kRetreats, id, order.to);
    board_.displace(id, order.to);
    combat_.victim = order.to;
    --combat_.hexes;
    give_ground();
  }

  void after_stroke() const {
    combat_.victim = kNowhere;
    const bool both_stand = view_.unit_on(combat_.from) && view_.unit_on(combat_.at);
    if (both_stand && combat_.stroke == Stroke::first_strike) return strike(Stroke::attack);
    if (both_stand && combat_.stroke == Stroke::attack && !defender_strikes_first()) {
      return strike(Stroke::battle_back);
    }
    board_.announce(kit::kCombatEnds);
    if (combat_.stroke != Stroke::attack) return finish();
    ask(Step::advance);
  }

  /// E14.
  void advance(Order order) const {
    const UnitId id = *view_.unit_on(order.from);
    board_.displace(id, order.to);
    state_[id].facing = order.facing;
    if (combat_.second || !board_.field.troops(id).is_horse()) return finish();
    combat_ = {.from = order.to};
    if (state_.step == Step::breakthrough) return offer_second_melee();
    ask(Step::breakthrough);
  }

  void offer_second_melee() const {
    if (board_.field.ground(combat_.from).is_close()) return finish();
    state_[*view_.unit_on(combat_.from)].duty = Duty::holding;
    ask(Step::second_melee);
  }

  void finish() const {
    if (state_.step == Step::second_melee) state_[*view_.unit_on(combat_.from)].duty = Duty::spent;
    begin_attacks(board_);
  }

  const Board& board_;
  View view_;
  State& state_;
  Combat& combat_;
};

}  // namespace

void Rules::go_on(const Board& board, mission::Next next) {
  if (next == mission::Next::end_battle) end_battle(board);
  if (next != mission::Next::begin_turn) return;
  board.state.side = *board.field.scenario.first;
  begin_turn(board);
}

void begin_turn(const Board& board) {
  board.state.step = Step::activation;
  mission::Objectives(board).garrison(board.state.side);
  end_if_won(board);
}

void begin_attacks(const Board& board) {
  State& state = board.state;
  save_counters(state);
  state.combat = {};
  state.step = Step::attacks;
  ActionList attacks;
  ecw::list_decisions(board.view(), attacks);
  // `end` is always among them.
  if (attacks.size() == 1) end_turn(board);
}

void Rules::play(const Board& board, Action action) {
  State& state = board.state;
  const Order order = Order::of(action);
  if (state.step == Step::activation) {
    state.counters[state.side] += order.number();
    state.step = Step::orders;
  } else if (state.step == Step::orders) {
    order.verb == Verb::end ? begin_attacks(board) : obey(board, order);
  } else if (state.step == Step::attacks && order.verb == Verb::end) {
    end_turn(board);
  } else {
    Engagement(board).apply(order);
  }
}

/// An objective that goes by who stands in it may have brought the last banner.
void Rules::after_action(const Board& board) {
  if (board.field.is_watched && !is_interlude(board.state.step) && board.state.step != Step::over)
    end_if_won(board);
}

}  // namespace vedette::ecw
