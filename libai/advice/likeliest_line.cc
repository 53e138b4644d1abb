#include "libai/advice/likeliest_line.h"

#include "gamestate/battle/look_ahead.h"

namespace vedette {

std::vector<Action> likeliest_line(const Battle& start, std::vector<Action> line,
                                   const PlayerSpec& player,
                                   const std::function<bool(const Battle&)>& goes_on,
                                   const Steering& steering) {
  BySide<Commander> sides{{commander_for(start, player, Side::blue, Commander::Scope::whole_turn),
                           commander_for(start, player, Side::red, Commander::Scope::whole_turn)}};
  const std::unique_ptr<Judge> judge = steering ? judge_for(start, player.weights) : nullptr;
  const std::unique_ptr<Battle> battle = after(start, line);
  for (Actor actor{}; (actor = battle->actor()) != Actor::nobody && goes_on(*battle);) {
    std::optional<Action> action;
    if (actor == Actor::dice) action = likeliest_roll(*battle);
    if (steering && actor == start.actor()) action = steering(*battle, *judge);
    battle->apply(
        line.emplace_back(action ? *action : sides[side_of(actor)].decide(*battle).action));
  }
  return line;
}

}  // namespace vedette
