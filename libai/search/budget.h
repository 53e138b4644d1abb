// What one search may spend, and what it hands back.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>
#include <vector>

#include "gamestate/core/game.h"

namespace vedette {

using Clock = std::chrono::steady_clock;

inline constexpr std::int64_t kUnlimitedNodes = std::numeric_limits<std::int64_t>::max();
/// Roughly, on one thread.
inline constexpr std::chrono::microseconds kTimeForANode{4};

struct Inquiry;

/// A search stops at whichever comes first. With nothing to spend it still gives a legal action.
struct Budget {
  std::int64_t nodes = kUnlimitedNodes;
  std::optional<Clock::time_point> deadline;
  std::stop_token stop;
  const Inquiry* inquiry = nullptr;

  /// That part of what is left.
  Budget share(double part) const {
    Budget smaller = *this;
    if (nodes != kUnlimitedNodes) {
      smaller.nodes = static_cast<std::int64_t>(static_cast<double>(nodes) * part);
    }
    if (deadline) {
      const Clock::time_point now = Clock::now();
      smaller.deadline =
          now + std::chrono::duration_cast<Clock::duration>((*deadline - now) * part);
    }
    return smaller;
  }

  /// About how many nodes it will buy.
  std::int64_t likely_nodes() const {
    return deadline ? std::clamp<std::int64_t>((*deadline - Clock::now()) / kTimeForANode, 0, nodes)
                    : nodes;
  }

  Budget less(std::int64_t spent) const {
    Budget rest = *this;
    if (nodes != kUnlimitedNodes) rest.nodes = std::max<std::int64_t>(0, nodes - spent);
    return rest;
  }
};

/// Counts one thread's nodes against a budget.
class Meter {
 public:
  explicit Meter(Budget budget = {}) : budget_(std::move(budget)) {}

  void count(std::int64_t nodes = 1) { nodes_ += nodes; }
  std::int64_t nodes() const { return nodes_; }

  std::int64_t nodes_left() const { return budget_.nodes - nodes_; }

  /// After a step that took far longer than most nodes.
  void look_at_the_clock_next() { next_look_ = nodes_; }

  bool exhausted() {
    if (nodes_ >= next_look_ && !expired_) {
      next_look_ = nodes_ + kNodesBetweenLooks;
      expired_ =
          budget_.stop.stop_requested() || (budget_.deadline && Clock::now() >= *budget_.deadline);
    }
    return expired_ || nodes_ >= budget_.nodes;
  }

 private:
  /// Reading the clock costs as much as a cheap node.
  static constexpr int kNodesBetweenLooks = 16;

  Budget budget_;
  std::int64_t nodes_ = 0;
  std::int64_t next_look_ = 0;
  bool expired_ = false;
};

/// An action, with the orders that the search expects to give after it.
struct Line {
  std::vector<Action> actions;
  /// Blue's expected score.
  double value = 0.5;
};

inline constexpr std::size_t kRunnersUp = 3;

/// What an analyst may ask of a search, beyond its best answer.
struct Inquiry {
  std::size_t runners_up = kRunnersUp;
  /// Strikes out of `open` what may not follow the decisions `given`, and leaves at least one.
  std::function<void(const std::vector<Action>& given, ActionList& open)> narrow;
  /// Is told of the best turn so far, now and then, on the thread that asked.
  std::function<void(const Line& leader, std::int64_t nodes)> report;
};

inline std::size_t runners_up_for(const Budget& budget) {
  return budget.inquiry != nullptr ? budget.inquiry->runners_up : kRunnersUp;
}
inline bool is_narrowed(const Budget& budget) {
  return budget.inquiry != nullptr && budget.inquiry->narrow;
}

struct Verdict {
  Action action{};
  /// Blue's expected score, if the player has an opinion.
  std::optional<double> value;
  /// Best first.
  std::vector<Line> runners_up;
  std::int64_t nodes = 0;
  /// In decisions.
  int depth = 0;
  /// Every line was followed to the horizon or to the end of the game.
  bool exact = false;
};

/// A decision to shoot or fight is judged after so many of the rolls that it calls for. To hit is
/// then set against to miss, and not the network's errors at one step against those at another.
inline constexpr int kRollsToSettle = 2;

/// Where a search stops and asks the evaluator.
struct Horizon {
  /// The first segment that is not searched.
  int segment = std::numeric_limits<int>::max();

  template <Game G>
  static Horizon after(const G& game, const typename G::State& root, int segments) {
    return {moment_of(game, root).segment + segments};
  }

  template <Game G>
  bool hides(const G& game, const typename G::State& state) const {
    return moment_of(game, state).segment >= segment;
  }

  bool operator==(const Horizon&) const = default;
};

}  // namespace vedette
