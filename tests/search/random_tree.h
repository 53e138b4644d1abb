#pragma once

#include <absl/types/span.h>

#include "gamestate/core/game.h"

namespace vedette::testing {

/// A game made up from a seed. Sides and dice follow one another in any order, and each level has
/// few enough nodes that paths often meet.
class RandomTree {
 public:
  struct State {
    std::uint32_t level = 0;
    std::uint32_t node = 0;
  };

  RandomTree(std::uint64_t seed, std::uint32_t levels) : seed_(seed), levels_(levels) {}

  Actor actor(const State& state) const {
    if (state.level == 0) return seed_ % 2 == 0 ? Actor::blue : Actor::red;
    if (state.level == levels_ || trait(state, 0) % 12 == 0) return Actor::nobody;
    return static_cast<Actor>(trait(state, 1) % 3);
  }

  void actions(const State& state, ActionList& list) const {
    list.clear();
    for (std::uint32_t i = 0; i <= trait(state, 2) % 4; ++i) list.push_back(Action{i});
  }

  void outcomes(const State& state, OutcomeList& list) const {
    list.clear();
    for (std::uint32_t i = 0; i <= trait(state, 2) % 4; ++i) {
      list.push_back({Action{i}, 1 + trait(state, 10 + i) % 9});
    }
  }

  void apply(State& state, Action action) const {
    const auto next = static_cast<std::uint32_t>(trait(state, 20 + static_cast<int>(action)) % 60);
    state = {state.level + 1, next};
  }

  /// Coarse, so that there are ties, and sure wins and losses.
  double score(const State& state) const { return static_cast<double>(trait(state, 3) % 11) / 10; }
  std::uint64_t hash(const State& state) const { return trait(state, 4); }

  // It is its own evaluator.
  double value(const State& state) const { return score(state); }
  void prior(const State& state, absl::Span<const Action> /*actions*/,
             absl::Span<float> merits) const {
    for (std::size_t i = 0; i < merits.size(); ++i)
      merits[i] = static_cast<float>(trait(state, 30 + i) % 3);
  }

 private:
  std::uint64_t trait(const State& state, std::uint64_t which) const {
    return substream(substream(seed_, std::uint64_t{state.level} << 32 | state.node), which);
  }

  std::uint64_t seed_;
  std::uint32_t levels_;
};

}  // namespace vedette::testing
