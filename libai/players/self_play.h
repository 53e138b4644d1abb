// One game of the network against itself, turned into samples.
#pragma once

#include "evaluators/network_evaluator.h"
#include "libai/players/trajectory.h"
#include "libai/search/policy.h"

namespace vedette::network {

template <Features F>
class SelfPlay {
 public:
  using G = typename F::Game;
  using State = typename G::State;

  SelfPlay(const G& game, std::shared_ptr<const Weights> weights, SampleOptions sampling,
           const Rival* rival, std::uint64_t seed)
      : game_(game),
        chosen_(weights->intents),
        network_(game, std::move(weights)),
        policy_(game, network_),
        rival_(rival),
        sampling_(sampling),
        recorder_(game),
        present_(sampling),
        random_(seed) {}
  SelfPlay(const SelfPlay&) = delete;
  SelfPlay& operator=(const SelfPlay&) = delete;

  Lesson play(State state) {
    if (game_.actor(state) == Actor::nobody) return {};
    for (const Side side : kSides) {
      exploration_[side] = is_rivals(side) ? Exploration() : any_exploration(side);
      network_.intend(side, intent_of(side));
    }
    for (bool goes_on = true; goes_on;) {
      const int turn = moment_of(game_, state).turn;
      noise_ = random_.bits();
      Prospects now;
      do {
        // Orders are chosen by how things stand when they end, so that is always learnt from.
        const bool is_sampled =
            std::exchange(has_just_ordered_, false) || random_.chance(kShareSampled);
        now = step(state, is_sampled);
      } while (game_.actor(state) != Actor::nobody && moment_of(game_, state).turn == turn);
      trajectory_.end_turn(recorder_.glance_at(state));
      goes_on = game_.actor(state) != Actor::nobody &&
                !(std::abs(now.chance - 0.5F) > kAsGoodAsOver && random_.chance(kCallingOff));
    }
    const Prospects last = network_.prospects(state);
    Lesson lesson{trajectory_.graded(last)};
    if (std::ranges::all_of(exploration_.values, &Exploration::is_in_earnest))
      lesson.trial = {{{intent_of(Side::blue), intent_of(Side::red)}}, last.chance - luck_};
    return lesson;
  }

 private:
  using Network = NetworkEvaluator<F>;
  using Option = typename Policy<G, Network>::Option;
  using Breadth = typename Policy<G, Network>::Breadth;

  /// The states of one game are much alike, so only some are learnt from.
  static constexpr float kShareSampled = 0.3F;
  /// In log odds, added to each action's gain.
  static constexpr float kNoise = 0.02F;
  /// In each turn, the chance of calling off a game that is as good as over.
  static constexpr float kAsGoodAsOver = 0.47F;
  static constexpr double kCallingOff = 0.3;
  /// In log odds: an action that is worse by this much is favoured 1/e as often.
  static constexpr float kPriorTemperature = 0.04F;

  static constexpr double kUsualCarelessness = 0.01;

  /// Some games have a side that rushes, sits or is careless, so that those positions are learnt
  /// too. Another plan is no such experiment, but a way of playing that the enemy must expect.
  struct Exploration {
    std::optional<mission::Intent> intent;
    float zeal = 1;
    /// The chances of giving no more orders, and of any one at random.
    double sloth = 0;
    double carelessness = kUsualCarelessness;

    bool is_in_earnest() const {
      return zeal == 1 && sloth == 0 && carelessness == kUsualCarelessness;
    }
  };

  Exploration any_exploration(Side side) {
    const double lot = random_.fraction();
    if (lot < 0.06) return {.zeal = 10};
    if (lot < 0.12) return {.sloth = 0.4 + 0.5 * random_.fraction()};
    if (lot < 0.16) return {.carelessness = 0.3 * random_.fraction()};
    // In one battle, self-play would soon settle on one idea, and learn no answer to any other.
    if (lot > (sampling_.is_of_one_battle ? 0.4 : 0.22)) return {};
    constexpr int kIntents = mission::kIntentNames.size();
    const int other =
        (static_cast<int>(chosen_[side]) + random_.between(1, kIntents - 1)) % kIntents;
    return {static_cast<mission::Intent>(other)};
  }

  mission::Intent intent_of(Side side) const {
    return exploration_[side].intent.value_or(chosen_[side]);
  }
  bool is_rivals(Side side) const { return rival_ != nullptr && rival_->side == side; }

  /// Each returns the prospects that it leads to.
  Prospects step(State& state, bool is_sampled) {
    const Actor actor = game_.actor(state);
    if (actor == Actor::dice) return roll_dice(state, is_sampled && !state.ledger.is_interrupted());
    if (is_rivals(side_of(actor))) return await_rival(state, is_sampled);
    if (!std::exchange(has_plan_, true)) network_.set_out(state);
    const Moment moment = moment_of(game_, state);
    if (moment.ordering && !policy_.is_ordering()) network_.weigh_margin(state);
    return moment.ordering && !moment.deploying ? give_orders(state, is_sampled)
                                                : decide(state, is_sampled);
  }

  void tell_rival(Action action) const {
    if (rival_ != nullptr) rival_->observe(action);
  }

  Prospects await_rival(State& state, bool is_sampled) {
    if (is_sampled) trajectory_.record(sample_of(state), recorder_.overview());
    const Action action = rival_->decide();
    tell_rival(action);
    game_.apply(state, action);
    const Prospects prospects = network_.prospects(state);
    trajectory_.step(prospects, prospects);
    return prospects;
  }

  Prospects roll_dice(State& state, bool is_sampled) {
    if (is_sampled) trajectory_.record(sample_of(state), recorder_.overview());
    OutcomeList outcomes;
    game_.outcomes(state, outcomes);
    const Action rolled = draw(outcomes, random_);
    Prospects realised;
    auto outcome = outcomes.begin();
    const Prospects expected = mean_over_roll(game_, state, outcomes, [&](const State& next) {
      const Prospects prospects = network_.prospects(next);
      if (outcome++->action == rolled) realised = prospects;
      return prospects;
    });
    trajectory_.step(expected, realised);
    luck_ += realised.chance - expected.chance;
    tell_rival(rolled);
    game_.apply(state, rolled);
    return realised;
  }

  /// All of them are one step. If it was an experiment, what comes of it says nothing of the start.
  Prospects give_orders(State& state, bool is_sampled) {
    const Prospects start = network_.prospects(state);
    has_strayed_ = false;
    Prospects end;
    do {
      const Option& chosen = choose(state, is_sampled);
      end = chosen.after.prospects;
      carry_out(state, chosen);
      is_sampled = !has_strayed_ && random_.chance(kShareSampled);
    } while (policy_.is_ordering());
    trajectory_.step(has_strayed_ ? start : end, end);
    has_just_ordered_ = true;
    return end;
  }

  Prospects decide(State& state, bool is_sampled) {
    const Option& chosen = choose(state, is_sampled);
    const Option* best = &chosen;
    policy_.for_each_option([&](const Option& option) {
      if (option.is_fresh && option.gain > best->gain) best = &option;
    });
    trajectory_.step(best->after.prospects, chosen.after.prospects);
    carry_out(state, chosen);
    return chosen.after.prospects;
  }

  /// A decision that is to teach the prior is looked at more widely than the rest.
  const Option& choose(const State& state, bool is_sampled) {
    const Exploration& exploration = exploration_[side_of(game_.actor(state))];
    const Action least = policy_.rank(state).actions().front();
    const bool is_idle = policy_.is_ordering() && random_.chance(exploration.sloth);
    const bool is_careless = random_.chance(exploration.carelessness);
    has_strayed_ = has_strayed_ || is_idle || is_careless || exploration.zeal != 1;
    const float noise = is_careless ? 1 : kNoise * network_.slope();
    const auto bias = [&](const Option& option) {
      return (is_idle && option.action == least ? 10 : 0) +
             (exploration.zeal - 1) * option.steering + noise * noise_for(option.action, noise_);
    };
    const Breadth breadth = is_sampled ? Breadth{7, 2, false} : Breadth{5};
    const Option& chosen = policy_.choose(state, breadth, bias, random_, meter_);
    if (is_sampled) trajectory_.record(with_options(sample_of(state), state), recorder_.overview());
    return chosen;
  }

  void carry_out(State& state, const Option& option) {
    tell_rival(option.action);
    policy_.play(state, option);
  }

  Sample sample_of(const State& state) {
    Sample sample = present_.sample(recorder_.look_at(
        state, [&](absl::Span<const Change> changes) { present_.take(changes); },
        [&] { present_.clear(); }));
    if constexpr (Leaning<F>)
      sample.lean = recorder_.lean() * (sample.lineup.active == Side::blue ? 1.0F : -1.0F);
    return sample;
  }

  Sample with_options(Sample sample, const State& state) {
    ActionList actions;
    policy_.for_each_option([&](const Option& option) { actions.push_back(option.action); });
    if (actions.size() < 2) return sample;
    policy_.for_each_option([&](const Option& option) { sample.shares.push_back(option.gain); });
    soften(absl::MakeSpan(sample.shares), kPriorTemperature * network_.slope());
    sample.orders.resize(actions.size());
    recorder_.describe(state, network_.plan(), {actions.data(), actions.size()},
                       sample.orders.data());
    return sample;
  }

  const G& game_;
  BySide<mission::Intent> chosen_;
  Network network_;
  Policy<G, Network> policy_;
  const Rival* rival_;
  SampleOptions sampling_;
  /// It looks only at the states that become samples.
  AllFeatures<F> recorder_;
  FeatureSet present_;
  Trajectory trajectory_;
  Random random_;
  Meter meter_;
  BySide<Exploration> exploration_;
  /// Blue's.
  float luck_ = 0;
  bool has_plan_ = false;
  bool has_just_ordered_ = false;
  /// From the policy, in the orders under way.
  bool has_strayed_ = false;
  /// The seed of this turn's experiments.
  std::uint64_t noise_ = 0;
};

}  // namespace vedette::network
