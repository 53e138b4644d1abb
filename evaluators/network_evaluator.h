#pragma once

#include <memory>

#include "evaluators/all_features.h"
#include "evaluators/memo.h"
#include "evaluators/mission/sentries.h"
#include "evaluators/mission/steering.h"
#include "evaluators/network/kernels.h"
#include "evaluators/strategist.h"

namespace vedette::network {

/// The margin's part in what a search plays for.
inline constexpr float kMarginShare = 0.15F;
/// In log odds: what a turn that one unit gains on its march is worth.
inline constexpr float kForATurn = 0.015F;
/// The same for a side that has set itself to one thing, which then comes first.
inline constexpr float kForATurnOfASetPlan = 3 * kForATurn;

/// The network's word on a state, in log odds.
struct Opinion {
  float chance = 0;
  float margin = 0;

  Prospects prospects() const { return {logistic(chance), logistic(margin)}; }
};

/// Updates each piece's numbers by what has changed since the last state that it saw. The sums are
/// exact, so its answer does not depend on what that state was. Over half the states that a search
/// asks about it has asked about before, so values and priors are recalled where they can be.
template <Features F>
class NetworkEvaluator {
 public:
  using G = typename F::Game;
  using State = typename G::State;
  using Adapter = typename F::Adapter;

  NetworkEvaluator(const G& game, std::shared_ptr<const Weights> weights,
                   Kernels kernels = vector_kernels())
      : game_(&game),
        features_(game),
        weights_(std::move(weights)),
        kernels_(kernels),
        pieces_(std::ssize(game.field().pieces()) + 1, weights_->shape.width),
        intents_(weights_->intents) {}

  /// Requires a state that is not the end.
  Opinion opinion(const State& state) {
    const Lineup lineup = catch_up(state);
    HiddenSums sums;
    kernels_.project(*weights_, pieces_, lineup, sums);
    std::int64_t chance = 0;
    std::int64_t margin = 0;
    for (int unit = 0; unit < weights_->shape.hidden; ++unit) {
      const std::int64_t level =
          std::max(sums[unit] / (kPieceScale * kPoolDivisor) + weights_->hidden_bias[unit], 0);
      chance += level * weights_->output[unit];
      margin += level * weights_->margin[unit];
    }
    const float scale =
        (lineup.active == Side::blue ? 1.0F : -1.0F) / (kWeightScale * kWeightScale);
    Opinion found{scale * static_cast<float>(chance), scale * static_cast<float>(margin)};
    if constexpr (Leaning<F>) found = {found.chance + features_.lean(), features_.lean()};
    return found;
  }

  /// In any state.
  Prospects prospects(const State& state) {
    if (state.ledger.is_interrupted()) [[unlikely]]
      return prospects_of_roll(state, &NetworkEvaluator::prospects);
    if (game_->actor(state) == Actor::nobody)
      return Prospects::of(features_.glance_at(state), static_cast<float>(game_->score(state)));
    return values_.recall(game_->hash(state), [&] { return opinion(state).prospects(); });
  }

  /// What a search plays for: mostly the chance of winning.
  float worth(Prospects prospects) const {
    return prospects.chance + margin_share_ * (prospects.margin - prospects.chance);
  }
  float value(const State& state) { return worth(prospects(state)); }
  float final_value(const State& state) { return value(state); }
  Appraisal appraisal(const State& state) {
    const Prospects now = prospects_at_end_of_orders(state);
    return {now, worth(now),
            for_a_turn_ * slope_ * steering_.gain(features_.overview(), plan_, foresight_)};
  }

  /// The chance of winning in a value that a search found beyond this state.
  double chance_in(double value, const State& state) {
    return std::clamp((value - margin_share_ * prospects(state).margin) / (1 - margin_share_), 0.0,
                      1.0);
  }

  /// Settles the margin's share in what is played for from this decision.
  void weigh_margin(const State& state) {
    margin_share_ = moment_of(*game_, state).last_turn ? share_at_the_last(state) : kUsualShare;
  }

  // See `Strategist` for these.
  void remember(const Tracks& tracks) { steering_.remember(tracks); }

  void prepare(const State& state) {
    steering_.look_back(features_.glance_at(state));
    features_.set_course(state, steering_.stillness());
    values_.forget();
    priors_.forget();
    weigh_margin(state);
    set_out(state);
  }

  Appraisal set_out(const State& state) {
    const Side side = side_of(game_->actor(state));
    const Prospects now = survey(state);
    const mission::Overview& overview = features_.overview();
    plan_key_ = substream(game_->hash(state), static_cast<int>(intents_[side]));
    slope_ = std::max(1e-4F, worth({now.chance * (1 - now.chance), now.margin * (1 - now.margin)}));
    for_a_turn_ = intents_[side] == mission::Intent::natural ? kForATurn : kForATurnOfASetPlan;
    const Moment moment = moment_of(*game_, state);
    plan_.make(overview, side, intents_[side], moment.deploying);
    mission::post_sentries(overview, plan_, side);
    if (overview.forces->has_surprises) foresight_.amend(overview, plan_);
    if (moment.ordering) {
      plan_.site_guns(overview, side, [&](int rank, mission::Spot from, int target, int spare) {
        return features_.tracker().bears_on(state, rank, from, target, spare);
      });
    }
    steering_.set_out(overview, plan_, foresight_, side);
    orders_in_hand_.reset();
    if (!moment.ordering || moment.deploying || weights_->values_each_order)
      return {now, worth(now)};
    orders_in_hand_ = moment.segment;
    const Prospects idle = prospects_at_end_of_orders(state);
    return {idle, worth(idle)};
  }

  float slope() const { return slope_; }

  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits) {
    if (actions.size() > std::tuple_size_v<Merits>) return rate(state, actions, merits);
    std::uint64_t list = plan_key_;
    for (const Action action : actions) list = 31 * list + static_cast<std::uint64_t>(action);
    const Merits& known = priors_.recall(game_->hash(state) ^ scramble(list), [&] {
      Merits fresh{};
      rate(state, actions, {fresh.data(), actions.size()});
      return fresh;
    });
    std::copy_n(known.begin(), actions.size(), merits.begin());
  }

  /// In place of the one that the weights have.
  void intend(Side side, mission::Intent intent) { intents_[side] = intent; }

  const AllFeatures<F>& features() const { return features_; }
  const mission::Plan& plan() const { return plan_; }

 private:
  /// A longer list is not kept, so that the memo stays small and a search allocates nothing.
  using Merits = std::array<float, 512>;

  /// Features that lean give the margin too. It is steadier from order to order than the network.
  static constexpr float kUsualShare = Leaning<F> ? 0.35F : kMarginShare;

  /// With no turn left to make up for it, no margin is worth a risk. It only breaks ties, and only
  /// for a side with next to no chance, since a search prunes best when a win is a win.
  float share_at_the_last(const State& state) {
    constexpr double kForlorn = 0.03;
    constexpr float kTieBreak = 0.004F;
    const double chance = score_for(side_of(game_->actor(state)), prospects(state).chance);
    return chance <= kForlorn ? kTieBreak : 0;
  }

  /// Leaves the overview on that state, even if its value is recalled.
  Prospects survey(const State& state) {
    const Prospects found = prospects(state);
    features_.glance_at(state);
    return found;
  }

  /// The network errs by more between two steps of a turn than most orders gain, so all that are
  /// compared are seen at the same one. Nor need it then guess at the orders that are to follow.
  Prospects prospects_at_end_of_orders(const State& state) {
    if (!orders_in_hand_) return survey(state);
    if (state.ledger.is_interrupted()) [[unlikely]]
      return prospects_of_roll(state, &NetworkEvaluator::prospects_at_end_of_orders);
    if (!is_still_ordering(moment_of(*game_, state), *orders_in_hand_)) return survey(state);
    if (!end_) {
      ActionList open;
      game_->actions(state, open);
      end_ = open.front();
    }
    State ended = state;
    game_->apply(ended, *end_);
    return survey(ended);
  }

  /// A roll that breaks into the orders is looked through, since the network would take the state
  /// for one in which they go on. Of many blinds at once, the last few have their last outcome.
  [[gnu::noinline]] Prospects prospects_of_roll(const State& state,
                                                Prospects (NetworkEvaluator::*judge)(const State&),
                                                int depth = 0) {
    constexpr int kDeepest = 2;
    OutcomeList outcomes;
    game_->outcomes(state, outcomes);
    if (depth >= kDeepest) outcomes = {Outcome(outcomes.back())};
    const Prospects mean = mean_over_roll(*game_, state, outcomes, [&](const State& next) {
      return next.ledger.is_interrupted() ? prospects_of_roll(next, judge, depth + 1)
                                          : (this->*judge)(next);
    });
    if (depth == 0) features_.glance_at(state);
    return mean;
  }

  void rate(const State& state, absl::Span<const Action> actions, absl::Span<float> merits) {
    catch_up(state);
    if (orders_.size() < actions.size()) {
      orders_.resize(2 * actions.size());
      sums_.resize(orders_.size());
    }
    features_.describe(state, plan_, actions, orders_.data());
    kernels_.rate(*weights_, pieces_, {orders_.data(), actions.size()}, sums_.data());
    for (std::size_t i = 0; i < actions.size(); ++i) {
      int merit = sums_[i] / kPieceScale;
      for (const Row row : orders_[i].rows) merit += weights_->order_bias[row][0];
      merits[i] = static_cast<float>(merit) / kWeightScale;
    }
    if constexpr (Leaning<F>) {
      if (!is_interlude(game_->view(state).clock().step)) F::sway(actions, orders_.data(), merits);
    }
    if (game_->field().has_surprises) [[unlikely]]
      promote_common_orders(state, actions, merits);
  }

  /// They are few, and each that the plan is not against comes next after the prior's favourite.
  [[gnu::noinline]] void promote_common_orders(const State& state, absl::Span<const Action> actions,
                                               absl::Span<float> merits) const {
    constexpr float kJustBehind = 1e-3F;
    const auto view = game_->view(state);
    if (!view.is_giving_orders()) return;
    const float best = *std::ranges::max_element(merits);
    for (std::size_t i = 0; i < actions.size(); ++i) {
      if (!mission::is_common_order(actions[i])) continue;
      const mission::Order order = mission::Order::of(actions[i]);
      const float merit =
          order.verb == mission::Verb::reveal
              ? foresight_.merit_of_reveal(features_.overview(), *mission::blind_on(view, order.to))
              : foresight_.merit_of_demolition(features_.overview(),
                                               *mission::demolition_on(view, order.to));
      if (merit >= 0) merits[i] = std::max(merits[i], best - kJustBehind);
    }
  }

  Lineup catch_up(const State& state) {
    return features_.look_at(
        state,
        [&](absl::Span<const Change> changes) { kernels_.update(*weights_, changes, pieces_); },
        [&] { std::ranges::fill(pieces_.flat(), 0); });
  }

  const G* game_;
  AllFeatures<F> features_;
  std::shared_ptr<const Weights> weights_;
  Kernels kernels_;
  Pieces pieces_;
  std::vector<OrderRows> orders_;
  std::vector<std::int32_t> sums_;
  /// Both hold only for the course that was last set.
  Memo<Prospects> values_{1 << 14};
  Memo<Merits> priors_{1 << 8};
  /// A hash of what the plan was made from. The prior depends on it.
  std::uint64_t plan_key_ = 0;

  float margin_share_ = kUsualShare;
  float slope_ = 0;
  float for_a_turn_ = kForATurn;
  /// The segment of the orders for which it set out, and the action that ends any.
  std::optional<int> orders_in_hand_;
  std::optional<Action> end_;
  BySide<mission::Intent> intents_;
  mission::Plan plan_;
  mission::Foresight foresight_;
  mission::Steering steering_;
};

}  // namespace vedette::network
