#include "gamestate/measured/rules/game.h"

namespace vedette::measured {

void Game::list_choices(View now, ActionList& list) const {
  const State& state = now.state;
  if (state.clock.step != Step::orders) return choices(state, list);
  list.push_back(Order{Verb::end}.action());
  for (const Repertoire repertoire : roster(state)) {
    for (const Order order : repertoire) {
      if (objection(state, order).empty()) list.push_back(order.action());
    }
  }
}

/// Draws from all the orders that might be given until it gets one that may.
Action Game::draw_order(View now, Random& random) const {
  const State& state = now.state;
  const Roster ready = roster(state);
  std::size_t total = 0;
  for (const Repertoire repertoire : ready) total += repertoire.size();
  while (true) {
    std::size_t ticket = random.below(total + 1);
    if (ticket == total) return Order{Verb::end}.action();
    const Repertoire* repertoire = ready.data();
    for (; ticket >= repertoire->size(); ++repertoire) ticket -= repertoire->size();
    const Order order = (*repertoire)[ticket];
    if (objection(state, order).empty()) return order.action();
  }
}

void Game::open(State& state) const {
  const Board on = board(state);
  go_on(on, mission::Interludes(on).open());
}

Objection Game::limit_on(const State& state, Order order) const {
  if (order.verb != Verb::move && order.verb != Verb::charge) return {};
  const Going going = view(state).trace(order.unit, order.path());
  return order.verb == Verb::move
             ? mission::objection_to_going(view(state), order.unit, going.end)
             : mission::objection_to_attacking(view(state), order.unit, going.short_of_end);
}

void add_moves(UnitId id, int turn, int hexes, std::vector<Order>& orders) {
  for (int length = 1; length <= hexes; ++length) {
    for (int onward = 0; onward <= (turn == 0 ? 0 : length); ++onward) {
      const bool doubles_back = turn == 3 && onward > 0 && onward < length;
      if (doubles_back) continue;
      orders.push_back(Order::along(Verb::move, id, {length - onward, turn, onward}));
    }
  }
}

void add_exit(const Field& field, UnitId id, std::vector<Order>& orders) {
  if (field.may_leave(id)) orders.push_back({Verb::leave, id});
}

void add_turns(UnitId id, std::vector<Order>& orders) {
  for (int turn = 1; turn < 6; ++turn) orders.push_back(Order::along(Verb::move, id, {0, turn}));
}

void add_charges(UnitId id, int turn, int hexes, std::vector<Order>& orders) {
  for (int length = 1; length <= hexes; ++length) {
    orders.push_back(Order::along(Verb::charge, id, {0, turn, length}));
  }
}

}  // namespace vedette::measured

template class vedette::kit::Rules<vedette::measured::Game, vedette::measured::Board>;
