// The `uct` baseline: UCT as Kocsis and Szepesvari gave it (2006), one order a level, with sampled
// dice and random playouts. It shares nothing with the tuned MCTS, so that its play stays fixed.
#pragma once

#include <cmath>
#include <vector>

#include "gamestate/core/portable_math.h"
#include "libai/search/budget.h"

namespace vedette {

template <Game G>
class Uct {
 public:
  using State = typename G::State;

  Uct(const G& game, std::size_t bytes, std::uint64_t seed)
      : game_(game), capacity_(std::max<std::size_t>(bytes / sizeof(Twig), 1)), random_(seed) {
    tree_.reserve(capacity_);
  }

  Verdict decide(const State& state, const Budget& budget) {
    tree_.assign(1, Twig{});
    Meter meter(budget);
    for (; !meter.exhausted(); meter.count()) simulate(0, state);
    const Twig* best = nullptr;
    const Side side = side_of(game_.actor(state));
    const auto rank = [&](const Twig& twig) {
      return std::pair(twig.visits, score_for(side, twig.mean()));
    };
    for (std::uint32_t i = 0; i < tree_[0].children; ++i) {
      const Twig& twig = tree_[tree_[0].first_child + i];
      if (twig.visits > 0 && (best == nullptr || rank(twig) > rank(*best))) best = &twig;
    }
    if (best == nullptr)
      return {.action = random_action(game_, state, random_), .nodes = meter.nodes()};
    return {.action = best->action, .value = best->mean(), .nodes = meter.nodes()};
  }

 private:
  /// In `mean + c * sqrt(ln N / n)`. Half of UCB1's constant, as is usual in games.
  static constexpr float kExploration = 0.7F;

  struct Twig {
    Action action{};
    std::uint32_t first_child = 0;
    std::uint32_t children = 0;
    std::uint32_t visits = 0;
    double blue_score = 0;

    double mean() const { return blue_score / visits; }
  };

  double simulate(std::uint32_t id, State state) {
    const Actor actor = game_.actor(state);
    double score = 0;
    if (actor == Actor::nobody || (id != 0 && tree_[id].visits == 0) || !grow(id, state)) {
      score = playout(game_, state, random_);
    } else {
      const std::uint32_t child =
          actor == Actor::dice ? sample(tree_[id], state) : select(tree_[id], side_of(actor));
      game_.apply(state, tree_[child].action);
      score = simulate(child, state);
    }
    ++tree_[id].visits;
    tree_[id].blue_score += score;
    return score;
  }

  /// Returns false if memory has run out. Children are shuffled, so none is favoured by its place.
  bool grow(std::uint32_t id, const State& state) {
    if (tree_[id].children > 0) return true;
    if (game_.actor(state) == Actor::dice) {
      OutcomeList outcomes;
      game_.outcomes(state, outcomes);
      actions_.clear();
      for (const Outcome& outcome : outcomes) actions_.push_back(outcome.action);
    } else {
      game_.actions(state, actions_);
    }
    if (tree_.size() + actions_.size() > capacity_) return false;
    tree_[id].first_child = tree_.size();
    tree_[id].children = actions_.size();
    for (std::size_t left = actions_.size(); left > 0; --left) {
      std::swap(actions_[random_.below(left)], actions_[left - 1]);
      tree_.push_back({actions_[left - 1]});
    }
    return true;
  }

  std::uint32_t sample(const Twig& parent, const State& state) {
    const Action rolled = roll(game_, state, random_);
    std::uint32_t child = parent.first_child;
    while (tree_[child].action != rolled) ++child;
    return child;
  }

  std::uint32_t select(const Twig& parent, Side side) const {
    const float log_visits = portable_log(static_cast<float>(parent.visits + 1));
    std::uint32_t best = parent.first_child;
    double best_bound = -1;
    for (std::uint32_t id = best; id < parent.first_child + parent.children; ++id) {
      const Twig& twig = tree_[id];
      if (twig.visits == 0) return id;
      const double bound = score_for(side, twig.mean()) +
                           kExploration * std::sqrt(log_visits / static_cast<float>(twig.visits));
      if (bound > best_bound) best = id;
      best_bound = std::max(best_bound, bound);
    }
    return best;
  }

  const G& game_;
  std::size_t capacity_;
  Random random_;
  std::vector<Twig> tree_;
  ActionList actions_;
};

}  // namespace vedette
