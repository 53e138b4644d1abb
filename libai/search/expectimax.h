// Alpha-beta with chance nodes, pruned by Ballard's Star1 and Star2. Values are always blue's,
// because the sides need not alternate.
#pragma once

#include <utility>

#include "libai/search/budget.h"
#include "libai/search/ranking.h"
#include "libai/search/transposition_table.h"

namespace vedette {

template <Game G, Evaluator<G> E>
class Expectimax {
 public:
  using State = typename G::State;
  static constexpr int kMaxDepth = 64;

  /// Of the rolls that follow the last decision of a line, it makes only `last_rolls`.
  Expectimax(const G& game, E evaluator, std::size_t table_bytes, int last_rolls = 0)
      : game_(game),
        evaluator_(std::move(evaluator)),
        table_(table_bytes),
        last_rolls_(last_rolls) {}

  /// Blue's value of any state, looking `depth` decisions ahead.
  double value(const State& state, int depth, Horizon horizon = {}) {
    prepare({}, horizon);
    return search(state, std::min(depth, kMaxDepth), kEverything);
  }

  std::int64_t nodes() const { return meter_.nodes(); }

  /// Deepens by one decision at a time, until the budget is spent or no line is left unfinished.
  Verdict decide(const State& root, const Budget& budget, Horizon horizon = {},
                 int max_depth = kMaxDepth) {
    prepare(budget, horizon);
    prepare_for(evaluator_, root);
    std::vector<Rated> options;
    runners_up_ = runners_up_for(budget);
    rankings_[0].rate(game_, evaluator_, root, [&](ActionList& open) {
      if (is_narrowed(budget)) budget.inquiry->narrow({}, open);
    });
    for (const auto& entry : rankings_[0].best(rankings_[0].size())) {
      options.push_back({entry.action});
    }
    Verdict verdict{.action = options.front().action};
    for (int depth = 1; depth <= std::min(max_depth, kMaxDepth) && !verdict.exact; ++depth) {
      cut_short_ = false;
      const std::size_t rated = rate_options(root, depth, options);
      if (rated > 0) report(options, rated, verdict);
      if (rated < options.size()) break;
      verdict.depth = depth;
      verdict.exact = !cut_short_;
    }
    verdict.nodes = nodes();
    return verdict;
  }

 private:
  /// A result at or beyond either edge is only a bound.
  struct Window {
    double alpha;
    double beta;
  };
  static constexpr Window kEverything{-1, 2};

  struct Rated {
    Action action;
    double value = 0;
  };

  /// What is known so far of each outcome of a roll, and so of the roll.
  struct Roll {
    struct Branch {
      Action action;
      double probability;
      double low = 0;
      double high = 1;
    };
    boost::container::static_vector<Branch, kMaxOutcomes> branches;
    double low = 0;
    double high = 1;

    /// The values of this branch beyond which the whole roll leaves `window`.
    Window window_for(const Branch& branch, Window window) const {
      return {branch.high + (window.alpha - high) / branch.probability,
              branch.low + (window.beta - low) / branch.probability};
    }

    void narrow(Branch& branch, double at_least, double at_most) {
      low += branch.probability * (at_least - branch.low);
      high += branch.probability * (at_most - branch.high);
      branch.low = at_least;
      branch.high = at_most;
    }
  };

  void prepare(const Budget& budget, Horizon horizon) {
    meter_ = Meter(budget);
    aborted_ = false;
    if (std::exchange(horizon_, horizon) != horizon) table_.clear();
  }

  State after(State state, Action action) const {
    game_.apply(state, action);
    return state;
  }

  /// Sorts those that it had time for to the front, and returns how many they are. The window
  /// stays wide enough to give the runners-up their true values.
  std::size_t rate_options(const State& root, int depth, std::vector<Rated>& options) {
    const bool blue = game_.actor(root) == Actor::blue;
    const auto better = [&](const Rated& a, const Rated& b) {
      return blue ? a.value > b.value : a.value < b.value;
    };
    for (auto option = options.begin(); option != options.end(); ++option) {
      const std::size_t rated = option - options.begin();
      Window window = kEverything;
      if (rated > runners_up_) (blue ? window.alpha : window.beta) = options[runners_up_].value;
      const double value = search(after(root, option->action), depth - 1, window);
      if (aborted_) return rated;
      option->value = value;
      std::rotate(std::upper_bound(options.begin(), option, *option, better), option, option + 1);
    }
    return options.size();
  }

  void report(const std::vector<Rated>& options, std::size_t rated, Verdict& verdict) const {
    verdict.action = options.front().action;
    verdict.value = options.front().value;
    const std::size_t shown = std::min(rated, runners_up_ + 1);
    if (shown <= verdict.runners_up.size()) {
      std::erase_if(verdict.runners_up,
                    [&](const Line& line) { return line.actions.front() == verdict.action; });
      return;
    }
    verdict.runners_up.clear();
    for (std::size_t i = 1; i < shown; ++i) {
      verdict.runners_up.push_back({{options[i].action}, options[i].value});
    }
  }

  /// The mean over the next few rolls, with nothing pruned.
  double settle(const State& state, int rolls) {
    aborted_ = aborted_ || meter_.exhausted();
    if (aborted_) return 0;
    if (rolls == 0 || game_.actor(state) != Actor::dice || horizon_.hides(game_, state)) {
      meter_.count();
      return appraise(game_, evaluator_, state);
    }
    double mean = 0;
    for (const auto& branch : roll_at(state).branches)
      mean += branch.probability * settle(after(state, branch.action), rolls - 1);
    return mean;
  }

  double search(const State& state, int depth, Window window) {
    if (depth == 0 && game_.actor(state) != Actor::nobody && !horizon_.hides(game_, state)) {
      cut_short_ = true;
      return settle(state, last_rolls_);
    }
    aborted_ = aborted_ || meter_.exhausted();
    if (aborted_) return 0;
    meter_.count();
    if (game_.actor(state) == Actor::nobody) return appraise(game_, evaluator_, state);
    if (horizon_.hides(game_, state)) return evaluator_.value(state);
    const std::uint64_t hash = game_.hash(state);
    const auto* known = table_.find(hash);
    if (known != nullptr && known->answers(depth) &&
        (known->low >= window.beta || known->high <= window.alpha || known->low == known->high)) {
      cut_short_ |= !known->complete;
      return known->low >= window.beta ? known->low : known->high;
    }
    return expand(state, hash, depth, window);
  }

  double expand(const State& state, std::uint64_t hash, int depth, Window window) {
    const bool cut_elsewhere = std::exchange(cut_short_, false);
    const Rated best = game_.actor(state) == Actor::dice ? Rated{{}, average(state, depth, window)}
                                                         : choose(state, depth, window);
    if (aborted_) return 0;
    table_.store({.hash = hash,
                  .low = best.value > window.alpha ? best.value : 0,
                  .high = best.value < window.beta ? best.value : 1,
                  .best = best.action,
                  .depth = static_cast<std::uint8_t>(depth),
                  .complete = !cut_short_});
    cut_short_ |= cut_elsewhere;
    return best.value;
  }

  /// Visits the table's action first and then the rest by the prior, while `visit` returns true.
  void in_order(const State& state, int depth, auto&& visit) {
    Ranking& ranking = rankings_[depth];
    ranking.rate(game_, evaluator_, state);
    const auto& entries = ranking.best(ranking.size());
    if (ranking.is_slow()) meter_.look_at_the_clock_next();
    const auto* known = table_.find(game_.hash(state));
    auto first = std::find_if(entries.begin(), entries.end(), [&](const auto& entry) {
      return known != nullptr && entry.action == known->best;
    });
    if (first == entries.end()) first = entries.begin();
    if (!visit(first->action)) return;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
      if (entry != first && !visit(entry->action)) return;
    }
  }

  Rated choose(const State& state, int depth, Window window) {
    const bool blue = game_.actor(state) == Actor::blue;
    Rated best{{}, blue ? kEverything.alpha : kEverything.beta};
    in_order(state, depth, [&](Action action) {
      const double value = search(after(state, action), depth - 1, window);
      if (blue ? value > best.value : value < best.value) best = {action, value};
      if (blue) window.alpha = std::max(window.alpha, value);
      if (!blue) window.beta = std::min(window.beta, value);
      return window.alpha < window.beta && !aborted_;
    });
    return best;
  }

  Roll roll_at(const State& state) const {
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    const std::uint64_t total = total_weight(outcomes);
    Roll roll;
    for (const Outcome& outcome : outcomes) {
      roll.branches.push_back({outcome.action, probability_of(outcome, total)});
    }
    return roll;
  }

  /// Star1: stop as soon as the outcomes that are left cannot bring the mean inside the window.
  double average(const State& state, int depth, Window window) {
    Roll roll = roll_at(state);
    for (auto& branch : roll.branches) {
      probe(after(state, branch.action), depth, window, roll, branch);
      if (aborted_) return 0;
      if (roll.low >= window.beta) return roll.low;
      if (roll.high <= window.alpha) return roll.high;
    }
    double mean = 0;
    for (auto& branch : roll.branches) {
      const Window wanted = roll.window_for(branch, window);
      const double value = search(after(state, branch.action), depth, wanted);
      if (aborted_) return 0;
      roll.narrow(branch, value, value);
      if (value <= wanted.alpha) return std::min(roll.high, window.alpha);
      if (value >= wanted.beta) return std::max(roll.low, window.beta);
      mean += branch.probability * value;
    }
    return mean;
  }

  /// Star2: one action gives a bound on a decision. Which bound depends on whose decision it is,
  /// and that may differ from one outcome to the next.
  void probe(const State& state, int depth, Window window, Roll& roll,
             typename Roll::Branch& branch) {
    const Actor actor = game_.actor(state);
    const bool raises = actor == Actor::blue && window.beta < 1;
    const bool lowers = actor == Actor::red && window.alpha > 0;
    if ((!raises && !lowers) || depth < 2 || horizon_.hides(game_, state)) return;
    const Window wanted = roll.window_for(branch, window);
    in_order(state, depth, [&](Action action) {
      const State next = after(state, action);
      if (raises) roll.narrow(branch, search(next, depth - 1, {kEverything.alpha, wanted.beta}), 1);
      if (lowers) roll.narrow(branch, 0, search(next, depth - 1, {wanted.alpha, kEverything.beta}));
      return false;
    });
  }

  const G& game_;
  E evaluator_;
  TranspositionTable table_;
  int last_rolls_;
  /// One for each depth, since depth falls at every decision.
  std::vector<Ranking> rankings_{kMaxDepth + 1};
  Meter meter_;
  Horizon horizon_;
  std::size_t runners_up_ = kRunnersUp;
  bool aborted_ = false;
  bool cut_short_ = false;
};

}  // namespace vedette
