#include "gamestate/measured/rules/game.h"

namespace vedette::measured {

void Game::actions(const State& state, ActionList& list) const {
  if (state.clock.step != Step::orders) {
    list.clear();
    return is_interlude(state.clock.step) ? mission::list_decisions(view(state), list)
                                          : choices(state, list);
  }
  list.assign(1, Order{Verb::end}.action());
  for (const Repertoire repertoire : roster(state)) {
    for (const Order order : repertoire) {
      if (objection(state, order).empty()) list.push_back(order.action());
    }
  }
}

/// Draws from all the orders that might be given until it gets one that may.
Action Game::random_action(const State& state, Random& random) const {
  if (state.clock.step != Step::orders) {
    ActionList list;
    actions(state, list);
    return random.pick(list);
  }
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

void Game::outcomes(const State& state, OutcomeList& list) const {
  list.clear();
  is_interlude(state.clock.step) ? mission::list_outcomes(view(state), list) : rolls(state, list);
}

void Game::apply(State& state, Action action, EventLog* log) const {
  const Board board(field_, state, log);
  if (is_interlude(state.clock.step)) {
    go_on(state, mission::Interludes(board).play(mission::Order::of(action)), log);
  } else {
    play(state, Order::of(action), log);
  }
  mission::Interludes(board).review();
}

Moment Game::moment(const State& state) const {
  return is_interlude(state.clock.step) ? mission::moment_in(view(state), segments_a_turn())
                                        : moment_in_turn(state);
}

void Game::open(State& state) const {
  const Board board(field_, state, nullptr);
  go_on(state, mission::Interludes(board).open(), nullptr);
}

Objection Game::limit_on(const State& state, Order order) const {
  if (order.verb != Verb::move && order.verb != Verb::charge) return {};
  const Going going = view(state).trace(order.unit, order.path());
  return order.verb == Verb::move
             ? mission::objection_to_going(view(state), order.unit, going.end)
             : mission::objection_to_attacking(view(state), order.unit, going.short_of_end);
}

std::uint64_t Game::hash(const State& state) const {
  std::uint64_t sum = 0;
  std::uint64_t place = 0;
  const auto add = [&]<class Part>(const Part& part) {
    static_assert(std::has_unique_object_representations_v<Part>);
    for (const auto word : std::bit_cast<std::array<std::uint64_t, sizeof(Part) / 8>>(part)) {
      sum += scramble(word + (place += 0x9e3779b97f4a7c15));
    }
  };
  add(state.clock);
  add(state.generals);
  add(state.held);
  add(state.sites);
  for (const UnitId id : field_.units()) add(state[id]);
  return sum ^ state.ledger.hash();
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
