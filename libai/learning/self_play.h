// One game of the network against itself, turned into lessons.
#pragma once

#include "evaluators/network_evaluator.h"
#include "libai/learning/lesson.h"
#include "libai/search/ranking.h"

namespace vedette::network {

/// The target is TD(lambda) with the luck taken out. Each state is given the value of its best
/// action, or the exact mean over its roll; what the game then went on to show is added as a
/// correction. So neither the dice nor an experiment adds noise, except through the network's
/// error.
template <Features F>
class SelfPlay {
 public:
  using G = typename F::Game;
  using State = typename G::State;

  SelfPlay(const G& game, std::shared_ptr<const Weights> weights, std::uint64_t seed)
      : game_(game), network_(game, std::move(weights)), recorder_(game), random_(seed) {}

  std::vector<Lesson> play(State state) {
    for (const Side side : kSides) manners_[side] = any_manner();
    std::vector<Step> steps;
    int turn = moment_of(game_, state).turn;
    bool is_decided = false;
    for (Actor actor{}; !is_decided && (actor = game_.actor(state)) != Actor::nobody;) {
      Step& step = steps.emplace_back();
      const Action action = actor == Actor::dice ? roll_dice(state, step) : decide(state, step);
      if (random_.chance(kLessonShare)) step.lesson = lesson_on(state);
      const State next = after(state, action);
      if (const int now = moment_of(game_, next).turn; std::exchange(turn, now) != now) {
        step.standing = Prospects::of(recorder_.glance_at(next)).margin;
        constexpr float kAsGoodAsOver = 0.47F;
        is_decided =
            std::abs(step.realised.chance - 0.5F) > kAsGoodAsOver && random_.chance(kCallingOff);
      }
      state = next;
    }
    return graded(steps, network_.prospects(state));
  }

 private:
  static constexpr float kLambda = 0.8F;
  static constexpr double kLessonShare = 0.6;
  static constexpr int kFavourites = 7;
  static constexpr int kOutsiders = 2;
  /// In each turn, the chance of calling off a game that is as good as over.
  static constexpr double kCallingOff = 0.3;
  /// In log odds: an action that is worse by this much is played, or favoured, 1/e as often.
  static constexpr float kPlayTemperature = 0.02F;
  static constexpr float kPriorTemperature = 0.04F;
  /// The share of the margin that is how the battle stands as the next turn begins.
  static constexpr float kThisTurn = 0.1F;

  /// Some games have a side that rushes, sits or is careless, so that those positions are learnt
  /// too.
  struct Manner {
    mission::Intent intent{};
    float zeal = 1;
    /// The chances of giving no more orders, and of any one at random.
    double sloth = 0;
    double carelessness = 0.01;
  };

  /// Values are blue's.
  struct Step {
    Prospects expected{0, 0};
    /// Of the state that really came next.
    Prospects realised;
    /// If a turn ended with this step.
    std::optional<float> standing;
    std::optional<Lesson> lesson;
  };

  Manner any_manner() {
    const double lot = random_.fraction();
    if (lot < 0.08) return {.zeal = 10};
    if (lot < 0.14) return {.sloth = 0.4 + 0.5 * random_.fraction()};
    if (lot < 0.20)
      return {static_cast<mission::Intent>(random_.below(mission::kIntentNames.size())), 4};
    if (lot < 0.24) return {.carelessness = 0.3 * random_.fraction()};
    return {};
  }

  State after(State state, Action action) const {
    game_.apply(state, action);
    return state;
  }

  Action roll_dice(const State& state, Step& step) {
    tried_.clear();
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    const Action rolled = draw(outcomes, random_);
    const std::uint64_t total = total_weight(outcomes);
    for (const Outcome& outcome : outcomes) {
      const Prospects prospects = network_.prospects(after(state, outcome.action));
      const auto share = static_cast<float>(probability_of(outcome, total));
      step.expected = {step.expected.chance + share * prospects.chance,
                       step.expected.margin + share * prospects.margin};
      if (outcome.action == rolled) step.realised = prospects;
    }
    return rolled;
  }

  /// The prior's favourites, and a few others to keep the prior honest.
  void shortlist(const State& state) {
    ranking_.rate(game_, network_, state);
    tried_.clear();
    for (const auto& entry : ranking_.best(kFavourites, kFavourites - 1))
      tried_.push_back(entry.action);
    for (int i = 0; i < kOutsiders && ranking_.size() > kFavourites; ++i) {
      tried_.push_back(random_.pick(ranking_.actions()));
    }
    std::sort(tried_.begin(), tried_.end());
    tried_.erase(std::unique(tried_.begin(), tried_.end()), tried_.end());
  }

  Action decide(const State& state, Step& step) {
    const Side side = side_of(game_.actor(state));
    const Manner& manner = manners_[side];
    const Moment moment = moment_of(game_, state);
    const auto occasion = std::tuple(side, moment.segment, moment.ordering);
    if (std::exchange(occasion_, occasion) != occasion)
      network_.prepare(state, manner.intent, Purpose::learning);
    shortlist(state);
    merits_.clear();
    prospects_.clear();
    std::size_t chosen = 0;
    float highest = -std::numeric_limits<float>::infinity();
    for (const Action action : tried_) {
      const Prospects prospects = prospects_.emplace_back(network_.prospects(after(state, action)));
      const float slope = std::max(network_.slope(), 1e-4F);
      const float liking = moment.ordering ? network_.liking() / slope : 0;
      merits_.push_back(static_cast<float>(score_for(side, network_.worth(prospects))) / slope +
                        liking);
      const float noisy = merits_.back() + (manner.zeal - 1) * liking + kPlayTemperature * gumbel();
      if (noisy > highest) chosen = merits_.size() - 1;
      highest = std::max(highest, noisy);
    }
    step.expected = prospects_[std::max_element(merits_.begin(), merits_.end()) - merits_.begin()];
    if (random_.chance(manner.carelessness)) chosen = random_.below(tried_.size());
    if (moment.ordering && random_.chance(manner.sloth))
      chosen = std::find(tried_.begin(), tried_.end(), ranking_.actions().front()) - tried_.begin();
    step.realised = prospects_[chosen];
    return tried_[chosen];
  }

  /// The largest of some numbers, each with this added, is a draw from their softmax.
  float gumbel() {
    const auto uniform = static_cast<float>(0.001 + 0.998 * random_.fraction());
    return -portable_log(-portable_log(uniform));
  }

  Lesson lesson_on(const State& state) {
    const Lineup lineup =
        recorder_.look_at(state, [&](absl::Span<const Change> changes) { present_.take(changes); });
    Lesson lesson{present_.all(), lineup};
    if (tried_.size() < 2) return lesson;
    lesson.orders.resize(tried_.size());
    recorder_.describe(state, network_.plan(), tried_, lesson.orders.data());
    lesson.shares = merits_;
    soften(absl::MakeSpan(lesson.shares), kPriorTemperature);
    return lesson;
  }

  static std::vector<Lesson> graded(std::vector<Step>& steps, Prospects target) {
    std::vector<Lesson> lessons;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
      target = {step->expected.chance + kLambda * (target.chance - step->realised.chance),
                step->expected.margin + kLambda * (target.margin - step->realised.margin)};
      if (step->standing) target.margin += kThisTurn * (*step->standing - target.margin);
      if (!step->lesson) continue;
      step->lesson->score = score_for(step->lesson->lineup.active, target.chance);
      step->lesson->margin = score_for(step->lesson->lineup.active, target.margin);
      lessons.push_back(*std::move(step->lesson));
    }
    return lessons;
  }

  const G& game_;
  NetworkEvaluator<F> network_;
  /// It looks only at the states that become lessons.
  AllFeatures<F> recorder_;
  FeatureSet present_;
  Random random_;
  BySide<Manner> manners_;
  /// That for which the network last made a plan.
  std::tuple<Side, int, bool> occasion_{Side::blue, -1, false};
  Ranking ranking_;
  /// The actions looked at in the present state, blue's prospects after each, and how its mover
  /// likes them, in log odds.
  std::vector<Action> tried_;
  std::vector<Prospects> prospects_;
  std::vector<float> merits_;
};

}  // namespace vedette::network
