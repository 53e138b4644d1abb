// A volley or a melee for a player at a table: its odds in words, and its dice one by one.
#pragma once

#include "gamestate/core/dice.h"
#include "gamestate/core/odds.h"
#include "gamestate/mexican/rules/combat.h"

namespace vedette::mexican {

/// What the side with fewer points has said to the forfeit.
enum class Forfeit : std::uint8_t { not_offered, refused, taken };

struct Stakes {
  Reading reading = Reading::by_status;
  Forfeit forfeit = Forfeit::not_offered;
};

/// Whether the attackers have fewer points, or nothing if the sides are level.
std::optional<bool> attackers_are_weaker(const Melee& melee);
/// What that side's first unit suffers, if it loses by that difference.
Loss loss_in(const Melee& melee, Stakes stakes, bool attackers_lose, int difference);

/// The weaker side's expected loss less its enemy's, in units, for each answer to the forfeit. A
/// rout is a whole unit, and so are half of its figures. Requires a weaker side.
struct ForfeitCosts {
  double taking = 0;
  double refusing = 0;
};
ForfeitCosts forfeit_costs(const Melee& melee, Reading reading);

Odds odds_of(const Volley& volley);
Odds odds_of(const Melee& melee, Stakes stakes);

std::string words_for(Effect effect);
std::string words_for(const Loss& loss);

/// Of the nation's own kind, as they fall.
std::vector<int> throw_dice(Dice& dice, Nation nation, int count, const std::string& purpose);
Effect throw_volley(Dice& dice, const Volley& volley);
Decision throw_melee(Dice& dice, const Melee& melee);
int throw_difference(Dice& dice);

}  // namespace vedette::mexican
