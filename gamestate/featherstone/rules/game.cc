#include "gamestate/featherstone/rules/game.h"

#include "gamestate/featherstone/rules/sequence.h"

namespace vedette::featherstone {
namespace {

/// The most hexes that such a move can be, with inches carried over.
constexpr int hexes_for(int length) {
  constexpr int kHex = half_inches(kInchesAHex);
  return (length + kHex - 1) / kHex;
}

Ground ground_of(const TerrainType& terrain) {
  return {.blocks_sight = terrain.figures[0] != 0,
          .protection = static_cast<std::uint8_t>(terrain.figures[1])};
}

/// A unit goes straight ahead, and may spend half its move on one change of face.
std::vector<Order> drill_for(const Field& field, UnitId id, int inches, Formation formation) {
  const Arm arm = field.arm_of(id);
  const int move = half_inches(inches);
  std::vector<Order> orders;
  add_exit(field, id, orders);
  for (int turn = 0; turn < 6; ++turn) {
    add_moves(id, turn, hexes_for(turn == 0 ? move : move / 2), orders);
  }
  add_turns(id, orders);
  if (arm == Arm::guns) return orders;
  if (formation == Formation::column) {
    orders.push_back(Order::with(Verb::form, id, Formation::line));
    return orders;
  }
  orders.push_back(Order::with(Verb::form, id, Formation::column));
  if (move > 0 && is_tangled(field.scenario)) {
    add_charges(id, 0, charge_move_of(arm) / kInchesAHex, orders);
    return orders;
  }
  for (int turn = 0; turn < 6; ++turn) {
    add_charges(id, turn, hexes_for(turn == 0 ? move : move / 2), orders);
  }
  return orders;
}

}  // namespace

Game::Game(Scenario scenario) : measured::Game(std::move(scenario), kInchesAHex, ground_of) {
  for (const UnitId id : field().units()) {
    const int inches =
        order_of_battle_.emplace_back(troops_of(field().scenario, field().regiment(id))).movement;
    drills_.push_back({drill_for(field(), id, inches, Formation::line),
                       drill_for(field(), id, inches, Formation::column)});
  }
}

Objection Game::objection_to_leaving(const State& state, UnitId id) const {
  return view(state).is_fixed(id) ? "a gun that has fired cannot be moved"
                                  : measured::Game::objection_to_leaving(state, id);
}

bool Game::is_ready(const State& state, UnitId id) const {
  return state[id].status == Status::steady &&
         !state[id].marks.has_any(Mark::ordered, Mark::abandoned);
}

Roster Game::roster(const State& state) const {
  const UnitSet engaged = view(state).engaged();
  Roster ready;
  for (const UnitId id : field().units_of(state.clock.side)) {
    if (is_ready(state, id) && !engaged.has(id) && is_under_command(state, id))
      ready.emplace_back(drills_[index_of(id)][static_cast<int>(state[id].formation)]);
  }
  return ready;
}

void Game::choices(const State& state, ActionList& list) const {
  const Clock& clock = state.clock;
  list.push_back(Order{Verb::decline, clock.unit}.action());
  if (clock.step == Step::follow_up) {
    list.push_back(Order::with(Verb::follow_up, clock.unit, clock.target).action());
    return;
  }
  for (const UnitId target : view(state).targets_of(clock.unit)) {
    list.push_back(Order::with(Verb::shoot, clock.unit, target).action());
  }
}

void Game::list_rolls(measured::View now, OutcomeList& list) const {
  const State& state = now.state;
  const UnitId unit = state.clock.unit;
  const UnitId target = state.clock.target;
  switch (state.clock.step) {
    case Step::interval: return list_results<1>({1}, list);
    case Step::fire_roll: return list_results(view(state).test_of(target, unit).ways(), list);
    case Step::charge_roll: return list_results(view(state).charge_of(unit).ways(), list);
    case Step::melee_roll:
      return list_results(ways_of_melee(field().arm_of(unit), field().arm_of(target)), list);
    default: return list_results<2>({kEvenChance, 100 - kEvenChance}, list);
  }
}

Moment Game::moment_in_turn(measured::View now) const {
  const State& state = now.state;
  const Clock& clock = state.clock;
  return {.turn = clock.turn,
          .segment = 2 * clock.turn + (clock.side == first_side(field().scenario) ? 0 : 1),
          .ordering = clock.step == Step::orders,
          .orders_left = orders_left(state),
          .last_turn = clock.turn >= field().scenario.turns};
}

void Game::play(const Board& board, Action action) const {
  Sequence(*this, board).play(Order::of(action));
}

void Game::go_on(const Board& board, mission::Next next) const {
  Sequence(*this, board).go_on(next);
}

void Game::resume(State& state) const { Sequence(*this, board(state)).resume(); }

bool Game::precedes_orders(StepId step) const {
  return step == Step::orders || step == Step::recovery;
}

void Game::begin_orders(State& state, Side side) const {
  Sequence(*this, board(state)).skip_to_orders(side);
}

}  // namespace vedette::featherstone
