// The baselines `sit` and `march`: the two plans that a beginner would try first.
#pragma once

#include "evaluators/mission/overview_tracker.h"
#include "evaluators/mission/plan.h"
#include "libai/players/baselines/simple.h"

namespace vedette {

/// Each leaves shots, reactions and retreats to `greedy`, and judges a fight as `script` does.
template <Game G, Evaluator<G> E, mission::Adapter<G> Adapter>
class Doctrine {
 public:
  using State = typename G::State;

  Doctrine(const G& game, const E& evaluator, std::uint64_t seed, bool marches)
      : game_(game),
        evaluator_(evaluator),
        greedy_(game, evaluator, ~seed),
        tracker_(game),
        random_(seed),
        marches_(marches) {}

  Verdict decide(const State& state, const Budget& budget) {
    const Moment moment = moment_of(game_, state);
    game_.actions(state, actions_);
    const mission::Overview& overview = tracker_.look_at(state);
    if (moment.deploying) return {actions_.front()};
    const auto is_voluntary = [&](Action action) {
      const Kind kind = tracker_.unit_order_of(state, action).kind;
      return kind == Kind::move || kind == Kind::charge;
    };
    if (!moment.ordering && std::none_of(actions_.begin(), actions_.end(), is_voluntary))
      return greedy_.decide(state, budget);
    if (marches_)
      plan_.make(with_every_objective_a_prize(overview), side_of(game_.actor(state)), {});
    merits_.resize(actions_.size());
    evaluator_.prior(state, {actions_.data(), actions_.size()}, absl::MakeSpan(merits_));
    BestSoFar best(random_);
    for (std::size_t i = 0; i < actions_.size(); ++i) {
      const mission::UnitOrder unit_order = tracker_.unit_order_of(state, actions_[i]);
      best.offer(actions_[i], marches_ ? marching(overview, unit_order, merits_[i])
                                       : sitting(overview, unit_order, merits_[i]));
    }
    return {best.action()};
  }

 private:
  using Kind = mission::OrderSummary::Kind;
  static constexpr float kNever = -1;

  /// It makes even for one by which only the enemy can gain.
  static mission::Overview with_every_objective_a_prize(mission::Overview overview) {
    for (mission::Standing& standing : overview.sides.values) {
      for (mission::Stake& stake : standing.stakes) stake.is_ward = false;
    }
    return overview;
  }

  static float sitting(const mission::Overview& overview, const mission::UnitOrder& unit_order,
                       float merit) {
    if (unit_order.kind == Kind::other) return 0;
    const bool turns =
        unit_order.kind == Kind::move && unit_order.to == overview.figures[unit_order.rank].at;
    if (turns)
      return merit > 0 && faces_the_enemy_better(overview, unit_order) ? std::min(merit, 1.0F)
                                                                       : kNever;
    return unit_order.kind == Kind::fight && merit > 0 ? 1 + merit : kNever;
  }

  static bool faces_the_enemy_better(const mission::Overview& overview,
                                     const mission::UnitOrder& unit_order) {
    const std::optional<int> enemy = mission::nearest_enemy(overview, unit_order.rank, false);
    if (!enemy) return false;
    const mission::Atlas& atlas = *overview.atlas;
    const unsigned ways = atlas.facings(unit_order.to, overview.figures[*enemy].at);
    return atlas.askew(unit_order.facing, ways) <
           atlas.askew(overview.figures[unit_order.rank].facing, ways);
  }

  /// Leaving comes first, then whatever bars the way, then the march, and last any other fight.
  float marching(const mission::Overview& overview, const mission::UnitOrder& unit_order,
                 float merit) const {
    using Aim = mission::Aim::Kind;
    if (unit_order.rank < 0) return unit_order.kind == Kind::other ? 0 : kNever;
    const mission::Figure figure = overview.figures[unit_order.rank];
    const Aim aim = plan_.aim_of(unit_order.rank).kind;
    const std::optional<int> enemy = mission::nearest_enemy(overview, unit_order.rank, false);
    const bool at_grips = enemy && aim != Aim::leave &&
                          overview.atlas->steps(figure.at, overview.figures[*enemy].at) == 1;
    if (unit_order.kind == Kind::leave) return aim == Aim::leave ? 100 : kNever;
    if (unit_order.kind == Kind::charge)
      return aim == Aim::take || aim >= Aim::hunt ? 50 + std::clamp(merit, -1.0F, 1.0F) : kNever;
    if (unit_order.kind == Kind::fight && at_grips) return 40;
    if (unit_order.kind != Kind::move) return sitting(overview, unit_order, merit) / 100;
    const auto cost = [&](mission::Spot at, int facing) {
      const mission::March march = plan_.march_of(overview, unit_order.rank, at, facing);
      const int time = aim >= Aim::hunt && enemy
                           ? overview.atlas->pace(unit_order.rank) *
                                 overview.atlas->steps(
                                     at, overview.figures[plan_.aim_of(unit_order.rank).target].at)
                           : march.time;
      return static_cast<float>(time) / mission::kTurn + 0.3F * static_cast<float>(march.askew);
    };
    const float gain = cost(figure.at, figure.facing) - cost(unit_order.to, unit_order.facing);
    return gain > 0 && !at_grips ? 1 + gain + merit / 1000
                                 : sitting(overview, unit_order, merit) / 100;
  }

  const G& game_;
  E evaluator_;
  Greedy<G, E> greedy_;
  mission::OverviewTracker<G, Adapter> tracker_;
  mission::Plan plan_;
  Random random_;
  bool marches_;
  ActionList actions_;
  std::vector<float> merits_;
};

}  // namespace vedette
