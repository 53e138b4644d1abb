// The question that no evaluator is trusted with: can either side win at once?
#pragma once

#include "evaluators/mission/crux.h"
#include "evaluators/mission/overview_tracker.h"
#include "libai/search/ranking.h"
#include "libai/search/turn.h"

namespace vedette {

/// It asks the rules and the prior, and values no position. So it costs no nodes, and is the same
/// at any budget.
template <Game G, Strategist<G> E>
class Threats {
 public:
  using State = typename G::State;

  /// For the side that is to give orders: its chance of winning before the enemy gives his, which
  /// is 1 only if nothing can prevent it; and of losing before it gives its own again.
  struct Outlook {
    float wins = 0;
    float loses = 0;
  };

  Threats(const G& game, E& evaluator) : game_(game), evaluator_(evaluator), tracker_(game) {}

  /// Requires orders to be given. The rest are about that state.
  void look_from(const State& root, std::uint64_t seed) {
    root_ = root;
    side_ = side_of(game_.actor(root));
    seed_ = seed;
    const mission::Overview& overview = tracker_.look_at(root);
    for (const Side side : kSides) cruxes_[side].emplace(overview, side);
  }

  bool could_win(Side side) const { return cruxes_[side]->is_in_reach(); }

  /// If the enemy dashes for whatever would win him the battle. It gives up on a turn that has lost
  /// more often than `worst`.
  Outlook outlook_after(const Turn& turn, float worst = 1) {
    State state = root_;
    for (const Action order : turn.orders) game_.apply(state, order);
    Outlook outlook;
    for (int trial = 0; trial < kTrials && outlook.loses <= worst; ++trial) {
      const Dash dash = dash_from(state, Random(substream(seed_, trial)));
      if (dash.score == 1 && !dash.is_open) return {.wins = 1};
      // Even a win in every trial may have been luck.
      outlook.wins += dash.score == 1 && !dash.is_answered ? 1.0F / (kTrials + 2) : 0;
      // A lesser defeat counts for less.
      outlook.loses += static_cast<float>(std::max(0.0, 1 - 2 * dash.score.value_or(1))) / kTrials;
    }
    return outlook;
  }

  /// The orders that take what would win the battle. There may be none.
  Turn dash() {
    Turn turn;
    State state = root_;
    while (goes_on(state)) {
      const std::optional<Action> order = seizure_in(state, side_);
      if (!order) break;
      game_.apply(state, turn.orders.emplace_back(*order));
    }
    return turn;
  }

  /// What might stop the enemy: to stand on all of his prizes that can be reached, and then single
  /// orders, those that end nearest to one first.
  std::vector<Turn> parries() {
    ranking_.rate(game_, evaluator_, root_);
    const mission::Overview& overview = tracker_.look_at(root_);
    std::vector<std::pair<int, Action>> near;
    for (const auto& entry : ranking_.best(ranking_.size())) {
      const mission::UnitOrder unit_order = tracker_.unit_order_of(root_, entry.action);
      if (unit_order.rank >= 0)
        near.emplace_back(cruxes_[enemy_of(side_)]->steps_from(overview, unit_order.to),
                          entry.action);
    }
    std::ranges::stable_sort(near, {}, &std::pair<int, Action>::first);
    Turn blockade;
    std::vector<Turn> turns;
    for (const auto& [steps, order] : absl::MakeSpan(near).subspan(0, kMostParries)) {
      if (steps == 0) blockade.orders.push_back(order);
      turns.push_back({{order}});
    }
    State state = root_;
    blockade = with_orders_of({}, blockade, state);
    if (blockade.orders.size() > 1) turns.insert(turns.begin(), blockade);
    return turns;
  }

  /// Those orders, and then as many of the other turn's as can still be given. It is not appraised.
  Turn completed(Turn turn, const Turn& other, State& state) {
    state = root_;
    for (const Action order : turn.orders) game_.apply(state, order);
    turn = with_orders_of(std::move(turn), other, state);
    while (goes_on(state)) {
      game_.actions(state, actions_);
      game_.apply(state, turn.orders.emplace_back(actions_.front()));
    }
    return turn;
  }

 private:
  struct Dash {
    /// The side's, if the battle ended.
    std::optional<double> score;
    /// The enemy gave orders.
    bool is_answered = false;
    /// He or the dice could have made it go another way.
    bool is_open = false;
  };

  static constexpr int kTrials = 8;
  static constexpr std::size_t kMostParries = 40;

  bool goes_on(const State& state) const {
    return is_still_ordering(moment_of(game_, state), moment_of(game_, root_).segment);
  }

  /// As many as can still be given in that state, which is the one after the turn's own.
  Turn with_orders_of(Turn turn, const Turn& other, State& state) {
    for (const Action order : other.orders) {
      if (!goes_on(state)) break;
      game_.actions(state, actions_);
      if (std::find(actions_.begin(), actions_.end(), order) != actions_.end())
        game_.apply(state, turn.orders.emplace_back(order));
    }
    return turn;
  }

  /// The prior's favourite.
  std::optional<Action> seizure_in(const State& state, Side side) {
    if (!could_win(side)) return std::nullopt;
    const mission::Overview& overview = tracker_.look_at(state);
    bool any = false;
    ranking_.rate(game_, evaluator_, state, [&](ActionList& open) {
      const auto rest = std::remove_if(open.begin() + 1, open.end(), [&](Action order) {
        return !cruxes_[side]->is_seized_by(overview, tracker_.unit_order_of(state, order));
      });
      any = rest != open.begin() + 1;
      open.erase(rest, open.end());
      if (any) open.erase(open.begin());
    });
    return any ? std::optional(ranking_.best(1).front().action) : std::nullopt;
  }

  Action choice_in(const State& state, Side side) {
    if (!moment_of(game_, state).ordering) {
      ranking_.rate(game_, evaluator_, state);
      return ranking_.best(1).front().action;
    }
    if (const std::optional<Action> order = seizure_in(state, side)) return *order;
    game_.actions(state, actions_);
    return actions_.front();
  }

  /// Until the side could answer the enemy's next orders.
  Dash dash_from(State state, Random dice) {
    const int last_turn = moment_of(game_, root_).turn + 1;
    Dash dash;
    for (Actor actor{}; (actor = game_.actor(state)) != Actor::nobody;) {
      const Moment moment = moment_of(game_, state);
      const bool is_ours = actor == actor_for(side_);
      if (moment.turn > last_turn || (moment.ordering && is_ours && dash.is_answered)) return dash;
      dash.is_answered = dash.is_answered || (moment.ordering && !is_ours);
      dash.is_open = dash.is_open || (!is_ours && has_choices(state));
      game_.apply(state, actor == Actor::dice ? roll(game_, state, dice)
                                              : choice_in(state, side_of(actor)));
    }
    dash.score = score_for(side_, game_.score(state));
    return dash;
  }

  bool has_choices(const State& state) {
    if (game_.actor(state) != Actor::dice) {
      game_.actions(state, actions_);
      return actions_.size() > 1;
    }
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    return outcomes.size() > 1;
  }

  const G& game_;
  E& evaluator_;
  mission::OverviewTracker<G, typename E::Adapter> tracker_;
  State root_;
  Side side_ = Side::blue;
  std::uint64_t seed_ = 0;
  BySide<std::optional<mission::Crux>> cruxes_;
  Ranking ranking_;
  ActionList actions_;
};

}  // namespace vedette
