#include "gamestate/ecw/rules.h"

#include "gamestate/core/dice.h"
#include "gamestate/ecw/fighting.h"
#include "gamestate/ecw/movement.h"
#include "gamestate/ecw/sequence.h"

namespace vedette::ecw {
namespace {

void list_advances(View view, ActionList& list) {
  const Combat& combat = view.state.combat;
  const Movement movement(view, view.state.side);
  if (view.state.step == Step::advance) return movement.list_advances(combat.from, combat.at, list);
  const Fighter horse = view.fighter_on(combat.from);
  if (horse.ground.ends_a_move()) return;
  movement.list_advances(combat.from, hex::next(combat.from, horse.unit.facing), list);
}

/// Ignoring as many as it may comes first, since that does least.
void list_flags(View view, ActionList& list) {
  const Combat& combat = view.state.combat;
  const int most = Fighting(view).flags_to_ignore(combat.victim, view.victim_side());
  for (int flags = std::min<int>(most, combat.flags); flags >= 0; --flags) {
    list.push_back(Order::counting(Verb::ignore, flags));
  }
}

std::array<std::vector<Outcome>, kMaxGenerals + 1> tabulate_activation() {
  constexpr Die kD3{1, 1, 2, 2, 3, 3};
  std::array<std::vector<Outcome>, kMaxGenerals + 1> rolls;
  for (int dice = 1; dice <= kMaxGenerals; ++dice) {
    const std::vector<std::uint64_t> ways = ways_to_total(kD3, dice);
    for (int total = dice; total <= 3 * dice; ++total) {
      rolls[dice].push_back({Order::counting(Verb::counters, total), ways[total]});
    }
  }
  return rolls;
}

}  // namespace

void list_decisions(View view, ActionList& list) {
  const State& state = view.state;
  const Combat& combat = state.combat;
  switch (state.step) {
    case Step::reaction: return Fighting(view).list_reactions(combat.at, list);
    case Step::flags: return list_flags(view, list);
    case Step::retire: return Movement(view, view.victim_side()).list_flights(combat.victim, list);
    case Step::retreat:
      return Movement(view, view.victim_side()).list_retreats(combat.victim, list);
    default: list.push_back(Order{Verb::end});
  }
  switch (state.step) {
    case Step::orders:
      if (state.counters[state.side] > 0) Movement(view, state.side).list_orders(list);
      return;
    case Step::attacks:
      for (const UnitId id : view.field.ids(state.side)) Fighting(view).list_attacks(id, list);
      return;
    case Step::second_melee: return Fighting(view).list_attacks(*view.unit_on(combat.from), list);
    default: return list_advances(view, list);
  }
}

void Rules::actions(const State& state, ActionList& list) const {
  list.clear();
  list_decisions(view(state), list);
}

void Rules::outcomes(const State& state, OutcomeList& list) const {
  static const auto activation_rolls = tabulate_activation();
  list.clear();
  if (state.step == Step::activation) {
    for (const Outcome& outcome : activation_rolls[view(state).activation_dice()])
      list.push_back(outcome);
  } else {
    Fighting(view(state)).list_outcomes(list);
  }
}

void Rules::apply(State& state, Action action, EventLog* log) const {
  play({field_, state, log}, Order::of(action));
}

std::uint64_t Rules::hash(const State& state) const {
  using Words = std::array<std::uint64_t, sizeof(Situation) / 8>;
  std::uint64_t hash = 0;
  std::uint64_t salt = 0;
  const auto add = [&](std::uint64_t word) {
    hash ^= scramble(word + (salt += 0x9e3779b97f4a7c15));
  };
  for (const std::uint64_t word : std::bit_cast<Words>(static_cast<const Situation&>(state)))
    add(word);
  for (std::size_t i = 0; i < field_.ids().size(); i += 2) {
    add(std::bit_cast<std::uint64_t>(std::array{state.units[i], state.units[i + 1]}));
  }
  return hash;
}

Action Rules::random_action(const State& state, Random& random) const {
  if (state.step == Step::orders) {
    if (state.counters[state.side] == 0) return Order{Verb::end};
    return Movement(view(state), state.side).pick_order(random);
  }
  ActionList list;
  actions(state, list);
  return random.pick(list);
}

Moment Rules::moment(const State& state) const {
  const Scenario& scenario = field_.scenario;
  const bool ordering = state.step == Step::orders;
  int unordered = 0;
  if (ordering) {
    for (const UnitId id : field_.ids(state.side)) {
      unordered += on_map(state[id].at) && state[id].duty == Duty::idle ? 1 : 0;
    }
    for (const General general : state.generals[state.side]) {
      unordered += on_map(general.at) && !general.ordered ? 1 : 0;
    }
  }
  return {state.turn, 2 * state.turn + (state.side == scenario.first ? 0 : 1), ordering,
          std::min<int>(unordered, state.counters[state.side]), state.turn == scenario.turns};
}

static_assert(Game<Rules>);

}  // namespace vedette::ecw
