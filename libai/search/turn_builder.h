// Finds good whole turns by a beam search over the orders.
#pragma once

#include <absl/container/flat_hash_set.h>

#include "libai/search/budget.h"
#include "libai/search/ranking.h"

namespace vedette {

/// Unfinished turns compete only with those that have as many orders left. Each such level gets an
/// equal part of the budget and extends its best turns until that is spent, so the beam is as wide
/// as the budget allows. The same orders in another sequence are one turn.
template <Game G, Evaluator<G> E>
class TurnBuilder {
 public:
  using State = typename G::State;

  /// The most memory that one node of the budget can take, with room for the lists to double.
  static constexpr std::size_t kBytesPerNode = 96 + sizeof(State) / 2;

  TurnBuilder(const G& game, E& evaluator) : game_(game), evaluator_(evaluator) {}

  /// At least one turn and at most `wanted`, best first. Each ends with `end`. `breadth` is how
  /// many of the prior's favourite orders are tried at each step.
  std::vector<Line> build(const State& root, const Budget& budget, int breadth,
                          std::size_t wanted) {
    side_ = side_of(game_.actor(root));
    segment_ = moment_of(game_, root).segment;
    breadth_ = breadth;
    narrowing_ = is_narrowed(budget) ? budget.inquiry : nullptr;
    nodes_ = 0;
    extended_.clear();
    seen_.erase(seen_.begin(), seen_.end());
    finished_.clear();
    const int orders = moment_of(game_, root).orders_left;
    levels_.resize(std::max<std::size_t>(levels_.size(), orders + 1));
    for (std::vector<Draft>& level : levels_) level.clear();

    levels_[orders].push_back(drafted(kNoParent, {}, root));
    for (int left = orders; left > 0; --left) {
      extend_level(root, levels_[left], budget.less(nodes_).share(1.0 / left));
    }
    for (const Draft& draft : best_of(levels_[0], wanted)) {
      const std::uint32_t id = materialise(root, draft);
      ranking_.rate(game_, evaluator_, extended_[id].state);
      finished_.push_back({id, ranking_.actions().front(), draft.worth, draft.liking});
    }
    std::vector<Line> lines;
    for (const Draft& draft : best_of(finished_, wanted)) lines.push_back(line_of(draft));
    return lines;
  }

  std::int64_t nodes() const { return nodes_; }

 private:
  static constexpr std::uint32_t kNoParent = ~std::uint32_t{0};

  /// A turn so far: an extended one, and one more order.
  struct Draft {
    std::uint32_t parent;
    Action order;
    /// For the side that is ordering, with its liking added.
    float worth;
    float liking = 0;

    /// Better, with ties broken so that no sort can differ from another.
    bool operator<(const Draft& other) const {
      return std::tuple(other.worth, parent, order) < std::tuple(worth, other.parent, other.order);
    }
  };

  struct Extended {
    Draft draft;
    State state;
  };

  Draft drafted(std::uint32_t parent, Action order, const State& state) {
    const auto worth = static_cast<float>(score_for(side_, appraise(game_, evaluator_, state)));
    const float liking = liking_of(evaluator_);
    return {parent, order, worth + liking, liking};
  }

  static absl::Span<const Draft> best_of(std::vector<Draft>& drafts, std::size_t count) {
    count = std::min(count, drafts.size());
    std::partial_sort(drafts.begin(), drafts.begin() + count, drafts.end());
    return {drafts.data(), count};
  }

  std::uint32_t materialise(const State& root, const Draft& draft) {
    State state = draft.parent == kNoParent ? root : extended_[draft.parent].state;
    if (draft.parent != kNoParent) game_.apply(state, draft.order);
    extended_.push_back({draft, state});
    return extended_.size() - 1;
  }

  void extend_level(const State& root, std::vector<Draft>& level, const Budget& budget) {
    const auto worse = [](const Draft& a, const Draft& b) { return b < a; };
    std::make_heap(level.begin(), level.end(), worse);
    Meter meter(budget);
    for (bool first = true; !level.empty() && (first || !meter.exhausted()); first = false) {
      std::pop_heap(level.begin(), level.end(), worse);
      extend(materialise(root, level.back()), meter);
      level.pop_back();
    }
    nodes_ += meter.nodes();
  }

  void extend(std::uint32_t id, Meter& meter) {
    const auto& [draft, state] = extended_[id];
    ranking_.rate(game_, evaluator_, state, [&](ActionList& open) {
      if (narrowing_ != nullptr) narrowing_->narrow(line_of(extended_[id].draft).actions, open);
    });
    if (meter.exhausted()) return follow_prior(id);
    orders_.clear();
    const auto breadth = static_cast<int>(std::min<std::int64_t>(breadth_, meter.nodes_left()));
    // Given any choice at all, stopping is one of the things tried.
    for (const auto& entry : ranking_.best(breadth, std::max(2, breadth - 1)))
      orders_.push_back(entry.action);
    // Orders to one unit then come together, and the evaluator has least to update between them.
    std::sort(orders_.begin(), orders_.end());
    for (const Action order : orders_) {
      State next = state;
      game_.apply(next, order);
      if (!seen_.insert(game_.hash(next)).second) continue;
      meter.count();
      file(drafted(id, order, next), next);
    }
  }

  /// With nothing left to spend, the turn must still be finished.
  void follow_prior(std::uint32_t id) {
    const Action order = ranking_.best(1).front().action;
    State next = extended_[id].state;
    game_.apply(next, order);
    file({id, order, extended_[id].draft.worth, extended_[id].draft.liking}, next);
  }

  void file(const Draft& draft, const State& state) {
    const Moment moment = moment_of(game_, state);
    (moment.ordering && moment.segment == segment_ ? levels_[moment.orders_left] : finished_)
        .push_back(draft);
  }

  Line line_of(Draft draft) const {
    Line line{{}, score_for(side_, draft.worth - draft.liking), draft.liking};
    for (; draft.parent != kNoParent; draft = extended_[draft.parent].draft)
      line.actions.push_back(draft.order);
    std::reverse(line.actions.begin(), line.actions.end());
    return line;
  }

  const G& game_;
  E& evaluator_;
  Side side_ = Side::blue;
  /// The enemy's orders may follow at once, as they do in deployment.
  int segment_ = 0;
  int breadth_ = 0;
  const Inquiry* narrowing_ = nullptr;
  std::int64_t nodes_ = 0;
  /// By the orders left.
  std::vector<std::vector<Draft>> levels_;
  std::vector<Draft> finished_;
  std::vector<Extended> extended_;
  absl::flat_hash_set<std::uint64_t> seen_;
  Ranking ranking_;
  std::vector<Action> orders_;
};

}  // namespace vedette
