// One thread's simulations on a search graph. docs/search.md explains the method.
#pragma once

#include <cmath>

#include "libai/search/budget.h"
#include "libai/search/ranking.h"
#include "libai/search/search_graph.h"

namespace vedette {

struct MctsTuning {
  /// The weight of the prior and of curiosity against the values found, as in PUCT.
  float exploration = 0.15F;
  /// Flattens the prior.
  float temperature = 1.5F;
  /// A node with N visits tries at most `2 + widening * sqrt(N)` actions.
  float widening = 1;
};

template <Game G, Evaluator<G> E>
class alignas(64) MctsWorker {
 public:
  using State = typename G::State;

  MctsWorker(const G& game, E evaluator, SearchGraph& graph, MctsTuning tuning, bool shared)
      : game_(game),
        evaluator_(std::move(evaluator)),
        graph_(graph),
        tuning_(tuning),
        shared_(shared) {}

  void prepare(const State& root, const Budget& budget, Horizon horizon) {
    prepare_for(evaluator_, root);
    meter_ = Meter(budget);
    horizon_ = horizon;
    deepest_ = 0;
  }

  /// Until the budget is spent or the graph is full.
  void run(NodeId root, const State& state) {
    while (!meter_.exhausted() && simulate(root, state)) meter_.count();
  }

  /// Finds the node, or appraises the state and adds it. `none` if the graph is full.
  NodeId node_for(const State& state) {
    const std::uint64_t hash = game_.hash(state);
    if (const NodeId known = graph_.find(hash); known != NodeId::none) return known;
    const auto value = static_cast<float>(appraise(game_, evaluator_, state));
    const Actor actor = horizon_.hides(game_, state) ? Actor::nobody : game_.actor(state);
    return graph_.add({.hash = hash, .appraisal = value, .value = value, .actor = actor});
  }

  Action first_by_prior(const State& state) {
    ranking_.rate(game_, evaluator_, state);
    return ranking_.best(1).front().action;
  }

  std::int64_t nodes() const { return meter_.nodes(); }
  int deepest() const { return deepest_; }

 private:
  /// A game may come back to a state, so a descent needs some end.
  static constexpr int kLongestPath = 128;
  static constexpr int kFirstEdges = 6;
  /// The action that does least is among the first four that are tried, whatever its prior.
  static constexpr int kLatestPass = 3;

  struct Hop {
    Node* node;
    int edge;
    NodeId child;
  };

  bool simulate(NodeId root, State state) {
    boost::container::static_vector<Hop, kLongestPath> path;
    int decisions = 0;
    bool room = true;
    Node* node = &graph_[root];
    for (bool known = true; known && node->actor != Actor::nobody && path.size() < kLongestPath;) {
      const auto [hop, action] = step_from(*node, state);
      room = hop.node != nullptr;
      if (!room) break;
      decisions += node->actor == Actor::dice ? 0 : 1;
      game_.apply(state, action);
      known = hop.child != NodeId::none;
      const NodeId child = known ? hop.child : node_for(state);
      room = child != NodeId::none;
      if (!room) break;
      path.push_back({hop.node, hop.edge, child});
      node = &graph_[child];
    }
    deepest_ = std::max(deepest_, decisions);
    float value = value_of(*node);
    for (auto hop = path.rbegin(); hop != path.rend(); ++hop) value = back_up(*hop, value);
    return room;
  }

  float value_of(Node& node) const {
    const NodeLock lock(node, shared_);
    return node.value;
  }

  /// The visit is counted on the way down, which steers other threads elsewhere. The hop has no
  /// node if the graph is full.
  std::pair<Hop, Action> step_from(Node& node, const State& state) {
    const NodeLock lock(node, shared_);
    const bool dice = node.actor == Actor::dice;
    if (node.stored == 0 && !(dice ? store_outcomes(node, state) : store_actions(node, state))) {
      return {};
    }
    const int index = dice ? pick_outcome(node) : pick_action(node, state);
    Edge& edge = node.first_edge[index];
    if (index == node.tried) {
      ++node.tried;
      edge.value = node.value;
    }
    ++node.visits;
    ++edge.visits;
    return {{&node, index, edge.child}, edge.action};
  }

  bool store_outcomes(Node& node, const State& state) {
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    Edge* const edges = graph_.add_edges(outcomes.size());
    if (edges == nullptr) return false;
    std::sort(outcomes.begin(), outcomes.end(), [](const Outcome& a, const Outcome& b) {
      return std::pair(b.weight, a.action) < std::pair(a.weight, b.action);
    });
    const std::uint64_t total = total_weight(outcomes);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      edges[i] = {outcomes[i].action, {}, static_cast<float>(probability_of(outcomes[i], total))};
    }
    node.first_edge = edges;
    node.legal = node.stored = outcomes.size();
    return true;
  }

  /// Most nodes never try more than a few actions, so edges are stored a growing batch at a time.
  bool store_actions(Node& node, const State& state) {
    ranking_.rate(game_, evaluator_, state);
    ranking_.normalise(tuning_.temperature);
    const int legal = std::min<int>(ranking_.size(), std::numeric_limits<std::uint16_t>::max());
    const int wanted = std::min(legal, std::max(kFirstEdges, 4 * node.stored));
    Edge* const edges = graph_.add_edges(wanted);
    if (edges == nullptr) return false;
    const auto& best = ranking_.best(wanted, kLatestPass);
    std::copy_n(node.first_edge, node.stored, edges);
    for (int i = node.stored; i < wanted; ++i) edges[i] = {best[i].action, {}, best[i].merit};
    node.first_edge = edges;
    node.legal = legal;
    node.stored = wanted;
    return true;
  }

  /// No die is thrown: visits are dealt out in proportion, to whichever outcome is most behind.
  static int pick_outcome(const Node& node) {
    int best = 0;
    float most_owed = -1;
    for (int i = 0; i < std::min<int>(node.tried + 1, node.stored); ++i) {
      const Edge& edge = node.first_edge[i];
      const float owed = edge.weight / (static_cast<float>(edge.visits) + 0.25F);
      if (owed > most_owed) best = i;
      most_owed = std::max(most_owed, owed);
    }
    return best;
  }

  int pick_action(Node& node, const State& state) {
    const Side side = side_of(node.actor);
    const float root_of_visits = std::sqrt(static_cast<float>(node.visits + 1));
    const float curiosity = tuning_.exploration * root_of_visits;
    int best = 0;
    float best_score = -1;
    for (int i = 0; i < node.tried; ++i) {
      const Edge& edge = node.first_edge[i];
      const float score = score_for(side, edge.value) +
                          curiosity * edge.weight / static_cast<float>(edge.visits + 1);
      if (score > best_score) best = i;
      best_score = std::max(best_score, score);
    }
    if (node.tried == node.legal || node.tried >= 2 + tuning_.widening * root_of_visits)
      return best;
    // An untried action is taken to be as good as the node. None has a higher prior than the last.
    const float prior = node.first_edge[std::min<int>(node.tried, node.stored - 1)].weight;
    const bool widen = score_for(side, node.value) + curiosity * prior > best_score ||
                       (node.tried <= kLatestPass && node.visits > 4U * node.tried);
    return widen && (node.tried < node.stored || store_actions(node, state)) ? node.tried : best;
  }

  float back_up(const Hop& hop, float child_value) {
    Node& node = *hop.node;
    const NodeLock lock(node, shared_);
    node.first_edge[hop.edge].child = hop.child;
    node.first_edge[hop.edge].value = child_value;
    return node.value = node.actor == Actor::dice ? mean_of_roll(node) : mean_of_decision(node);
  }

  /// Exact once every outcome has been tried. Until then the appraisal stands in for the rest.
  static float mean_of_roll(const Node& node) {
    float mean = node.appraisal;
    for (const Edge& edge : node.tried_edges()) mean += edge.weight * (edge.value - node.appraisal);
    return mean;
  }

  /// Weighting by the square of the visits keeps the actions that were tried only to be refuted
  /// from dragging the value down.
  static float mean_of_decision(const Node& node) {
    float sum = node.appraisal;
    float total = 1;
    for (const Edge& edge : node.tried_edges()) {
      const auto visits = static_cast<float>(edge.visits);
      sum += visits * visits * edge.value;
      total += visits * visits;
    }
    return sum / total;
  }

  const G& game_;
  E evaluator_;
  SearchGraph& graph_;
  MctsTuning tuning_;
  bool shared_;
  Ranking ranking_;
  Meter meter_;
  Horizon horizon_;
  int deepest_ = 0;
};

}  // namespace vedette
