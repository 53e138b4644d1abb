// Monte Carlo tree search, on a graph: sequences that reach the same state share a node.
#pragma once

#include <deque>
#include <thread>
#include <utility>

#include "libai/search/mcts_worker.h"

namespace vedette {

template <Game G, Evaluator<G> E>
class Mcts {
 public:
  using State = typename G::State;

  Mcts(const G& game, const E& evaluator, std::size_t bytes, int threads = 1,
       MctsTuning tuning = {})
      : game_(game), graph_(bytes) {
    for (int i = 0; i < threads; ++i) {
      workers_.emplace_back(game, evaluator, graph_, tuning, threads > 1);
    }
  }

  /// Searches to the end of the segment. What earlier calls learnt in the same one is reused.
  Verdict decide(const State& state, const Budget& budget) {
    const Horizon horizon = Horizon::after(game_, state, 1);
    if (std::exchange(horizon_, horizon) != horizon || graph_.is_half_full()) graph_.clear();
    Budget each = budget;
    each.nodes /= static_cast<std::int64_t>(workers_.size());
    for (auto& worker : workers_) worker.prepare(state, each, horizon);

    const NodeId root = workers_.front().node_for(state);
    {
      std::vector<std::jthread> helpers;
      for (std::size_t i = 1; i < workers_.size(); ++i) {
        helpers.emplace_back([&, i] { workers_[i].run(root, state); });
      }
      workers_.front().run(root, state);
    }
    return verdict(graph_[root], state, runners_up_for(budget));
  }

 private:
  /// The most visited first, and then the best.
  static std::vector<Edge> preferred(const Node& node) {
    std::vector<Edge> edges(node.tried_edges().begin(), node.tried_edges().end());
    std::erase_if(edges, [](const Edge& edge) { return edge.child == NodeId::none; });
    std::stable_sort(edges.begin(), edges.end(), [&](const Edge& a, const Edge& b) {
      const Side side = side_of(node.actor);
      return std::pair(a.visits, score_for(side, a.value)) >
             std::pair(b.visits, score_for(side, b.value));
    });
    return edges;
  }

  Verdict verdict(const Node& root, const State& state, std::size_t runners_up) {
    const std::vector<Edge> edges = preferred(root);
    if (edges.empty()) return {workers_.front().first_by_prior(state), root.value};
    Verdict verdict{edges.front().action, edges.front().value};
    for (std::size_t i = 1; i < std::min(edges.size(), runners_up + 1); ++i) {
      verdict.runners_up.push_back(line_from(edges[i], state));
    }
    for (const auto& worker : workers_) {
      verdict.nodes += worker.nodes();
      verdict.depth = std::max(verdict.depth, worker.deepest());
    }
    return verdict;
  }

  /// Follows the most visited orders for as far as the search has been.
  Line line_from(Edge edge, State state) {
    Line line{{}, edge.value};
    const Actor mover = game_.actor(state);
    while (true) {
      line.actions.push_back(edge.action);
      game_.apply(state, edge.action);
      if (!moment_of(game_, state).ordering || game_.actor(state) != mover) return line;
      const std::vector<Edge> next = preferred(graph_[edge.child]);
      if (next.empty()) return line;
      edge = next.front();
    }
  }

  const G& game_;
  SearchGraph graph_;
  std::deque<MctsWorker<G, E>> workers_;
  Horizon horizon_;
};

}  // namespace vedette
