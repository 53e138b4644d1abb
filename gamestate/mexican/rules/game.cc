#include "gamestate/mexican/rules/game.h"

#include "gamestate/mexican/rules/sequence.h"

namespace vedette::mexican {
namespace {

/// The most hexes that such a move can be, with inches carried over.
constexpr int hexes_for(int inches) { return (inches + kInchesAHex - 1) / kInchesAHex; }

/// A walk, a trot or a column turns one hexside, a gallop none, and a unit that stands any.
std::vector<Order> drill_for(const Field& field, UnitId id, const Troops& troops,
                             Formation formation) {
  const Paces& paces = troops.paces;
  const bool square = formation == Formation::square;
  const int turning = hexes_for(std::array{std::max(paces.walk, paces.trot),
                                           std::max(paces.march_column, paces.road_column),
                                           kSquarePace}[static_cast<int>(formation)]);
  const bool gallops = troops.arm != Arm::foot && formation == Formation::line;
  std::vector<Order> orders;
  add_moves(id, 0, gallops ? std::max(turning, hexes_for(paces.charge)) : turning, orders);
  for (const int turn : {1, 5}) add_moves(id, turn, turning, orders);
  add_turns(id, orders);
  if (troops.arm != Arm::guns && !square) {
    add_charges(id, 0, hexes_for(paces.charge), orders);
  }
  if (!square) orders.push_back({Verb::retire, id});
  if (troops.arm == Arm::foot) orders.push_back({Verb::creep, id});
  for (const Formation other : {Formation::line, Formation::column, Formation::square}) {
    if (other == formation || (other == Formation::square && troops.arm != Arm::foot)) continue;
    orders.push_back(Order::with(Verb::form, id, other));
  }
  add_exit(field, id, orders);
  return orders;
}

bool may_form_square_against_charge(const View& view, UnitId id) {
  const Unit& unit = view.state[id];
  if (view.troops(id).arm != Arm::foot || unit.formation == Formation::square) return false;
  for (const UnitId attacker : view.attackers_of(id)) {
    if (view.troops(attacker).arm != Arm::horse) return false;
    if (!view.state[attacker].has(Mark::charging)) return false;
  }
  return !unit.in_contact();
}

}  // namespace

Game::Game(Scenario scenario)
    : measured::Game(std::move(scenario), kInchesAHex, ground_of), setup_(field()) {
  for (const UnitId id : field().units()) {
    const Troops& troops = setup_.troops[index_of(id)];
    drills_.push_back({{drill_for(field(), id, troops, Formation::line),
                        drill_for(field(), id, troops, Formation::column),
                        drill_for(field(), id, troops, Formation::square)},
                       Order::with(Verb::form, id, Formation::square)});
    for (int general = 0; general < kMaxGenerals; ++general) {
      rides_[field().owner(id)][general].push_back(Order::with(Verb::ride, id, general));
    }
  }
}

Roster Game::roster(const State& state) const { return roster(state, east_is_moving(state.clock)); }

/// A general moves in the half of the unit that he is with.
Roster Game::roster(const State& state, bool east) const {
  const Side side = state.clock.side;
  const UnitSet engaged = view(state).engaged();
  Roster ready;
  for (const UnitId id : field().units_of(side)) {
    const Unit& unit = state[id];
    if (!is_ready(unit, east)) continue;
    const Drill& drill = drills_[index_of(id)];
    if (!engaged.has(id)) {
      if (is_under_command(state, id))
        ready.emplace_back(drill.free[static_cast<int>(unit.formation)]);
    } else if (may_form_square_against_charge(view(state), id)) {
      ready.emplace_back(&drill.square, 1);
    }
  }
  for (int i = 0; i < kMaxGenerals; ++i) {
    const General general = state.generals[side][i];
    if (general.with == UnitId::none || general.ordered || engaged.has(general.with)) continue;
    if (state[general.with].has(Mark::east) == east) ready.emplace_back(rides_[side][i]);
  }
  return ready;
}

Objection Game::limit_on(const State& state, Order order) const {
  if (order.verb != Verb::retire && order.verb != Verb::creep)
    return measured::Game::limit_on(state, order);
  const Unit& unit = state[order.unit];
  const Hexside way = order.verb == Verb::retire ? opposite(unit.facing) : unit.facing;
  return mission::objection_to_going(view(state), order.unit, hex::next(unit.at, way));
}

void Game::choices(const State& state, ActionList& list) const {
  const UnitId id = state.clock.unit;
  const auto offer = [&](VerbId verb, int number = 0) {
    list.push_back(Order::with(verb, id, number).action());
  };
  if (state.clock.step == Step::choice_of_half) {
    for (const int east : {0, 1}) offer(Verb::choose_half, east);
    return;
  }
  offer(Verb::decline);
  switch (state.clock.step) {
    case Step::victors_option:
      if (view(state).may_occupy(id)) offer(Verb::occupy);
      if (view(state).pursuit(id)) offer(Verb::pursue);
      return;
    case Step::fire:
      for (const UnitId target : view(state).targets_of(id)) {
        offer(Verb::shoot, index_of(target));
      }
      return;
    case Step::countercharge: return offer(Verb::countercharge);
    case Step::forfeit: return offer(Verb::forfeit);
    default: return offer(Verb::lead);
  }
}

void Game::list_rolls(measured::View now, OutcomeList& list) const {
  const State& state = now.state;
  const Clock& clock = state.clock;
  switch (clock.step) {
    case Step::initiative:
      return list_results(ways_to_outroll(setup_.nations[Side::blue], setup_.nations[Side::red]),
                          list);
    case Step::fire_roll:
      for (const auto& [effect, ways] : effects_of(view(state).volley(clock.unit, clock.target))) {
        list.push_back({roll_of(effect).action(), ways});
      }
      return;
    case Step::melee_roll:
      return list_results(ways_to_decide(view(state).melee_at(clock.target)), list);
    case Step::loss_roll: return list_results(kWaysToDiffer, list);
    default: return list_results<1>({1}, list);
  }
}

/// The segments are the two halves of the table, and all that comes between one turn's and the
/// next's.
Moment Game::moment_in_turn(measured::View now) const {
  const State& state = now.state;
  const Clock& clock = state.clock;
  const bool ordering = clock.step == Step::orders;
  const bool first_half = clock.move < kMovesATurn / 2;
  int part = 3;
  if (ordering || clock.step == Step::interval) part = first_half ? 1 : 2;
  if (clock.step == Step::victors_option || clock.step == Step::initiative ||
      clock.step == Step::choice_of_half) {
    part = 0;
  }
  const bool more = ordering && first_half && !roster(state, !east_is_moving(clock)).empty();
  return {.turn = clock.turn,
          .segment = 3 * clock.turn + part,
          .ordering = ordering,
          .orders_left = orders_left(state),
          .last_turn = clock.turn >= field().scenario.turns,
          .later_orders = more ? 1 : 0};
}

void Game::play(const Board& board, Action action) const {
  Sequence(*this, board).play(Order::of(action));
}

void Game::go_on(const Board& board, mission::Next next) const {
  Sequence(*this, board).go_on(next);
}

void Game::resume(State& state) const { Sequence(*this, board(state)).resume(); }

bool Game::precedes_orders(StepId step) const {
  return step == Step::orders || step == Step::initiative || step == Step::choice_of_half;
}

/// It moves first, in the half where it has more to move.
void Game::begin_orders(State& state, Side side) const {
  state.clock = {.turn = state.clock.turn, .step = Step::orders, .side = side};
  state.clock.facts.set(Fact::east_first, roster(state, true).size() > roster(state, false).size());
}

}  // namespace vedette::mexican
