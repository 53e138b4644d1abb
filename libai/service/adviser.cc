#include "libai/service/adviser.h"

#include "gamestate/battle/look_ahead.h"
#include "gamestate/core/status.h"
#include "libai/advice/explanation.h"
#include "libai/learning/tuning.h"
#include "libai/service/blame.h"
#include "libai/service/questions.h"
#include "libai/service/restriction.h"
#include "libai/study/trial.h"

namespace vedette {
namespace {

constexpr std::int64_t kGlance = 100;

Commander adviser_for(const Battle& battle, const PlayerSpec& player) {
  return commander_for(battle, player, side_of(battle.actor()), Commander::Scope::one_question);
}

/// For the players that choose without forming an opinion.
double second_opinion(const Battle& battle) {
  const PlayerSpec greedy{.kind = PlayerKind::greedy, .limits = {.nodes = 1}};
  return adviser_for(battle, greedy).decide(battle).value.value();
}

/// Plays on until the enemy has given orders and this side is to give its next.
std::vector<Action> expected_line(const Battle& start, std::vector<Action> line,
                                  const PlayerSpec& player) {
  const PlayerSpec glance{.limits = {.nodes = kGlance}, .weights = player.weights};
  BySide<Commander> sides{{commander_for(start, glance, Side::blue, Commander::Scope::whole_turn),
                           commander_for(start, glance, Side::red, Commander::Scope::whole_turn)}};
  const std::unique_ptr<Battle> battle = after(start, line);
  bool answered = false;
  for (Actor actor{}; (actor = battle->actor()) != Actor::nobody;) {
    const Moment moment = battle->moment();
    if (moment.turn > start.moment().turn + 1 ||
        (answered && moment.ordering && actor == start.actor()))
      break;
    answered = answered || (moment.ordering && actor != start.actor());
    battle->apply(line.emplace_back(actor == Actor::dice
                                        ? likeliest_roll(*battle)
                                        : sides[side_of(actor)].decide(*battle).action));
  }
  return line;
}

class Adviser {
 public:
  Adviser(const Battle& battle, const Question& question, PlayerSpec player,
          Clock::time_point start)
      : battle_(battle), question_(question), player_(std::move(player)), start_(start) {}

  Advice advise(Inquiry inquiry) const {
    if (question_.progress) {
      PlayerSpec glance = player_;
      glance.limits.nodes = std::min(kGlance, glance.limits.nodes.value_or(kGlance));
      const auto [orders, verdict] = adviser_for(battle_, glance).decide_turn(battle_, &inquiry);
      question_.progress(advice_of(orders, verdict));
      inquiry.report = [&](const Line& leader, std::int64_t nodes) {
        question_.progress(advice_of(leader.actions, {.value = leader.value, .nodes = nodes}));
      };
    }
    Commander adviser = adviser_for(battle_, player_);
    // The asker also waits while the weights are read and the atlas is made.
    adviser.deduct(Clock::now() - start_);
    const auto [orders, verdict] = adviser.decide_turn(battle_, &inquiry);
    return advice_of(orders, verdict);
  }

 private:
  Advice advice_of(const std::vector<Action>& orders, const Verdict& verdict) const {
    Advice advice = spelt_out(battle_, orders);
    advice.win_probability =
        score_for(advice.side, verdict.value ? *verdict.value : second_opinion(battle_));
    for (const Line& line : verdict.runners_up) {
      if (std::ssize(advice.alternatives) + 1 >= question_.lines) break;
      advice.alternatives.push_back(
          {notation_of(battle_, line.actions), score_for(advice.side, line.value)});
    }
    advice.line = notation_of(battle_, expected_line(battle_, orders, player_));
    advice.nodes = verdict.nodes;
    advice.depth = verdict.depth;
    advice.seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    return advice;
  }

  const Battle& battle_;
  const Question& question_;
  PlayerSpec player_;
  Clock::time_point start_;
};

}  // namespace

absl::StatusOr<Advice> advise(const Battle& battle, const Question& question) {
  Clock::time_point start = Clock::now();
  absl::StatusOr<PlayerSpec> player = parse_player(question.player, question.limits);
  VEDETTE_TRY(blamed_on("player", player.status()));
  VEDETTE_TRY(blamed_on("player", equip(*player, battle)));
  if (question.weights)
    VEDETTE_TRY(blamed_on("weights", question.weights->give_to(*player, battle)));
  if (!is_side(battle.actor())) {
    return absl::FailedPreconditionError("no side has a decision to make (" + battle.headline() +
                                         ")");
  }
  if (question.lines < 1 || question.lines > kMostLines)
    return blamed_on("lines", bad_input("the lines must be from 1 to %d", kMostLines));

  Inquiry inquiry{.runners_up = std::max<std::size_t>(kRunnersUp, question.lines - 1)};
  if (!question.only.empty() || !question.avoid.empty()) {
    if (player->kind < PlayerKind::recruit) {
      return blamed_on(
          "player",
          bad_input("%s cannot be told which orders to give or avoid; best and the levels can",
                    kPlayerNames[static_cast<int>(player->kind)]));
    }
    absl::StatusOr<Restriction> restriction =
        Restriction::of(battle, question.only, question.avoid);
    VEDETTE_TRY(restriction.status());
    inquiry.narrow = *std::move(restriction);
  }
  const Limits& limits = player->limits;
  VEDETTE_TRY(tune_player(*player, battle, {limits.threads, [&](std::int64_t /*games*/) {
                                              return !limits.stop.stop_requested();
                                            }}));
  // Tuning has a budget of its own.
  if (player->tune > 0) start = Clock::now();
  return Adviser(battle, question, *std::move(player), start).advise(std::move(inquiry));
}

Advice spelt_out(const Battle& battle, const std::vector<Action>& decisions) {
  Explanation explanation = explain(battle, decisions);
  Advice advice{.side = side_of(battle.actor()),
                .reasons = std::move(explanation.reasons),
                .plan = std::move(explanation.plan)};
  const std::unique_ptr<Battle> ahead = battle.clone();
  for (const Action action : decisions) {
    advice.orders.push_back(described(*ahead, action));
    ahead->apply(action);
  }
  return advice;
}

}  // namespace vedette
