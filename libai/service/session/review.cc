#include "libai/service/session/review.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "gamestate/battle/look_ahead.h"
#include "libai/advice/advice.h"
#include "libai/advice/explanation.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "libai/service/session/endgame.h"

namespace vedette::session {
namespace {

constexpr std::size_t kMostMistakes = 5;
/// Anything less is within the network's own error.
constexpr double kLeastCost = 0.01;
constexpr std::int64_t kNodesInAll = 100'000;
constexpr int kRollsAhead = 3;
constexpr std::size_t kMostHints = 24;

/// Blue's chances, averaged exactly over the next few rolls if dice come next.
double settled_value(Judge& judge, const Battle& battle, int rolls = kRollsAhead) {
  if (battle.actor() != Actor::dice || rolls == 0) return judge.value(battle);
  const OutcomeList outcomes = battle.outcomes();
  const std::uint64_t total = total_weight(outcomes);
  double value = 0;
  for (const Outcome& outcome : outcomes) {
    const std::unique_ptr<Battle> next = after(battle, {outcome.action});
    value += probability_of(outcome, total) * settled_value(judge, *next, rolls - 1);
  }
  return value;
}

std::vector<Action> choice_of_critic(const Battle& battle, const PlayerSpec& critic) {
  return commander_for(battle, critic, side_of(battle.actor()), Commander::Scope::one_question)
      .decide_turn(battle)
      .first;
}

/// An order is judged by the best turn that could still follow it, against the best that could
/// have been made without it. So no order is blamed for those before or after it.
Review::Mistake weigh(Judge& judge, const Step& step, const PlayerSpec& critic) {
  const Battle& before = *step.before;
  const std::vector<Action> best = choice_of_critic(before, critic);
  const bool goes_on = same_orders(before, *step.after);
  const bool planned = std::find(best.begin(), best.end(), step.action) != best.end();
  if (best.front() == step.action || (planned && goes_on)) return {};

  std::vector<Action> played;
  if (goes_on) played = choice_of_critic(*step.after, critic);
  const Side side = side_of(before.actor());
  return {.cost = score_for(side, settled_value(judge, *after(before, best))) -
                  score_for(side, settled_value(judge, *after(*step.after, played))),
          .better = spelt_out(before, best)};
}

bool is_own_choice(const Step& step) {
  return step.kind == Step::Kind::decision && step.by_hand && step.before->actions().size() > 1;
}

/// A hint thinks harder than the critic can afford to, and so has the last word.
class Hints {
 public:
  explicit Hints(const Session& session) : steps_(session.steps()), weights_(session.weights()) {}

  /// Whether a hint, asked for then or earlier in the same orders, would have led to that step.
  bool advise(std::size_t step) {
    for (std::size_t first = step;; --first) {
      const auto played = absl::MakeSpan(steps_).subspan(first, step + 1 - first);
      if (std::ranges::mismatch(played, at(first), {}, &Step::text, &Decision::text).in1 ==
          played.end())
        return true;
      if (first == 0 || !steps_[first - 1].by_hand ||
          !same_orders(*steps_[first - 1].before, *steps_[step].before))
        return false;
    }
  }

  bool are_spent() const { return known_.size() >= kMostHints; }

 private:
  const std::vector<Decision>& at(std::size_t step) {
    if (!known_.contains(step))
      known_[step] = hint_in(Position(steps_[step].before), weights_)->orders;
    return known_[step];
  }

  const std::vector<Step>& steps_;
  SharedWeights weights_;
  std::map<std::size_t, std::vector<Decision>> known_;
};

std::vector<Review::Mistake> costliest(std::vector<Review::Mistake> all, const Session& session) {
  std::stable_sort(all.begin(), all.end(),
                   [](const auto& a, const auto& b) { return a.cost > b.cost; });
  std::vector<Review::Mistake> worst;
  Hints hints(session);
  for (Review::Mistake& mistake : all) {
    if (worst.size() == kMostMistakes || hints.are_spent()) break;
    if (!hints.advise(mistake.step)) worst.push_back(std::move(mistake));
  }
  return worst;
}

/// Blue's chances at the start and after each step, wherever they can be known exactly.
std::vector<std::optional<double>> exact_chances(const Session& session) {
  // A position is given a long look only if the one after it was solved.
  constexpr int kGlance = 60;
  constexpr int kLongLook = 20'000;
  const std::vector<Step>& steps = session.steps();
  Endgame endgame;
  std::vector<std::optional<double>> chances(steps.size() + 1);
  chances.back() = endgame.solve(session.battle(), kLongLook);
  for (std::size_t i = steps.size(); i-- > 0;) {
    const Step& step = steps[i];
    const bool chose_a_win = step.kind == Step::Kind::decision &&
                             chances[i + 1] == score_for(side_of(step.before->actor()), 1.0);
    chances[i] = chose_a_win ? chances[i + 1]
                             : endgame.solve(*step.before, chances[i + 1] ? kLongLook : kGlance);
  }
  return chances;
}

void add_luck(double blue_luck, std::size_t step, BySide<Review::Luck>& sides) {
  Review::Luck& luck = sides[blue_luck > 0 ? Side::blue : Side::red];
  const double gain = std::abs(blue_luck);
  luck.gained += gain;
  if (gain <= luck.best) return;
  luck.best = gain;
  luck.best_step = step;
}

}  // namespace

Review review_of(const Session& session) {
  const std::vector<Step>& steps = session.steps();
  const std::int64_t choices = std::count_if(steps.begin(), steps.end(), is_own_choice);
  const std::int64_t nodes = std::clamp<std::int64_t>(kNodesInAll / (1 + choices), 300, 3'000);
  const PlayerSpec critic{.limits = {.nodes = nodes}, .weights = session.weights()};

  std::unique_ptr<Judge> judge = judge_for(session.start(), session.weights());
  const std::vector<std::optional<double>> exact = exact_chances(session);
  Review review{.chances = {exact[0].value_or(judge->value(session.start()))}};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    const bool solved = exact[i] && exact[i + 1];
    // A corrected position is a new battle, which the old judge does not know.
    if (step.kind == Step::Kind::correction) judge = judge_for(*step.after, session.weights());
    if (step.kind == Step::Kind::roll) {
      add_luck(solved ? *exact[i + 1] - *exact[i] : judge->luck(*step.before, step.action), i,
               review.luck);
    }
    if (is_own_choice(step) && !(solved && exact[i] == exact[i + 1])) {
      Review::Mistake mistake = weigh(*judge, step, critic);
      mistake.step = i;
      if (mistake.cost >= kLeastCost) review.mistakes.push_back(std::move(mistake));
    }
    review.chances.push_back(exact[i + 1].value_or(judge->value(*step.after)));
  }
  review.mistakes = costliest(std::move(review.mistakes), session);
  return review;
}

std::vector<TurnsPlan> plans_of(const Session& session) {
  const std::vector<Step>& steps = session.steps();
  std::vector<TurnsPlan> plans;
  BySide<std::string> last;
  for (std::size_t i = 0; i < steps.size();) {
    const Battle& start = *steps[i].before;
    std::vector<Action> orders;
    for (; i < steps.size() && !steps[i].by_hand && same_orders(start, *steps[i].before); ++i)
      orders.push_back(steps[i].action);
    if (orders.empty()) ++i;
    if (orders.size() < 2) continue;
    const Side side = side_of(start.actor());
    const std::string plan = explain(start, orders).plan;
    if (std::exchange(last[side], plan) != plan) plans.push_back({start.moment().turn, side, plan});
  }
  return plans;
}

}  // namespace vedette::session
