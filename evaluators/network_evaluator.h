#pragma once

#include <memory>

#include "evaluators/all_features.h"
#include "evaluators/evaluator.h"
#include "evaluators/mission/steering.h"
#include "evaluators/network/kernels.h"
#include "gamestate/core/portable_math.h"

namespace vedette::network {

/// The margin's part in what a search plays for.
inline constexpr float kMarginShare = 0.15F;
/// In log odds: what a turn that one unit gains on its march is worth.
inline constexpr float kForATurn = 0.04F;

/// While it learns, the network is left to make its mistakes.
enum class Purpose : std::uint8_t { play, learning };

/// What a state is worth to blue, in two ways, each from 0 to 1.
struct Prospects {
  float chance = 0.5F;
  /// How it will stand in the turns to come, the sooner counting the more. It tells apart the ways
  /// of winning a won game, or losing a lost one.
  float margin = 0.5F;

  /// For a battle that stands so. Any win is better than any lead.
  static Prospects of(const mission::Picture& picture, std::optional<float> score = {}) {
    const float lead = logistic(picture.margin() / 4);
    return score ? Prospects{*score, 0.75F * *score + 0.25F * lead}
                 : Prospects{0.5F, 0.15F + 0.7F * lead};
  }
};

/// The network's word on a state, in log odds.
struct Opinion {
  float chance = 0;
  float margin = 0;

  Prospects prospects() const { return {logistic(chance), logistic(margin)}; }
};

/// Updates each piece's numbers by what has changed since the last state that it saw. The sums are
/// exact, so its answer does not depend on what that state was.
template <Features F>
class NetworkEvaluator {
 public:
  using G = typename F::Game;
  using State = typename G::State;

  NetworkEvaluator(const G& game, std::shared_ptr<const Weights> weights,
                   Kernels kernels = vector_kernels())
      : game_(&game),
        features_(game),
        weights_(std::move(weights)),
        kernels_(kernels),
        pieces_(game.field().pieces().size() + 1) {}

  /// Requires a state that is not the end.
  Opinion opinion(const State& state) {
    const Lineup lineup = catch_up(state);
    HiddenSums sums;
    kernels_.project(*weights_, pieces_.data(), lineup, sums);
    std::int64_t chance = 0;
    std::int64_t margin = 0;
    for (int unit = 0; unit < kHidden; ++unit) {
      const std::int64_t level =
          std::max(sums[unit] / (kPieceScale * kPoolDivisor) + weights_->hidden_bias[unit], 0);
      chance += level * weights_->output[unit];
      margin += level * weights_->margin[unit];
    }
    const float scale =
        (lineup.active == Side::blue ? 1.0F : -1.0F) / (kWeightScale * kWeightScale);
    return {scale * static_cast<float>(chance), scale * static_cast<float>(margin)};
  }

  /// In any state.
  Prospects prospects(const State& state) {
    if (game_->actor(state) != Actor::nobody) return opinion(state).prospects();
    return Prospects::of(features_.glance_at(state), static_cast<float>(game_->score(state)));
  }

  /// What a search plays for: mostly the chance of winning.
  float worth(Prospects prospects) const {
    return prospects.chance + margin_share_ * (prospects.margin - prospects.chance);
  }
  float value(const State& state) { return worth(prospects(state)); }
  float final_value(const State& state) { return value(state); }
  /// The chance of winning in a value that a search found from the last state that was prepared.
  double chance_in(double value) const {
    return std::clamp((value - margin_share_ * start_.margin) / (1 - margin_share_), 0.0, 1.0);
  }

  /// Makes the plan for a decision, and any orders that follow it.
  void prepare(const State& state, mission::Intent intent = {}, Purpose purpose = Purpose::play) {
    const Side side = side_of(game_->actor(state));
    start_ = prospects(state);
    margin_share_ =
        moment_of(*game_, state).last_turn ? share_at_the_last(side, purpose) : kMarginShare;
    slope_ = worth({start_.chance * (1 - start_.chance), start_.margin * (1 - start_.margin)});
    plan_.make(features_.picture(), side, intent);
    steering_.set_out(features_.picture(), plan_, side);
    if (purpose == Purpose::play) steering_.insist(features_.picture(), plan_);
  }

  /// What the side that it prepared for adds to the last value, for orders that serve its plan.
  float liking() { return kForATurn * slope_ * steering_.gain(features_.picture(), plan_); }
  /// How much a value changes with its log odds, about the state that was prepared.
  float slope() const { return slope_; }

  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits) {
    catch_up(state);
    if (orders_.size() < actions.size()) {
      orders_.resize(2 * actions.size());
      sums_.resize(orders_.size());
    }
    features_.describe(state, plan_, actions, orders_.data());
    kernels_.rate(*weights_, pieces_.data(), {orders_.data(), actions.size()}, sums_.data());
    for (std::size_t i = 0; i < actions.size(); ++i) {
      int merit = sums_[i] / kPieceScale;
      for (const Row row : orders_[i].rows) merit += weights_->order_bias[row];
      merits[i] = static_cast<float>(merit) / kWeightScale;
    }
  }

  const AllFeatures<F>& features() const { return features_; }
  const mission::Plan& plan() const { return plan_; }

 private:
  /// With no turn left to make up for it, no margin is worth a risk. It only breaks ties, and in
  /// play only for a side with next to no chance, since a search prunes best when a win is a win.
  float share_at_the_last(Side side, Purpose purpose) const {
    constexpr double kForlorn = 0.03;
    constexpr float kTieBreak = 0.004F;
    return purpose == Purpose::learning || score_for(side, start_.chance) <= kForlorn ? kTieBreak
                                                                                      : 0;
  }

  Lineup catch_up(const State& state) {
    return features_.look_at(state, [&](absl::Span<const Change> changes) {
      kernels_.update(*weights_, changes, pieces_.data());
    });
  }

  const G* game_;
  AllFeatures<F> features_;
  std::shared_ptr<const Weights> weights_;
  Kernels kernels_;
  std::vector<Lanes> pieces_;
  std::vector<OrderRows> orders_;
  std::vector<std::int32_t> sums_;

  float margin_share_ = kMarginShare;
  Prospects start_;
  float slope_ = 0;
  mission::Plan plan_;
  mission::Steering steering_;
};

}  // namespace vedette::network
