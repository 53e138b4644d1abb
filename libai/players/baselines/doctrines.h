// The baselines `sit` and `march`: the two plans that a beginner would try first.
#pragma once

#include "evaluators/mission/plan.h"
#include "evaluators/mission/scout.h"
#include "libai/players/baselines/simple.h"

namespace vedette {

/// Each leaves shots, reactions and retreats to `greedy`, and judges a fight as `script` does.
template <Game G, Evaluator<G> E, mission::Eyes<G> Eyes>
class Doctrine {
 public:
  using State = typename G::State;

  Doctrine(const G& game, const E& evaluator, std::uint64_t seed, bool marches)
      : game_(game),
        evaluator_(evaluator),
        greedy_(game, evaluator, ~seed),
        scout_(game),
        random_(seed),
        marches_(marches) {}

  Verdict decide(const State& state, const Budget& budget) {
    const Moment moment = moment_of(game_, state);
    game_.actions(state, actions_);
    const mission::Picture& picture = scout_.look_at(state);
    if (moment.deploying) return {actions_.front()};
    const auto is_voluntary = [&](Action action) {
      const Kind kind = scout_.deed_of(state, action).kind;
      return kind == Kind::move || kind == Kind::charge;
    };
    if (!moment.ordering && std::none_of(actions_.begin(), actions_.end(), is_voluntary))
      return greedy_.decide(state, budget);
    if (marches_)
      plan_.make(with_every_objective_a_prize(picture), side_of(game_.actor(state)), {});
    merits_.resize(actions_.size());
    evaluator_.prior(state, {actions_.data(), actions_.size()}, absl::MakeSpan(merits_));
    BestSoFar best(random_);
    for (std::size_t i = 0; i < actions_.size(); ++i) {
      const mission::Deed deed = scout_.deed_of(state, actions_[i]);
      best.offer(actions_[i], marches_ ? marching(picture, deed, merits_[i])
                                       : sitting(picture, deed, merits_[i]));
    }
    return {best.action()};
  }

 private:
  using Kind = mission::Gist::Kind;
  static constexpr float kNever = -1;

  /// It makes even for one by which only the enemy can gain.
  static mission::Picture with_every_objective_a_prize(mission::Picture picture) {
    for (mission::Standing& standing : picture.sides.values) {
      for (mission::Stake& stake : standing.stakes) stake.is_ward = false;
    }
    return picture;
  }

  static float sitting(const mission::Picture& picture, const mission::Deed& deed, float merit) {
    if (deed.kind == Kind::other) return 0;
    const bool turns = deed.kind == Kind::move && deed.to == picture.figures[deed.rank].at;
    if (turns)
      return merit > 0 && faces_the_enemy_better(picture, deed) ? std::min(merit, 1.0F) : kNever;
    return deed.kind == Kind::fight && merit > 0 ? 1 + merit : kNever;
  }

  static bool faces_the_enemy_better(const mission::Picture& picture, const mission::Deed& deed) {
    const std::optional<int> enemy = mission::nearest_enemy(picture, deed.rank, false);
    if (!enemy) return false;
    const mission::Atlas& atlas = *picture.atlas;
    const unsigned ways = atlas.facings(deed.to, picture.figures[*enemy].at);
    return atlas.askew(deed.facing, ways) < atlas.askew(picture.figures[deed.rank].facing, ways);
  }

  /// Leaving comes first, then whatever bars the way, then the march, and last any other fight.
  float marching(const mission::Picture& picture, const mission::Deed& deed, float merit) const {
    using Aim = mission::Aim::Kind;
    if (deed.rank < 0) return deed.kind == Kind::other ? 0 : kNever;
    const mission::Figure figure = picture.figures[deed.rank];
    const Aim aim = plan_.aim_of(deed.rank).kind;
    const std::optional<int> enemy = mission::nearest_enemy(picture, deed.rank, false);
    const bool at_grips = enemy && aim != Aim::leave &&
                          picture.atlas->steps(figure.at, picture.figures[*enemy].at) == 1;
    if (deed.kind == Kind::leave) return aim == Aim::leave ? 100 : kNever;
    if (deed.kind == Kind::charge)
      return aim == Aim::take || aim >= Aim::hunt ? 50 + std::clamp(merit, -1.0F, 1.0F) : kNever;
    if (deed.kind == Kind::fight && at_grips) return 40;
    if (deed.kind != Kind::move) return sitting(picture, deed, merit) / 100;
    const auto cost = [&](mission::Spot at, int facing) {
      const mission::March march = plan_.march_of(picture, deed.rank, at, facing);
      const int time =
          aim >= Aim::hunt && enemy
              ? picture.atlas->pace(deed.rank) *
                    picture.atlas->steps(at, picture.figures[plan_.aim_of(deed.rank).target].at)
              : march.time;
      return static_cast<float>(time) / mission::kTurn + 0.3F * static_cast<float>(march.askew);
    };
    const float gain = cost(figure.at, figure.facing) - cost(deed.to, deed.facing);
    return gain > 0 && !at_grips ? 1 + gain + merit / 1000 : sitting(picture, deed, merit) / 100;
  }

  const G& game_;
  E evaluator_;
  Greedy<G, E> greedy_;
  mission::Scout<G, Eyes> scout_;
  mission::Plan plan_;
  Random random_;
  bool marches_;
  ActionList actions_;
  std::vector<float> merits_;
};

}  // namespace vedette
