#include "gamestate/ecw/rules/rules.h"

#include "gamestate/ecw/rules/decisions.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/movement.h"
#include "gamestate/ecw/rules/sequence.h"

namespace vedette::ecw {

void Rules::actions(const State& state, ActionList& list) const {
  list.clear();
  is_interlude(state.step) ? mission::list_decisions(view(state), list)
                           : ecw::list_decisions(view(state), list);
}

void Rules::outcomes(const State& state, OutcomeList& list) const {
  list.clear();
  if (is_interlude(state.step)) {
    mission::list_outcomes(view(state), list);
  } else if (state.step == Step::activation) {
    list = field_.activation_roll(state.side, view(state).activation_dice());
  } else {
    Fighting(view(state)).list_outcomes(list);
  }
}

void Rules::apply(State& state, Action action, EventLog* log) const {
  play({field_, state, log}, action);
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
  return hash ^ state.ledger.hash();
}

Action Rules::random_action(const State& state, Random& random) const {
  if (state.step == Step::orders && field_.leavers[state.side].empty()) {
    if (state.counters[state.side] == 0) return Order{Verb::end};
    return Movement(view(state), state.side).pick_order(random);
  }
  ActionList list;
  actions(state, list);
  return random.pick(list);
}

Moment Rules::moment(const State& state) const {
  if (is_interlude(state.step)) return mission::moment_in(view(state), 2);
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
