#pragma once

#include <algorithm>
#include <vector>

#include "evaluators/evaluator.h"
#include "gamestate/core/portable_math.h"

namespace vedette {

/// The legal actions of one state in the order of the evaluator's prior. It keeps its storage, so
/// a search that reuses one soon stops allocating.
class Ranking {
 public:
  struct Entry {
    Action action;
    float merit;
    /// Its place among the legal actions, which breaks ties.
    int index;
  };

  template <Game G, Evaluator<G> E>
  void rate(const G& game, E& evaluator, const typename G::State& state) {
    rate(game, evaluator, state, [](ActionList& /*open*/) {});
  }

  /// Only those that `narrow` leaves in the list.
  template <Game G, Evaluator<G> E>
  void rate(const G& game, E& evaluator, const typename G::State& state, auto&& narrow) {
    game.actions(state, actions_);
    narrow(actions_);
    merits_.resize(actions_.size());
    if (actions_.size() == 1) {
      merits_[0] = 0;
    } else {
      evaluator.prior(state, {actions_.data(), actions_.size()}, absl::MakeSpan(merits_));
    }
  }

  int size() const { return static_cast<int>(actions_.size()); }

  /// Whether rating so many took far longer than a node does.
  bool is_slow() const { return size() > 64; }

  const ActionList& actions() const { return actions_; }

  /// Turns the merits into probabilities.
  void normalise(float temperature) { soften(absl::MakeSpan(merits_), temperature); }

  /// The best `count`, best first. The action that does least is never placed below `keep_by`.
  const std::vector<Entry>& best(int count, int keep_by = std::numeric_limits<int>::max()) {
    const bool keep = keep_by < count;
    const int skipped = keep ? 1 : 0;
    ranked_.clear();
    for (int i = skipped; i < size(); ++i) ranked_.push_back(entry(i));
    const auto cut = ranked_.begin() + (std::min(count, size()) - skipped);
    std::partial_sort(ranked_.begin(), cut, ranked_.end(), Precedes());
    ranked_.erase(cut, ranked_.end());
    if (keep) {
      const auto latest = ranked_.begin() + std::min<std::size_t>(keep_by, ranked_.size());
      ranked_.insert(std::lower_bound(ranked_.begin(), latest, entry(0), Precedes()), entry(0));
    }
    return ranked_;
  }

 private:
  struct Precedes {
    bool operator()(const Entry& a, const Entry& b) const {
      return a.merit != b.merit ? a.merit > b.merit : a.index < b.index;
    }
  };

  Entry entry(int i) const { return {actions_[i], merits_[i], i}; }

  ActionList actions_;
  std::vector<float> merits_;
  std::vector<Entry> ranked_;
};

}  // namespace vedette
