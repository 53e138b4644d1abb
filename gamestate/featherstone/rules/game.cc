#include "gamestate/featherstone/rules/game.h"

#include "gamestate/featherstone/rules/sequence.h"

namespace vedette::featherstone {
namespace {

/// The most hexes that such a move can be, with inches carried over.
constexpr int hexes_for(int length) {
  constexpr int kHex = half_inches(kInchesAHex);
  return (length + kHex - 1) / kHex;
}

Ground ground_of(const TerrainType& terrain) { return {.blocks_sight = terrain.figures[0] != 0}; }

/// A unit goes straight ahead, and may spend half its move on one change of face.
std::vector<Order> drill_for(UnitId id, Arm arm, Formation formation, bool tangled) {
  const int move = half_inches(move_of(arm));
  std::vector<Order> orders;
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
  if (tangled) {
    add_charges(id, 0, charge_move_of(arm) / kInchesAHex, orders);
    return orders;
  }
  for (int turn = 0; turn < 6; ++turn) {
    add_charges(id, turn, hexes_for(turn == 0 ? move : move / 2), orders);
  }
  return orders;
}

}  // namespace

Game::Game(Scenario scenario) : measured::Game({std::move(scenario), kInchesAHex, ground_of}) {
  const bool tangled = is_tangled(field().scenario);
  for (const UnitId id : field().units()) {
    muster_.push_back({static_cast<Type>(field().type_of(id).row), class_of(field().regiment(id))});
    drills_.push_back({drill_for(id, field().arm_of(id), Formation::line, tangled),
                       drill_for(id, field().arm_of(id), Formation::column, tangled)});
  }
}

Roster Game::roster(const State& state) const {
  const UnitSet engaged = view(state).engaged();
  Roster ready;
  for (const UnitId id : field().units_of(state.clock.side)) {
    const Unit& unit = state[id];
    if (unit.status != Status::steady || engaged.has(id)) continue;
    if (unit.marks.has_any(Mark::ordered, Mark::abandoned)) continue;
    ready.emplace_back(drills_[index_of(id)][static_cast<int>(unit.formation)]);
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

void Game::outcomes(const State& state, OutcomeList& list) const {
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

Moment Game::moment(const State& state) const {
  const Clock& clock = state.clock;
  return {.turn = clock.turn,
          .segment = 2 * clock.turn + (clock.side == first_side(field().scenario) ? 0 : 1),
          .ordering = clock.step == Step::orders,
          .orders_left = orders_left(state),
          .last_turn = clock.turn >= field().scenario.turns};
}

void Game::play(State& state, Order order, EventLog* log) const {
  Sequence(*this, state, log).play(order);
}

void Game::open(State& state) const { Sequence(*this, state, nullptr).open(); }
void Game::resume(State& state) const { Sequence(*this, state, nullptr).resume(); }

bool Game::precedes_orders(StepId step) const {
  return step == Step::orders || step == Step::recovery;
}

void Game::begin_orders(State& state, Side side) const {
  Sequence(*this, state, nullptr).skip_to_orders(side);
}

}  // namespace vedette::featherstone
