// The search on a game that Vedette has never heard of. Each side in turn takes one or two counters
// from a heap, or gambles on a coin to take three or none. Whoever takes the last counter wins.
#include <iostream>

#include "libai/best_action.h"

namespace {

using vedette::Action;
using vedette::Actor;
using vedette::Side;

struct Heap {
  static constexpr Action kGamble{9};

  struct State {
    int counters = 3;
    Side side = Side::blue;
    bool tossing = false;
  };

  static Actor actor(const State& state) {
    if (state.counters <= 0) return Actor::nobody;
    return state.tossing ? Actor::dice : vedette::actor_for(state.side);
  }
  static void actions(const State& /*state*/, vedette::ActionList& list) {
    list = {Action{1}, Action{2}, kGamble};
  }
  static void outcomes(const State& /*state*/, vedette::OutcomeList& list) {
    list = {{Action{0}, 1}, {Action{3}, 1}};
  }
  static void apply(State& state, Action action) {
    state.tossing = action == kGamble;
    if (state.tossing) return;
    state.counters -= static_cast<int>(action);
    if (state.counters > 0) state.side = vedette::enemy_of(state.side);
  }
  static double score(const State& state) { return state.side == Side::blue ? 1 : 0; }
  static std::uint64_t hash(const State& state) {
    return vedette::scramble(4 * state.counters + 2 * static_cast<int>(state.side) +
                             (state.tossing ? 1 : 0));
  }
};

}  // namespace

int main() {
  const Heap game;
  const vedette::RolloutEvaluator evaluator(game, /*seed=*/1);
  for (const auto search : {vedette::Search::mcts, vedette::Search::expectimax}) {
    const auto choice = vedette::best_action(game, {}, evaluator, {.nodes = 5000}, search);
    if (!choice || choice->action != Heap::kGamble) return 1;
    std::cout << "With three counters left, gamble: it scores " << choice->score << '\n';
  }
}
