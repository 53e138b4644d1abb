#include "gamestate/featherstone/game.h"

#include "gamestate/featherstone/sequence.h"

namespace vedette::featherstone {
namespace {

/// The most hexes that such a move can be, with inches carried over.
constexpr int hexes_for(int half_inches) {
  constexpr int kHex = measured::half_inches(kInchesAHex);
  return (half_inches + kHex - 1) / kHex;
}

/// A unit goes straight ahead, and may spend half its move on one change of face.
std::vector<Order> drill_for(UnitId id, Arm arm, Formation formation, bool tangled) {
  const int move = measured::half_inches(move_of(arm));
  std::vector<Order> orders;
  for (int turn = 0; turn < 6; ++turn) {
    measured::add_moves(id, turn, hexes_for(turn == 0 ? move : move / 2), orders);
  }
  measured::add_turns(id, orders);
  if (arm == Arm::guns) return orders;
  if (formation == Formation::column) {
    orders.push_back(Order::with(Verb::form, id, Formation::line));
    return orders;
  }
  orders.push_back(Order::with(Verb::form, id, Formation::column));
  if (tangled) {
    measured::add_charges(id, 0, charge_move_of(arm) / kInchesAHex, orders);
    return orders;
  }
  for (int turn = 0; turn < 6; ++turn) {
    measured::add_charges(id, turn, hexes_for(turn == 0 ? move : move / 2), orders);
  }
  return orders;
}

}  // namespace

Game::Game(measured::Scenario scenario) : measured::Game(std::move(scenario)) {
  const bool tangled = is_tangled(field().scenario);
  for (const UnitId id : field().units()) {
    drills_.push_back({drill_for(id, field().arm_of(id), Formation::line, tangled),
                       drill_for(id, field().arm_of(id), Formation::column, tangled)});
  }
}

measured::Roster Game::roster(const State& state) const {
  const UnitSet engaged = view(state).engaged();
  measured::Roster ready;
  for (const UnitId id : field().units_of(state.clock.side)) {
    const Unit& unit = state[id];
    if (unit.status != Status::steady || engaged.has(id)) continue;
    if (unit.marks.has_any(Mark::ordered, Mark::abandoned)) continue;
    ready.emplace_back(drills_[measured::index_of(id)][static_cast<int>(unit.formation)]);
  }
  return ready;
}

void Game::choices(const State& state, ActionList& list) const {
  const measured::Clock& clock = state.clock;
  list.push_back(Order{Verb::decline, clock.unit}.action());
  if (clock.step == Step::follow_up) {
    list.push_back(Order::with(Verb::follow_up, clock.unit, clock.target).action());
    return;
  }
  for (const UnitId target : survey(state).targets_of(clock.unit)) {
    list.push_back(Order::with(Verb::shoot, clock.unit, target).action());
  }
}

void Game::outcomes(const State& state, OutcomeList& list) const {
  using measured::list_results;
  const UnitId unit = state.clock.unit;
  const UnitId target = state.clock.target;
  switch (state.clock.step) {
    case Step::interval: return list_results<1>({1}, list);
    case Step::fire_roll: return list_results(survey(state).test_of(target, unit).ways(), list);
    case Step::charge_roll: return list_results(survey(state).charge_of(unit).ways(), list);
    case Step::melee_roll:
      return list_results(ways_of_melee(field().arm_of(unit), field().arm_of(target)), list);
    default: return list_results<2>({kEvenChance, 100 - kEvenChance}, list);
  }
}

Moment Game::moment(const State& state) const {
  const measured::Clock& clock = state.clock;
  return {.turn = clock.turn,
          .segment = 2 * clock.turn + (clock.side == first_side(field().scenario) ? 0 : 1),
          .ordering = clock.step == Step::orders,
          .orders_left = orders_left(state),
          .last_turn = clock.turn >= field().scenario.turns};
}

void Game::play(State& state, Order order, measured::Log* log) const {
  Sequence(*this, state, log).play(order);
}

void Game::open(State& state) const { Sequence(*this, state, nullptr).open(); }
void Game::resume(State& state) const { Sequence(*this, state, nullptr).resume(); }

void Game::begin_orders(State& state, Side side) const {
  Sequence(*this, state, nullptr).skip_to_orders(side);
}

}  // namespace vedette::featherstone
