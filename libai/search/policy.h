// The one way of playing without a search: in self-play, in rollouts and in proposing turns.
#pragma once

#include "libai/search/budget.h"
#include "libai/search/ranking.h"
#include "libai/search/turn.h"

namespace vedette {

/// Takes the best of the prior's favourites, one decision at a time. What an order gains changes
/// little with the others of its turn, so that is remembered, and worked out again only when the
/// order looks the best (Minoux's lazy greedy method).
template <Game G, Strategist<G> E>
class Policy {
 public:
  using State = typename G::State;

  struct Option {
    Action action;
    /// For the side that decides. In a turn's orders, it has the steering in it.
    float gain = 0;
    float steering = 0;
    /// The first `gain` that was found in this turn.
    float first_gain = 0;
    /// Of the state that it leads to. It is from an earlier step unless it is fresh.
    Appraisal after;
    bool is_fresh = false;
  };

  /// How many actions are looked at.
  struct Breadth {
    int favourites = 0;
    /// Any of the others, to keep the prior honest.
    int outsiders = 0;
    bool remembers = true;
  };

  Policy(const G& game, E& evaluator) : game_(game), evaluator_(evaluator) {}

  /// The next state is of another line of play.
  void break_off() { segment_.reset(); }

  /// For the same turn as before, from its start. Other policies may have used the evaluator since.
  void start_over(const State& root) {
    resume(root);
    for (Option& option : known_) option.gain = option.first_gain;
  }
  void forget() { known_.clear(); }

  /// Requires a decision, and comes before `choose`.
  const Ranking& rank(const State& state) {
    const Moment moment = moment_of(game_, state);
    if (!segment_) {
      forget();
      side_ = side_of(game_.actor(state));
      now_ = {};
      if (moment.ordering) resume(state);
    }
    ranking_.rate(game_, evaluator_, state);
    return ranking_;
  }

  /// The option with the most gain, once `bias(option)` is added. It is fresh.
  const Option& choose(const State& state, Breadth breadth, auto&& bias, Random& random,
                       Meter& meter) {
    if (ranking_.is_slow()) meter.look_at_the_clock_next();
    shortlist(state, breadth, random, meter);
    while (true) {
      Option* best = nullptr;
      float highest = 0;
      for (const int index : listed_) {
        const float merit = known_[index].gain + bias(known_[index]);
        if (best != nullptr && merit <= highest) continue;
        best = &known_[index];
        highest = merit;
      }
      if (best->is_fresh) return *best;
      refresh(state, *best, meter);
    }
  }

  /// Those that the last choice was among.
  void for_each_option(auto&& visit) const {
    for (const int index : listed_) visit(known_[index]);
  }

  /// Requires a fresh option.
  void play(State& state, const Option& option) {
    now_ = option.after;
    play(state, option.action);
  }

  /// Requires that there is no other.
  void play(State& state, Action action) {
    game_.apply(state, action);
    if (segment_ && !is_still_ordering(moment_of(game_, state), *segment_)) segment_.reset();
  }

  bool is_ordering() const { return segment_.has_value(); }
  /// After the last order that was weighed.
  const Appraisal& appraisal() const { return now_; }

 private:
  void resume(const State& state) {
    side_ = side_of(game_.actor(state));
    segment_ = moment_of(game_, state).segment;
    now_ = evaluator_.set_out(state);
  }

  void shortlist(const State& state, Breadth breadth, Random& random, Meter& meter) {
    actions_.clear();
    for (const auto& entry : ranking_.best(breadth.favourites, breadth.favourites - 1))
      actions_.push_back(entry.action);
    for (int i = 0; i < breadth.outsiders && ranking_.size() > breadth.favourites; ++i)
      actions_.push_back(random.pick(ranking_.actions()));
    const Action favourite = actions_.front();
    // Orders to one unit then come together, and the evaluator has least to update between them.
    std::sort(actions_.begin(), actions_.end());
    actions_.erase(std::unique(actions_.begin(), actions_.end()), actions_.end());
    listed_.clear();
    for (const Action action : actions_) {
      auto option = std::ranges::find(known_, action, &Option::action);
      const bool is_new = option == known_.end();
      if (is_new) option = known_.insert(option, {action});
      listed_.push_back(static_cast<int>(option - known_.begin()));
      option->is_fresh = false;
      // The prior sees when one order has prepared the way for another.
      if (is_new || action == favourite || !breadth.remembers) refresh(state, *option, meter);
      if (is_new) option->first_gain = option->gain;
    }
  }

  void refresh(State state, Option& option, Meter& meter) {
    if (segment_) {
      game_.apply(state, option.action);
      meter.count();
      option.after = evaluator_.appraisal(state);
    } else {
      const Horizon horizon = Horizon::after(game_, state, 1);
      game_.apply(state, option.action);
      const Prospects after = settled(state, kRollsToSettle, horizon, meter);
      option.after = {after, evaluator_.worth(after)};
    }
    option.gain = option.after.merit_for(side_) - now_.merit_for(side_);
    option.steering = option.after.steering - now_.steering;
    option.is_fresh = true;
  }

  /// It means nothing if the meter runs out.
  Prospects settled(const State& state, int rolls, Horizon horizon, Meter& meter) {
    if (meter.exhausted()) return {};
    if (rolls == 0 || game_.actor(state) != Actor::dice || horizon.hides(game_, state)) {
      meter.count();
      return evaluator_.prospects(state);
    }
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    return mean_over_roll(game_, state, outcomes, [&](const State& next) {
      return settled(next, rolls - 1, horizon, meter);
    });
  }

  const G& game_;
  E& evaluator_;
  Ranking ranking_;
  Side side_ = Side::blue;
  /// While a turn's orders are under way.
  std::optional<int> segment_;
  Appraisal now_;
  std::vector<Option> known_;
  std::vector<int> listed_;
  std::vector<Action> actions_;
};

/// A number for each action that is the same for one seed. Its spread is 1.
inline float noise_for(Action action, std::uint64_t seed) {
  const std::uint64_t bits = scramble(seed + static_cast<std::uint64_t>(action));
  int sum = 0;
  for (int part = 0; part < 3; ++part) sum += static_cast<std::int16_t>(bits >> (16 * part));
  return static_cast<float>(sum) / (1 << 15);
}

}  // namespace vedette
