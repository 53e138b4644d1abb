// Finds good whole turns by a beam search over the orders.
#pragma once

#include <absl/container/flat_hash_set.h>

#include "libai/search/budget.h"
#include "libai/search/ranking.h"
#include "libai/search/turn.h"

namespace vedette {

/// Unfinished turns compete only with those that have as many orders left. Each such level gets an
/// equal part of the budget and extends its best turns until that is spent, so the beam is as wide
/// as the budget allows. The same orders in another sequence are one turn.
template <Game G, Strategist<G> E>
class TurnBuilder {
 public:
  using State = typename G::State;

  /// The most memory that one node of the budget can take, with room for the lists to double.
  static constexpr std::size_t kBytesPerNode = 128 + sizeof(State) / 2;

  TurnBuilder(const G& game, E& evaluator) : game_(game), evaluator_(evaluator) {}

  /// At least one turn and at most `wanted`, best first. Each ends with `end`. `breadth` is how
  /// many of the prior's favourite orders are tried at each step.
  std::vector<Turn> build(const State& root, const Budget& budget, int breadth,
                          std::size_t wanted) {
    side_ = side_of(game_.actor(root));
    segment_ = moment_of(game_, root).segment;
    breadth_ = breadth;
    narrowing_ = is_narrowed(budget) ? budget.inquiry : nullptr;
    nodes_ = 0;
    extended_.clear();
    seen_.erase(seen_.begin(), seen_.end());
    finished_.clear();
    // A side that has none left may still turn up a blind.
    const int orders = std::max(1, moment_of(game_, root).orders_left);
    levels_.resize(std::max<std::size_t>(levels_.size(), orders + 1));
    for (std::vector<Draft>& level : levels_) level.clear();

    levels_[orders].push_back(drafted(kNoParent, {}, root));
    const bool deploying = moment_of(game_, root).deploying;
    for (int left = orders; left > 0; --left) {
      // Even to list the placings is slow, and an army can fight as it stands.
      if (deploying && narrowing_ == nullptr && Meter(budget.less(nodes_)).exhausted()) {
        levels_[0].insert(levels_[0].end(), levels_[left].begin(), levels_[left].end());
      } else {
        extend_level(root, levels_[left], budget.less(nodes_).share(1.0 / left));
      }
    }
    for (const Draft& draft : best_of(levels_[0], wanted)) {
      const std::uint32_t id = materialise(root, draft);
      game_.actions(extended_[id].state, actions_);
      finished_.push_back({id, actions_.front(), draft.worth, draft.appraisal});
    }
    std::vector<Turn> turns;
    for (const Draft& draft : best_of(finished_, wanted)) turns.push_back(turn_of(draft));
    return turns;
  }

  std::int64_t nodes() const { return nodes_; }

 private:
  static constexpr std::uint32_t kNoParent = ~std::uint32_t{0};

  /// A turn so far: an extended one, and one more order.
  struct Draft {
    std::uint32_t parent;
    Action order;
    /// For the side that is ordering, with its steering added.
    float worth;
    Appraisal appraisal;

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
    const Appraisal appraisal = evaluator_.appraisal(state);
    return {parent, order, appraisal.merit_for(side_), appraisal};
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
      if (narrowing_ == nullptr) return;
      const Turn given = turn_of(extended_[id].draft);
      narrowing_->narrow({given.orders.begin(), given.orders.end()}, open);
    });
    if (ranking_.is_slow()) meter.look_at_the_clock_next();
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
    file({id, order, extended_[id].draft.worth, extended_[id].draft.appraisal}, next);
  }

  void file(const Draft& draft, const State& state) {
    const Moment moment = moment_of(game_, state);
    (is_still_ordering(moment, segment_) ? levels_[moment.orders_left] : finished_)
        .push_back(draft);
  }

  Turn turn_of(Draft draft) const {
    Turn turn{{}, draft.appraisal};
    for (; draft.parent != kNoParent; draft = extended_[draft.parent].draft)
      turn.orders.push_back(draft.order);
    std::reverse(turn.orders.begin(), turn.orders.end());
    return turn;
  }

  const G& game_;
  E& evaluator_;
  Side side_ = Side::blue;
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
  ActionList actions_;
  std::vector<Action> orders_;
};

}  // namespace vedette
