// Every feature that the network has for the measured games. Each game has its own weights.
#pragma once

#include "evaluators/mission/feature_rows.h"

namespace vedette::measured::rows {

using network::Block;

// A unit. A stance is ready, ordered, engaged or shaken; a holder is nobody, its side or the enemy.
using ToCome = Block<mission::rows::LastOfPieces, 3>;  // arm
using Type = Block<ToCome, 8, 2>;                      // type, nation
using Quality = Block<Type, 3, 5>;                     // arm, quality or class
using Stance = Block<Quality, 3, 3, 4>;                // arm, formation, stance
using Worth = Block<Stance, 11, 3>;                    // tenths, turns left
using Gives = Block<Worth, 12, 2>;                     // fire, loaded
using Takes = Block<Gives, 12, 3>;                     // fire, thirds of its worth
using Melee = Block<Takes, 17>;                        // gain
using Opening = Block<Melee, 12, 2>;                   // gain, ready
using Peril = Block<Opening, 12, 2>;                   // the enemy's gain, ready
using Enemy = Block<Peril, 3, 3, 8>;                   // arm, the nearest enemy's, hexes
using Facing = Block<Enemy, 3, 3, 4>;                  // its quarter of me, mine of it, hexes
using Goal = Block<Facing, 3, 10, 3>;                  // arm, hexes, its quarter of me
using Race = Block<Goal, 6, 7, 3>;                     // turns left, hexes to the goal, holder
using Ground = Block<Race, 10, 2, 2>;                  // terrain, has fired, general
using Merit = Block<Ground, 48>;                       // by hand

// The situation, for the side whose move it is.
using Phase = Block<Merit, 20, 4>;     // step, move
using Points = Block<Phase, 15, 6>;    // lead, turns left
using Nerve = Block<Points, 5, 5>;     // losses until each side breaks
using Lead = Block<Nerve, 49>;         // by hand
using Rule = Block<Lead, 2, 2>;        // the first option, moves first in the turn
using Contest = Block<Rule, 3, 6, 6>;  // an objective's holder, each side's hexes from it

/// A unit sees the others within this many hexes.
inline constexpr int kSight = 4;
// Another unit: hexes aside and ahead, its facing, enemy, foot in line or other foot or horse or
// guns, weak
using Neighbour = Block<Contest, kSight + 1, 2 * kSight + 1, 6, 2, 4, 2>;

// A decision.
using Verb = Block<mission::rows::LastOfOrders, 17, 3, 3>;  // verb, arm, formation taken
using Declining = Block<Verb, 9>;                           // step
using Ending = Block<Declining, 8>;                         // units that have yet to be ordered
using Path = Block<Ending, 3, 4, 4>;                        // arm, hexes, hexsides turned
using Closing = Block<Path, 7, 3, 4>;      // hexes to the enemy, change, its bearing
using Marching = Block<Closing, 5, 5, 4>;  // hexes to the goal, change, its bearing
using Target = Block<Marching, 3, 11>;     // arm, tenths of its worth
using Thumb = Block<Target, 32>;           // merit, by hand

/// A rule set puts its own name in.
inline constexpr network::Layout kLayout = mission::rows::layout_for<Neighbour, Thumb>("");

}  // namespace vedette::measured::rows
