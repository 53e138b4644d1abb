#include "tests/fuzz/exercise.h"

#include <nlohmann/json.hpp>

#include "gamestate/core/status.h"
#include "libai/advice/explanation.h"
#include "libai/service/page/draft.h"
#include "tests/support/check.h"

namespace vedette::testing {
namespace {

void check_state(const Battle& battle) {
  if (const std::optional<std::string> fault = battle.fault()) insist(false, *fault);
}

void check_file(const Battle& battle) {
  const std::string text = battle.write();
  const std::unique_ptr<Battle> again = must(read_battle(text, "written"));
  insist(again->hash() == battle.hash() && again->write() == text, "it reads back otherwise");
}

void check_words(const Battle& battle, Action action) {
  insist(!battle.text(action).empty() && !battle.sentence(action).empty(), "a step has no words");
  battle.consequences(action);
  if (battle.actor() == Actor::dice) {
    battle.blows(action);
    battle.read_dice({});
  } else {
    battle.gesture(action);
    battle.forecast(action);
    explain(battle, {action});
  }
}

void wander(Battle& battle, int steps, Random& random) {
  for (; steps > 0 && battle.actor() != Actor::nobody; --steps) {
    const Action action = battle.actor() == Actor::dice ? draw(battle.outcomes(), random)
                                                        : random.pick(battle.actions());
    check_words(battle, action);
    battle.apply(action);
    check_state(battle);
  }
}

}  // namespace

bool accepted(const absl::Status& status) {
  const std::string message = message_of(status);
  insist(status.ok() || (!message.empty() && printable(message) == message),
         "this refusal is not fit to show: " + printable(message));
  return status.ok();
}

void play_on(Battle& battle, const PlayerSpec& player, int steps) {
  const std::unique_ptr<Battle> start = battle.clone();
  BySide<Commander> sides{{commander_for(*start, player, Side::blue, Commander::Scope::whole_turn),
                           commander_for(*start, player, Side::red, Commander::Scope::whole_turn)}};
  Random dice(battle.hash());
  for (; steps > 0 && battle.actor() != Actor::nobody; --steps) {
    if (battle.actor() == Actor::dice) {
      battle.apply(draw(battle.outcomes(), dice));
    } else {
      const Action action = sides[side_of(battle.actor())].decide(battle).action;
      const ActionList legal = battle.actions();
      insist(std::find(legal.begin(), legal.end(), action) != legal.end(), "an illegal decision");
      battle.apply(action);
    }
    check_state(battle);
  }
}

void exercise(const Battle& battle) {
  check_state(battle);
  check_file(battle);
  file_of(draft_of(parse_document(battle.write())));
  insist(!battle.diagram().empty() && !battle.headline().empty(), "it cannot be shown");
  insist(battle.scene().units.size() == battle.chart().units.size(), "its scene lacks a unit");

  const std::unique_ptr<Battle> later = battle.clone();
  Random random(battle.hash());
  wander(*later, 6, random);
  play_on(*later, must(parse_player("script")), 20);
  play_on(*later, must(parse_player("best:nodes=10")), 3);
  check_file(*later);
}

}  // namespace vedette::testing
