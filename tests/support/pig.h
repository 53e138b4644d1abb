// The dice game Pig, as a second game for the search: roll to add to the turn's total, lose it all
// on a 1, or hold to bank it.
#pragma once

#include <absl/types/span.h>

#include <algorithm>
#include <bit>

#include "gamestate/core/game.h"

namespace vedette::testing {

class Pig {
 public:
  static constexpr int kGoal = 20;
  static constexpr Action kHold{0};
  static constexpr Action kRoll{1};

  struct State {
    BySide<std::uint8_t> banked;
    std::uint8_t total = 0;
    Side side = Side::blue;
    bool rolling = false;
    std::uint8_t decisions = 0;
    std::uint16_t unused = 0;
  };

  /// With a limit, the game stops after that many decisions and is scored by `standing`.
  explicit Pig(int decision_limit = 0) : limit_(decision_limit) {}

  Actor actor(const State& state) const {
    if (is_won(state) || (limit_ > 0 && state.decisions == limit_)) return Actor::nobody;
    return state.rolling ? Actor::dice : actor_for(state.side);
  }

  static void actions(const State& state, ActionList& list) {
    list.assign(1, kHold);
    if (state.banked[state.side] + state.total < kGoal) list.push_back(kRoll);
  }

  static void outcomes(const State& /*state*/, OutcomeList& list) {
    list.clear();
    for (std::uint32_t face = 1; face <= 6; ++face) list.push_back({Action{face}, 1});
  }

  void apply(State& state, Action action) const {
    const auto code = static_cast<int>(action);
    const bool rolled = state.rolling;
    state.rolling = !rolled && action == kRoll;
    if (!rolled && limit_ > 0) ++state.decisions;
    if (rolled && code > 1) state.total += code;
    if (rolled ? code > 1 : action == kRoll) return;
    if (!rolled) state.banked[state.side] += state.total;
    state.total = 0;
    state.side = enemy_of(state.side);
  }

  static double score(const State& state) {
    if (!is_won(state)) return standing(state);
    return state.banked[Side::blue] >= kGoal ? 1 : 0;
  }

  static std::uint64_t hash(const State& state) {
    return scramble(std::bit_cast<std::uint64_t>(state) + 1);
  }

  /// The lead in banked points over the goal, moved from -1..1 to 0..1.
  static double standing(const State& state) {
    return 0.5 + 0.5 * (state.banked[Side::blue] - state.banked[Side::red]) / kGoal;
  }

 private:
  static bool is_won(const State& state) {
    return state.banked[Side::blue] >= kGoal || state.banked[Side::red] >= kGoal;
  }

  int limit_;
};

struct PigEvaluator {
  static double value(const Pig::State& state) { return Pig::standing(state); }
  static void prior(const Pig::State& /*state*/, absl::Span<const Action> /*actions*/,
                    absl::Span<float> merits) {
    std::fill(merits.begin(), merits.end(), 0.0F);
  }
};

}  // namespace vedette::testing
