// How a battle is likeliest to go on.
#pragma once

#include <functional>
#include <optional>

#include "libai/rules/equipment.h"

namespace vedette {

/// May make a decision in the player's place.
using Steering = std::function<std::optional<Action>(const Battle&, Judge&)>;

/// The `line` from `start`, carried on for as long as the battle lasts and `goes_on` says. Every
/// roll gives its likeliest result, and `player` makes each decision for both sides, but for those
/// of the side to act at the start that `steering` makes.
std::vector<Action> likeliest_line(const Battle& start, std::vector<Action> line,
                                   const PlayerSpec& player,
                                   const std::function<bool(const Battle&)>& goes_on,
                                   const Steering& steering = {});

}  // namespace vedette
