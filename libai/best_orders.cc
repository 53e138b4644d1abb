#include "libai/best_orders.h"

#include "gamestate/core/status.h"
#include "libai/advice/advice.h"
#include "libai/advice/restriction.h"
#include "libai/core/blame.h"
#include "libai/learning/tuning.h"
#include "libai/rules/equipment.h"

namespace vedette {
namespace {

/// What the search is asked, besides its best orders.
absl::StatusOr<Inquiry> inquiry_for(const Battle& battle, const Question& question,
                                    PlayerKind player) {
  if (!is_side(battle.actor())) {
    return absl::FailedPreconditionError("no side has a decision to make (" + battle.headline() +
                                         ")");
  }
  if (question.lines < 1 || question.lines > kMostLines)
    return blamed_on("lines", bad_input("the lines must be from 1 to %d", kMostLines));
  Inquiry inquiry{.runners_up = std::max<std::size_t>(kRunnersUp, question.lines - 1)};
  if (question.only.empty() && question.avoid.empty()) return inquiry;
  if (player < PlayerKind::recruit) {
    return blamed_on(
        "player",
        bad_input("%s cannot be told which orders to give or avoid; best and the levels can",
                  kPlayerNames[static_cast<int>(player)]));
  }
  absl::StatusOr<Restriction> restriction = Restriction::of(battle, question.only, question.avoid);
  VEDETTE_TRY(restriction.status());
  inquiry.narrow = *std::move(restriction);
  return inquiry;
}

/// The asker has been waiting since `start`, and that counts against a budget in time.
std::pair<std::vector<Action>, Verdict> search_turn(const Battle& battle, const PlayerSpec& player,
                                                    const Inquiry& inquiry,
                                                    Clock::time_point start) {
  Commander commander =
      commander_for(battle, player, side_of(battle.actor()), Commander::Scope::one_question);
  commander.deduct(Clock::now() - start);
  return commander.decide_turn(battle, &inquiry);
}

PlayerSpec at_a_glance(PlayerSpec player) {
  player.limits.nodes = std::min(kNodesOfAGlance, player.limits.nodes.value_or(kNodesOfAGlance));
  return player;
}

/// From the position to a player, its search, and the advice.
absl::StatusOr<Advice> advise(const Battle& battle, const Question& question) {
  Clock::time_point start = Clock::now();
  absl::StatusOr<PlayerSpec> player =
      equipped_player(question.player, battle, question.limits, question.weights);
  VEDETTE_TRY(player.status());
  absl::StatusOr<Inquiry> inquiry = inquiry_for(battle, question, player->kind);
  VEDETTE_TRY(inquiry.status());
  VEDETTE_TRY(tune_player(*player, battle, until(question.limits.stop, player->limits.threads)));
  // Tuning has a budget of its own.
  if (player->tune > 0) start = Clock::now();

  const auto advice = [&](const std::vector<Action>& orders, const Verdict& verdict) {
    Advice so_far = advice_from(battle, orders, verdict, question.lines, player->weights);
    so_far.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return so_far;
  };
  if (question.progress) {
    question.progress(
        std::apply(advice, search_turn(battle, at_a_glance(*player), *inquiry, start)));
    inquiry->report = [&](const Line& leader, std::int64_t nodes) {
      question.progress(advice(leader.actions, {.value = leader.value, .nodes = nodes}));
    };
  }
  return std::apply(advice, search_turn(battle, *player, *inquiry, start));
}

}  // namespace

absl::StatusOr<Advice> best_orders(const Position& position, const Limits& limits,
                                   std::string_view player) {
  return analyse(position, {limits, std::string(player)});
}

absl::StatusOr<Advice> analyse(const Position& position, const Question& question) {
  try {
    return advise(position.battle(), question);
  } catch (const std::bad_alloc&) {
    return absl::ResourceExhaustedError("out of memory; give the search a smaller memory limit");
  }
}

}  // namespace vedette
