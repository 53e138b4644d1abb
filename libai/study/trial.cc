#include "libai/study/trial.h"

#include <algorithm>
#include <bit>

#include "gamestate/core/text.h"
#include "gamestate/scenario/fingerprint.h"

namespace vedette {
namespace {

class CommonDice {
 public:
  explicit CommonDice(std::uint64_t seed) : seed_(seed) {}

  Action roll(const Battle& battle, int segment) {
    // Only a rise starts afresh, so that no number can be used twice.
    if (segment > segment_) dice_ = Random(substream(seed_, segment_ = segment));
    return draw(battle.outcomes(), dice_);
  }

 private:
  std::uint64_t seed_;
  int segment_ = INT32_MIN;
  Random dice_{0};
};

Commander commander_in(const Battle& battle, const TrialPlan& plan, Side side, std::uint64_t seed) {
  PlayerSpec spec = *plan.players[side];
  spec.limits.seed = substream(seed, 1 + static_cast<int>(side));
  return commander_for(battle, std::move(spec), side, Commander::Scope::whole_turn);
}

}  // namespace

Trial play_trial(const Battle& start, const TrialPlan& plan, std::uint64_t seed) {
  const std::unique_ptr<Battle> battle = start.clone();
  const PlayerSpec& blue = *plan.players[Side::blue];
  const std::unique_ptr<Judge> judge =
      judge_for(*battle, blue.weights ? blue.weights : plan.players[Side::red]->weights);
  // The judge says next to nothing about random play, and would take most of its time.
  const bool judged =
      blue.kind != PlayerKind::random || plan.players[Side::red]->kind != PlayerKind::random;
  BySide<Commander> commanders{{commander_in(*battle, plan, Side::blue, seed),
                                commander_in(*battle, plan, Side::red, seed)}};
  BySide<Steering> steering = plan.steering;
  CommonDice dice(substream(seed, 0));
  Trial trial;
  bool early = true;
  for (Actor actor{}; (actor = battle->actor()) != Actor::nobody;) {
    const Moment moment = battle->moment();
    if (moment.turn > plan.last_turn) break;
    early = early && (!moment.ordering || moment.deploying);
    std::optional<Action> action;
    if (actor == Actor::dice) {
      action = dice.roll(*battle, moment.segment);
      if (judged) trial.luck += judge->luck(*battle, *action);
      if (early) trial.early_luck = trial.luck;
    } else if (steering[side_of(actor)]) {
      action = steering[side_of(actor)](*battle, *judge);
    }
    if (!action) action = commanders[side_of(actor)].decide(*battle).action;
    if (plan.keeps_actions) trial.actions.push_back(*action);
    battle->apply(*action);
  }
  trial.score = judge->value(*battle);
  return trial;
}

std::string describe(const PlayerSpec& player) {
  return printable(player.text) +
         (player.tune > 0 ? " (tuned on " + counted(*player.tune, "game") + ")" : "");
}

std::uint64_t seed_of_game(std::uint64_t seed, std::string_view dice, std::int64_t game) {
  return substream(substream(seed, fingerprint(dice)), game);
}

std::uint64_t engine_mark(const Battle& start, const PlayerSpec& player) {
  const PlayerSpec quick{
      .kind = PlayerKind::best, .limits = {.nodes = 50}, .weights = player.weights};
  const Trial game = play_trial(start, {.players = {{&quick, &quick}}, .keeps_actions = true}, 1);
  auto mark = std::bit_cast<std::uint64_t>(game.luck);
  for (const Action action : game.actions) mark = substream(mark, static_cast<unsigned>(action));
  return mark;
}

}  // namespace vedette
