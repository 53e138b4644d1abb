#include "gamestate/book/rules/sequence.h"

#include "gamestate/book/rules/engagement.h"
#include "gamestate/book/rules/fighting.h"
#include "gamestate/book/rules/rules.h"

namespace vedette::book {
namespace {

void end_battle(const Board& board) {
  State& state = board.state;
  state.step = Step::over;
  state.combat = Combat();
  state.orders = 0;
  state.is_second = state.bombarding = false;
}

/// B18. Returns whether it has.
bool end_if_broken(const Board& board) {
  if (!mission::Interludes(board).ends_battle()) return false;
  end_battle(board);
  return true;
}

void settle_initiative(const Board& board) {
  State& state = board.state;
  const bool is_given = state.turn == 1 && board.field.scenario.first;
  state.is_second = state.bombarding = false;
  if (!board.field.book.dices_for_initiative || is_given)
    return begin_go(board, board.field.opener());
  state.side = board.field.opener();
  state.step = Step::initiative;
}

/// Of one side's part of the turn, or of the bombardment.
void end_go(const Board& board) {
  State& state = board.state;
  if (!state.bombarding) {
    for (const UnitId id : board.field.ids(state.side)) state[id].duty = Duty::idle;
    for (General& general : state.generals[state.side]) general.ordered = false;
  }
  state.is_second = !state.is_second;
  if (state.is_second) return begin_go(board, enemy_of(state.side));
  state.bombarding ? settle_initiative(board)
                   : Rules::go_on(board, mission::Interludes(board).end_turn());
}

void after_orders(const Board& board) {
  board.state.orders = 0;
  board.state.step = Step::rally;
  if (!board.view().next_to_rally()) begin_attacks(board);
}

void settle_rally(const Board& board, bool rallies) {
  const UnitId id = *board.view().next_to_rally();
  Unit& unit = board.state[id];
  unit.duty = Duty::spent;
  if (rallies) board.tell(kRallies, id, board.field.troops(id).strength - --unit.hits);
  after_orders(board);
}

[[gnu::cold]] void leave(const Board& board, UnitId id) {
  board.see_off(id, [](General general) { return !general.ordered; });
  board.state[id] = Unit{kDeparted};
  end_if_broken(board);
}

/// B15: a general's ride is one man's, and a unit takes all who have not had their own move.
void move_generals(const Board& board, Order order) {
  for (General& general : board.state.generals[board.state.side]) {
    if (general.at != order.from || general.ordered) continue;
    general = General{.at = order.to, .ordered = true};
    if (order.verb == Verb::ride) return;
  }
}

void obey(const Board& board, Order order) {
  State& state = board.state;
  if (order.verb == Verb::ride) return move_generals(board, order);
  const UnitId id = *board.view().unit_on(order.from, state.side);
  if (board.field.book.orders) --state.orders;
  if (board.field.has_limits) mission::count_orders(board, state.side, 1);
  if (order.verb == Verb::leave) return leave(board, id);
  state[id].duty = order.verb == Verb::rally ? Duty::rallying : Duty::ready;
  if (order.verb != Verb::move) return;
  state[id].moved = true;
  state[id].facing = order.facing;
  if (order.to == order.from) return;
  move_generals(board, order);
  board.place(id, order.to);
  board.claim(id);
}

}  // namespace

void begin_go(const Board& board, Side side) {
  State& state = board.state;
  state.side = side;
  if (state.bombarding) return begin_attacks(board);
  for (const UnitId id : board.field.ids(side)) state[id].moved = false;
  state.step = board.field.book.orders ? Step::activation : Step::orders;
}

void begin_attacks(const Board& board) {
  board.state.combat = Combat();
  board.state.step = Step::attacks;
  // A unit that the enemy has come near may now shoot.
  mission::Interludes(board).review();
  if (!Fighting(board.view()).has_attacks(board.state.side)) end_go(board);
}

void Rules::go_on(const Board& board, mission::Next next) {
  if (next == mission::Next::end_battle) end_battle(board);
  if (next != mission::Next::begin_turn || end_if_broken(board)) return;
  if (board.field.book.fire_first == 0) return settle_initiative(board);
  board.state.bombarding = true;
  begin_go(board, board.field.opener());
}

void Rules::play(const Board& board, Action action) {
  State& state = board.state;
  const Order order = Order::of(action);
  switch (state.step) {
    case Step::initiative: return begin_go(board, kSides[order.number()]);
    case Step::activation:
      state.orders = order.number();
      state.step = Step::orders;
      return;
    case Step::orders: return order.verb == Verb::end ? after_orders(board) : obey(board, order);
    case Step::rally: return settle_rally(board, order.verb == Verb::rallies);
    default:
      if (state.step == Step::attacks && order.verb == Verb::end) return end_go(board);
      if (fight(board, order) && !end_if_broken(board)) begin_attacks(board);
  }
}

}  // namespace vedette::book
