// One game of the network against itself, turned into lessons.
#pragma once

#include "evaluators/network/network_evaluator.h"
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
      : game_(game), network_(game, std::move(weights)), random_(seed) {}

  std::vector<Lesson> play(State state) {
    // Some games have a careless side, so that lopsided and untidy positions are learnt too.
    for (const Side side : kSides)
      carelessness_[side] = random_.chance(0.1) ? 0.4 * random_.fraction() : 0.01;
    std::vector<Step> steps;
    for (Actor actor{}; (actor = game_.actor(state)) != Actor::nobody;) {
      Step& step = steps.emplace_back();
      const Action action = actor == Actor::dice ? roll_dice(state, step) : decide(state, step);
      if (random_.chance(kLessonShare)) step.lesson = lesson_on(state);
      game_.apply(state, action);
    }
    return graded(steps, static_cast<float>(game_.score(state)));
  }

 private:
  static constexpr float kLambda = 0.95F;
  /// Neighbouring states teach much the same.
  static constexpr double kLessonShare = 0.5;
  /// The actions looked at: the prior's favourites, and a few others to keep the prior honest.
  static constexpr int kFavourites = 14;
  static constexpr int kOutsiders = 4;
  /// In log odds: an action that is worse by this much is played, or favoured, 1/e as often.
  static constexpr float kPlayTemperature = 0.006F;
  static constexpr float kPriorTemperature = 0.04F;

  /// Values are blue's.
  struct Step {
    float expected = 0;
    /// Of the state that really came next.
    float realised = 0;
    std::optional<Lesson> lesson;
  };

  State after(State state, Action action) const {
    game_.apply(state, action);
    return state;
  }

  float log_odds_of(const State& state) {
    constexpr float kCertain = 16;
    if (game_.actor(state) != Actor::nobody) return network_.log_odds(state);
    return kCertain * static_cast<float>(2 * game_.score(state) - 1);
  }

  Action roll_dice(const State& state, Step& step) {
    tried_.clear();
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    const Action rolled = draw(outcomes, random_);
    const std::uint64_t total = total_weight(outcomes);
    for (const Outcome& outcome : outcomes) {
      const float value = logistic(log_odds_of(after(state, outcome.action)));
      step.expected += static_cast<float>(probability_of(outcome, total)) * value;
      if (outcome.action == rolled) step.realised = value;
    }
    return rolled;
  }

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
    const float sign = side == Side::blue ? 1 : -1;
    shortlist(state);
    merits_.clear();
    log_odds_.clear();
    std::size_t chosen = 0;
    float highest = -std::numeric_limits<float>::infinity();
    for (const Action action : tried_) {
      const State next = after(state, action);
      log_odds_.push_back(log_odds_of(next));
      merits_.push_back(sign * log_odds_.back());
      if constexpr (HasKeenness<F>) merits_.back() += F::keenness(game_, next, side);
      const float noisy = merits_.back() + kPlayTemperature * gumbel();
      if (noisy > highest) chosen = merits_.size() - 1;
      highest = std::max(highest, noisy);
    }
    step.expected =
        logistic(log_odds_[std::max_element(merits_.begin(), merits_.end()) - merits_.begin()]);
    if (random_.chance(carelessness_[side])) chosen = random_.below(tried_.size());
    step.realised = logistic(log_odds_[chosen]);
    return tried_[chosen];
  }

  /// The largest of some numbers, each with this added, is a draw from their softmax.
  float gumbel() {
    const auto uniform = static_cast<float>(0.001 + 0.998 * random_.fraction());
    return -portable_log(-portable_log(uniform));
  }

  Lesson lesson_on(const State& state) const {
    F fresh(game_);
    const absl::Span<const Change> features = fresh.look_at(state);
    Lesson lesson{{features.begin(), features.end()}, fresh.lineup(state)};
    lesson.head_start = (lesson.lineup.active == Side::blue ? 1 : -1) * head_start_of(fresh, state);
    if (tried_.size() < 2) return lesson;
    lesson.orders.resize(tried_.size());
    fresh.describe(state, tried_, lesson.orders.data());
    lesson.shares = merits_;
    soften(absl::MakeSpan(lesson.shares), kPriorTemperature);
    return lesson;
  }

  static std::vector<Lesson> graded(std::vector<Step>& steps, float target) {
    std::vector<Lesson> lessons;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
      target = step->expected + kLambda * (target - step->realised);
      if (!step->lesson) continue;
      step->lesson->score = score_for(step->lesson->lineup.active, target);
      lessons.push_back(*std::move(step->lesson));
    }
    return lessons;
  }

  const G& game_;
  NetworkEvaluator<F> network_;
  Random random_;
  BySide<double> carelessness_;
  Ranking ranking_;
  /// The actions looked at in the present state, blue's log odds after each, and how its mover
  /// likes them.
  std::vector<Action> tried_;
  std::vector<float> log_odds_;
  std::vector<float> merits_;
};

}  // namespace vedette::network
