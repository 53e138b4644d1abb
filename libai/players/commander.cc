#include "libai/players/commander.h"

#include "gamestate/battle/look_ahead.h"

namespace vedette {

void Commander::keep_calendar(const Moment& moment) {
  if (std::exchange(turn_, moment.turn) != moment.turn) {
    nodes_spent_ = 0;
    time_spent_ = {};
    has_ordered_ = false;
  }
  has_ordered_ |= moment.ordering && moment.later_orders == 0;
}

/// With no orders left, a side may still turn up a blind.
bool Commander::is_foregone(const Battle& battle) const {
  const Moment moment = battle.moment();
  return scope_ == Scope::whole_turn && moment.ordering && moment.orders_left == 0 &&
         battle.actions().size() == 1;
}

Verdict Commander::decide(const Battle& battle, const Inquiry* inquiry) {
  const Moment moment = battle.moment();
  keep_calendar(moment);
  if (is_foregone(battle)) return {battle.actions().front()};

  Budget left{
      .nodes = limits_.nodes.value_or(kUnlimitedNodes), .stop = limits_.stop, .inquiry = inquiry};
  const Clock::time_point start = limits_.time ? Clock::now() : Clock::time_point();
  if (limits_.time) left.deadline = start + *limits_.time - time_spent_;
  Verdict verdict = player_->decide(battle, left.less(nodes_spent_).share(share_for(moment)));
  nodes_spent_ += verdict.nodes;
  if (limits_.time) time_spent_ += Clock::now() - start;
  return verdict;
}

std::pair<std::vector<Action>, Verdict> Commander::decide_turn(const Battle& battle,
                                                               const Inquiry* inquiry) {
  Verdict first = decide(battle, inquiry);
  std::vector<Action> actions{first.action};
  for (const auto ahead = after(battle, actions); same_orders(battle, *ahead);) {
    const Verdict next = decide(*ahead);
    first.nodes += next.nodes;
    first.depth = std::max(first.depth, next.depth);
    ahead->apply(actions.emplace_back(next.action));
  }
  return {actions, first};
}

void Commander::recall(const Battle& battle) {
  const Moment moment = battle.moment();
  keep_calendar(moment);
  if (moment.ordering) {
    const bool planned = std::exchange(recalled_orders_, moment.segment) == moment.segment;
    if (is_foregone(battle) || (planned && player_->plans_ahead())) return;
  }
  const double share = share_for(moment);
  if (limits_.nodes) nodes_spent_ += Budget{*limits_.nodes}.less(nodes_spent_).share(share).nodes;
  if (limits_.time)
    time_spent_ +=
        std::chrono::duration_cast<Clock::duration>((*limits_.time - time_spent_) * share);
}

void Commander::deduct(Clock::duration lost) {
  if (limits_.time) *limits_.time -= std::min<Clock::duration>(*limits_.time, lost);
}

/// A share of what is left, so the turn can never overspend.
double Commander::share_for(const Moment& moment) const {
  constexpr double kMinorBeforeOrders = 0.02;
  constexpr double kMinorAfterOrders = 0.25;
  constexpr double kWholePlan = 0.88;
  const bool alone = scope_ == Scope::one_question;
  if (!moment.ordering) {
    if (alone) return 1;
    return has_ordered_ ? kMinorAfterOrders : kMinorBeforeOrders;
  }
  const double part = 1.0 / (1 + moment.later_orders);
  if (player_->plans_ahead() || moment.orders_left == 0) return alone ? 1 : kWholePlan * part;
  // The first orders get more, as the later ones inherit their tree.
  return (alone ? 1 : part) * 1.3 / (moment.orders_left + (alone ? 0.3 : 1.5));
}

}  // namespace vedette
