// Plays on from a finished turn of orders, through the fighting and into the reply.
#pragma once

#include <optional>

#include "libai/search/budget.h"
#include "libai/search/memo.h"
#include "libai/search/ranking.h"

namespace vedette {

/// Its dice are its own, and have nothing to do with the game's.
template <Game G, Evaluator<G> E>
class Rehearsal {
 public:
  using State = typename G::State;

  Rehearsal(const G& game, E& evaluator) : game_(game), evaluator_(evaluator) {}

  /// Blue's value at the horizon, less the luck on the way; or nothing if the meter ran out.
  /// Rehearsals with one seed get the same dice, as nearly as their games allow.
  std::optional<double> run(State state, Horizon horizon, std::uint64_t seed, Meter& meter) {
    meter_ = &meter;
    seed_ = seed;
    segment_ = -1;
    luck_ = 0;
    for (Actor actor{};
         (actor = game_.actor(state)) != Actor::nobody && !horizon.hides(game_, state);) {
      if (meter.exhausted() || meter.nodes_left() < kMostNodesAStep) return std::nullopt;
      game_.apply(state, actor == Actor::dice ? roll_dice(state) : decide(state, side_of(actor)));
    }
    if (meter.exhausted()) return std::nullopt;
    return value(state) - luck_;
  }

  /// For a new plan.
  void forget() {
    values_.forget();
    choices_.forget();
  }

 private:
  /// A roll with more outcomes than this keeps its luck, which common dice cancel in any case.
  static constexpr std::size_t kSmallRoll = 4;
  /// Each side takes the best of this many of the prior's favourites.
  static constexpr int kBreadth = 4;
  static constexpr int kMostNodesAStep = std::max<int>(kSmallRoll, kBreadth);

  struct Choice {
    Action action;
    int nodes;
  };

  double appraisal(const State& state) {
    return values_.recall(game_.hash(state), [&] { return appraise(game_, evaluator_, state); });
  }

  double value(const State& state) {
    meter_->count();
    return appraisal(state);
  }

  double value_after(State state, Action action) {
    game_.apply(state, action);
    return value(state);
  }

  /// Each segment starts its dice afresh, so that a longer fight does not shift those after it.
  Action roll_dice(const State& state) {
    const int segment = moment_of(game_, state).segment;
    if (std::exchange(segment_, segment) != segment) dice_ = Random(substream(seed_, segment));
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    const Action rolled = draw(outcomes, dice_);
    if (outcomes.size() > kSmallRoll) return rolled;
    const std::uint64_t total = total_weight(outcomes);
    for (const Outcome& outcome : outcomes) {
      const double surprise = (outcome.action == rolled ? 1 : 0) - probability_of(outcome, total);
      luck_ += surprise * value_after(state, outcome.action);
    }
    return rolled;
  }

  Action decide(const State& state, Side side) {
    const Choice choice = choices_.recall(game_.hash(state), [&] { return choose(state, side); });
    meter_->count(choice.nodes);
    return choice.action;
  }

  Choice choose(const State& state, Side side) {
    ranking_.rate(game_, evaluator_, state);
    const auto& favourites = ranking_.best(kBreadth);
    Action best = favourites.front().action;
    if (favourites.size() == 1) return {best, 0};
    double highest = -1;
    // The likeliest comes last, so that the evaluator is most often left looking at the choice.
    for (auto entry = favourites.rbegin(); entry != favourites.rend(); ++entry) {
      State next = state;
      game_.apply(next, entry->action);
      const double worth = score_for(side, appraisal(next));
      if (worth >= highest) best = entry->action;
      highest = std::max(highest, worth);
    }
    return {best, static_cast<int>(favourites.size())};
  }

  const G& game_;
  E& evaluator_;
  Ranking ranking_;
  /// Rehearsals of one turn pass through many of the same states. What is recalled still counts as
  /// nodes, so that these change no result.
  Memo<double> values_{1 << 13};
  Memo<Choice> choices_{1 << 12};
  Meter* meter_ = nullptr;
  std::uint64_t seed_ = 0;
  int segment_ = -1;
  Random dice_{0};
  double luck_ = 0;
};

}  // namespace vedette
