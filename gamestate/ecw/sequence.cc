#include "gamestate/ecw/sequence.h"

#include "gamestate/ecw/decisions.h"
#include "gamestate/ecw/fighting.h"
#include "gamestate/ecw/movement.h"

namespace vedette::ecw {
namespace {

void end_battle(const Table& table) {
  table.report({Event::Kind::combat_ends});
  table.state.step = Step::over;
  table.state.combat = {};
}

/// E17: the last banner wins at once, even in the middle of a combat. Returns whether it has.
bool end_if_won(const Table& table) {
  if (!table.view().is_beaten(Side::blue) && !table.view().is_beaten(Side::red)) return false;
  end_battle(table);
  return true;
}

void obey(const Table& table, Order order) {
  State& state = table.state;
  const Side side = state.side;
  --state.counters[side];
  const std::optional<int> number = table.view().general_on(order.from, side);
  if (order.verb != Verb::ride) {
    const UnitId id = *table.view().unit_on(order.from, side);
    state[id].duty = Movement(table.view(), side).duty_after(id, order);
    state[id].facing = order.facing;
    state[id].formation = order.formation;
    table.place(id, order.to);
  }
  if (number && !state.generals[side][*number].ordered)
    state.generals[side][*number] = General{order.to, true};
}

void end_turn(const Table& table) {
  State& state = table.state;
  const Scenario& scenario = table.field.scenario;
  for (const UnitId id : table.field.ids(state.side)) state[id].duty = Duty::idle;
  for (General& general : state.generals[state.side]) general.ordered = false;
  if (state.side != scenario.first) {
    if (state.turn >= scenario.turns) return end_battle(table);
    ++state.turn;
    table.bring_on_arrivals();
  }
  state.side = enemy_of(state.side);
  begin_turn(table);
}

/// One attack, from its declaration to the last advance: E9 to E15.
class Engagement {
 public:
  explicit Engagement(const Table& table)
      : table_(table), view_(table.view()), state_(table.state), combat_(table.state.combat) {}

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
    list_decisions(view_, options);
    if (options.size() == 1) apply(Order::of(options.front()));
    return !options.empty();
  }

  void declare(Order order) const {
    state_[*view_.unit_on(order.from)].duty = Duty::spent;
    combat_ = {.from = order.from, .at = order.to, .second = state_.step == Step::second_melee};
    if (hex::distance(order.from, order.to) > 1) combat_.stroke = Stroke::fire;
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
      table_.lose_formation(id);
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
    table_.lose_bases(*view_.unit_on(victim), hits);
    if (end_if_won(table_)) return;
    if (!view_.general_on(victim, view_.victim_side())) return after_check();
    state_.step = Step::general_roll;
  }

  void settle_fate(bool falls) const {
    if (state_.step == Step::battle_roll) combat_.victim = combat_.at;
    if (falls) table_.lose_general(combat_.victim, view_.victim_side(), Event::Kind::general_falls);
    if (!end_if_won(table_)) after_check();
  }

  void after_check() const {
    if (view_.unit_on(combat_.victim)) {
      ask(Step::flags);
      return;
    }
    if (view_.general_on(combat_.victim, view_.victim_side())) {
      if (ask(Step::retire)) return;
      table_.lose_general(combat_.victim, view_.victim_side(), Event::Kind::general_captured);
      if (end_if_won(table_)) return;
    }
    after_stroke();
  }

  void retire(Order ride) const {
    const Side side = view_.victim_side();
    const int number = *view_.general_on(ride.from, side);
    state_.generals[side][number].at = ride.to;
    table_.report({Event::Kind::general_retires, side, number, ride.to});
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
    table_.report(Event::Kind::cannot_retreat, *view_.unit_on(combat_.victim), combat_.hexes);
    suffer(combat_.victim, std::exchange(combat_.hexes, 0), 0);
  }

  void retreat(Order order) const {
    const UnitId id = *view_.unit_on(order.from);
    table_.report({Event::Kind::retreats, view_.victim_side(), index_of(id), order.to});
    table_.displace(id, order.to);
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
    table_.report({Event::Kind::combat_ends});
    if (combat_.stroke != Stroke::attack) return finish();
    ask(Step::advance);
  }

  /// E14.
  void advance(Order order) const {
    const UnitId id = *view_.unit_on(order.from);
    table_.displace(id, order.to);
    state_[id].facing = order.facing;
    if (combat_.second || !table_.field.troops(id).is_horse()) return finish();
    combat_ = {.from = order.to};
    if (state_.step == Step::breakthrough) return offer_second_melee();
    ask(Step::breakthrough);
  }

  void offer_second_melee() const {
    if (table_.field.ground(combat_.from).is_close()) return finish();
    state_[*view_.unit_on(combat_.from)].duty = Duty::holding;
    ask(Step::second_melee);
  }

  void finish() const {
    if (state_.step == Step::second_melee) state_[*view_.unit_on(combat_.from)].duty = Duty::spent;
    begin_attacks(table_);
  }

  const Table& table_;
  View view_;
  State& state_;
  Combat& combat_;
};

}  // namespace

void begin_turn(const Table& table) {
  table.state.step = Step::activation;
  table.claim_objectives();
  end_if_won(table);
}

void begin_attacks(const Table& table) {
  State& state = table.state;
  state.counters[state.side] = std::min<int>(state.counters[state.side], kMostSavedCounters);
  state.combat = {};
  state.step = Step::attacks;
  ActionList attacks;
  list_decisions(table.view(), attacks);
  // `end` is always among them.
  if (attacks.size() == 1) end_turn(table);
}

void play(const Table& table, Order order) {
  State& state = table.state;
  if (state.step == Step::activation) {
    state.counters[state.side] += order.number();
    state.step = Step::orders;
  } else if (state.step == Step::orders) {
    order.verb == Verb::end ? begin_attacks(table) : obey(table, order);
  } else if (state.step == Step::attacks && order.verb == Verb::end) {
    end_turn(table);
  } else {
    Engagement(table).apply(order);
  }
}

}  // namespace vedette::ecw
