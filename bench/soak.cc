// Plays many games on generated battles under every rule set, and checks every state and decision.
// Usage: soak GAMES [FIRST]
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include "gamestate/scenario/document.h"
#include "gamestate/scenario/writer.h"
#include "libai/battles/generator.h"
#include "libai/core/in_order.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "tools/common/cores.h"

namespace vedette {
namespace {

constexpr std::int64_t kGamesABattle = 50;
constexpr int kLongestGame = 100'000;

struct Soaked {
  std::int64_t steps = 0;
  std::string fault;
};

/// Random armies seldom meet, so some games have players who mean it. Those are slower.
PlayerSpec player_for_game(std::int64_t game) {
  const std::int64_t place = game % kGamesABattle;
  const char* name = place < 8 ? "script" : "random";
  if (game % (19 * kGamesABattle) == 0) name = "best:nodes=100";
  PlayerSpec spec = parse_player(name).value();
  spec.limits.seed = game;
  return spec;
}

/// Listing a whole army's orders costs far more than giving one, so only a tenth of those are
/// looked up. Every state that they lead to is still checked.
bool is_legal(const Battle& battle, Action action, Random& random) {
  if (battle.moment().ordering && !random.chance(0.1)) return true;
  const ActionList legal = battle.actions();
  return std::find(legal.begin(), legal.end(), action) != legal.end();
}

Fault fault_in_writing(const Battle& battle) {
  const absl::StatusOr<std::unique_ptr<Battle>> again = read_battle(battle.write(), "written");
  if (!again.ok()) return std::string(again.status().message());
  return (*again)->hash() == battle.hash() ? Fault() : "it reads back as\n" + (*again)->write();
}

void soak_game(const Battle& start, std::int64_t game, Soaked& soaked) {
  const std::unique_ptr<Battle> battle = start.clone();
  const PlayerSpec spec = player_for_game(game);
  BySide<Commander> sides{{commander_for(start, spec, Side::blue, Commander::Scope::whole_turn),
                           commander_for(start, spec, Side::red, Commander::Scope::whole_turn)}};
  Random dice(substream(0, game));
  std::optional<std::string> fault;
  for (int length = 0; !fault && battle->actor() != Actor::nobody; ++soaked.steps) {
    const bool roll = battle->actor() == Actor::dice;
    const Action action = roll ? draw(battle->outcomes(), dice)
                               : sides[side_of(battle->actor())].decide(*battle).action;
    if (!roll && !is_legal(*battle, action, dice)) {
      fault = "an illegal decision";
    } else {
      battle->apply(action);
      fault = ++length < kLongestGame ? battle->fault() : "the game does not end";
      if (!fault && dice.chance(0.0005)) fault = fault_in_writing(*battle);
    }
  }
  if (fault) soaked.fault = absl::StrFormat("game %d: %s\n%s", game, *fault, battle->write());
}

Soaked soak_battle(std::int64_t number) {
  const RuleSet& rules = rule_sets()[number % rule_sets().size()];
  const bool mission = number / rule_sets().size() % 4 > 0;
  const std::string text = document_text(
      file_for((mission ? generate_mission : generate_battle)(rules.recipe, substream(1, number))));
  const absl::StatusOr<std::unique_ptr<Battle>> start = read_battle(text, "generated");
  if (!start.ok()) return {0, absl::StrFormat("%s\n%s", start.status().message(), text)};
  Soaked soaked;
  for (std::int64_t game = 0; game < kGamesABattle && soaked.fault.empty(); ++game) {
    soak_game(**start, number * kGamesABattle + game, soaked);
  }
  return soaked;
}

int soak(const std::vector<std::string>& arguments) {
  std::int64_t games = 0;
  std::int64_t first = 0;
  if (arguments.empty() || !absl::SimpleAtoi(arguments[0], &games) ||
      (arguments.size() > 1 && !absl::SimpleAtoi(arguments[1], &first))) {
    return 2;
  }
  const std::int64_t battles = (games + kGamesABattle - 1) / kGamesABattle;
  Soaked all;
  const absl::Status status = map_in_order(
      battles, usable_cores(),
      [&](std::int64_t index) { return soak_battle(first / kGamesABattle + index); },
      [&](const Soaked& soaked) {
        all = {all.steps + soaked.steps, soaked.fault};
        return all.fault.empty();
      });
  if (!status.ok() || !all.fault.empty()) {
    absl::PrintF("%s%s\n", status.message(), all.fault);
    return 1;
  }
  absl::PrintF("%d games on %d battles, %d decisions and rolls: no fault\n",
               battles * kGamesABattle, battles, all.steps);
  return 0;
}

}  // namespace
}  // namespace vedette

int main(int argc, char** argv) { return vedette::soak({argv + 1, argv + argc}); }
