// The storage of an MCTS: one block of nodes and one of edges, shared by its threads.
#pragma once

#include <absl/types/span.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <memory>
#include <thread>

#include "gamestate/core/game.h"

namespace vedette {

enum class NodeId : std::uint32_t { none };

/// An edge counts its own visits: its child may have others, by way of a transposition.
struct Edge {
  Action action;
  NodeId child;
  /// The prior of an action, or the probability of an outcome.
  float weight;
  /// The child's value when this edge was last taken.
  float value;
  std::uint32_t visits;
};

/// It has no constructor, so that memory is not touched until the search needs it.
struct Node {
  std::uint64_t hash;
  Edge* first_edge;
  std::uint32_t visits;
  /// Blue's expected score: the evaluator's own opinion, and the search's.
  float appraisal;
  float value;
  /// Of `legal` actions, the best `stored` have edges, and the first `tried` have been taken.
  std::uint16_t legal;
  std::uint16_t stored;
  std::uint16_t tried;
  /// `nobody` at the horizon too.
  Actor actor;
  bool locked;

  absl::Span<Edge> tried_edges() const { return {first_edge, tried}; }
};

/// Guards a node and its edges for the moment that it takes to pick or update one.
class NodeLock {
 public:
  NodeLock(Node& node, bool shared) : node_(shared ? &node : nullptr) {
    if (node_ == nullptr) return;
    const std::atomic_ref flag(node_->locked);
    for (int spins = 0; flag.exchange(true, std::memory_order_acquire);) {
      while (flag.load(std::memory_order_relaxed)) {
        if (++spins > kSpinsBeforeYielding) std::this_thread::yield();
      }
    }
  }
  NodeLock(const NodeLock&) = delete;
  NodeLock& operator=(const NodeLock&) = delete;
  ~NodeLock() {
    if (node_ != nullptr) std::atomic_ref(node_->locked).store(false, std::memory_order_release);
  }

 private:
  static constexpr int kSpinsBeforeYielding = 20000;

  Node* node_;
};

class SearchGraph {
 public:
  /// Never takes more than `bytes`.
  explicit SearchGraph(std::size_t bytes)
      : node_capacity_(std::clamp<std::size_t>(bytes / kBytesPerNode, 4, kMostNodes)),
        edge_capacity_(node_capacity_ * kEdgesPerNode),
        nodes_(std::make_unique_for_overwrite<Node[]>(node_capacity_)),
        edges_(std::make_unique_for_overwrite<Edge[]>(edge_capacity_)),
        index_(std::bit_floor(4 * node_capacity_)) {}

  static constexpr std::size_t kEdgesPerNode = 8;
  static constexpr std::size_t kBytesPerNode =
      sizeof(Node) + kEdgesPerNode * sizeof(Edge) + 4 * sizeof(NodeId);

  Node& operator[](NodeId id) { return nodes_[static_cast<std::uint32_t>(id)]; }

  /// Not while threads are searching.
  void clear() {
    if (nodes_used_ > 1) std::fill(index_.begin(), index_.end(), NodeId::none);
    nodes_used_ = 1;
    edges_used_ = 0;
  }

  bool is_half_full() const {
    return 2 * nodes_used_ > node_capacity_ || 2 * edges_used_ > edge_capacity_;
  }

  NodeId find(std::uint64_t hash) {
    for (std::size_t slot = hash;; ++slot) {
      const NodeId id = slot_at(slot).load(std::memory_order_acquire);
      if (id == NodeId::none || (*this)[id].hash == hash) return id;
    }
  }

  /// Returns `none` when the graph is full, or the node that another thread added first.
  NodeId add(const Node& node) {
    const std::size_t place = nodes_used_.fetch_add(1, std::memory_order_relaxed);
    if (place >= node_capacity_) return NodeId::none;
    nodes_[place] = node;
    const auto id = static_cast<NodeId>(place);
    for (std::size_t slot = node.hash;; ++slot) {
      NodeId holder = NodeId::none;
      if (slot_at(slot).compare_exchange_strong(holder, id)) return id;
      if ((*this)[holder].hash == node.hash) return holder;
    }
  }

  /// Null when the graph is full.
  Edge* add_edges(std::size_t count) {
    const std::size_t place = edges_used_.fetch_add(count, std::memory_order_relaxed);
    return place + count <= edge_capacity_ ? &edges_[place] : nullptr;
  }

 private:
  static constexpr std::size_t kMostNodes = std::size_t{1} << 30;

  std::atomic_ref<NodeId> slot_at(std::size_t slot) {
    return std::atomic_ref(index_[slot & (index_.size() - 1)]);
  }

  std::size_t node_capacity_;
  std::size_t edge_capacity_;
  std::unique_ptr<Node[]> nodes_;
  std::unique_ptr<Edge[]> edges_;
  /// Open addressing by hash, and never more than half full.
  std::vector<NodeId> index_;
  // Threads write these all the time, so they keep off the cache line of the rest.
  alignas(64) std::atomic<std::size_t> nodes_used_ = 1;
  std::atomic<std::size_t> edges_used_ = 0;
};

}  // namespace vedette
