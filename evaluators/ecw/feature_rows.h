// Every feature of a position in the hex game, and of its orders. Hexes are known only by where
// they lie from a unit, and left is taken for right. Stored weights depend on every number here.
#pragma once

#include "evaluators/mission/feature_rows.h"
#include "gamestate/ecw/rules/order.h"

namespace vedette::ecw::rows {

using network::Block;

/// A piece sees the others within this many hexes.
inline constexpr int kSight = 3;
/// Foot in line, in column, and otherwise; Horse in line, and in column.
inline constexpr int kArrays = 5;
/// It may yet be ordered this turn; it may not; its side moves next.
inline constexpr int kRoles = 3;
inline constexpr int kSteps = 14;

// What a unit is and where it stands.
// type, formation, bases left
using Kind = Block<mission::rows::LastOfPieces, 5, 5, 5>;
// class, losses, with a general, Horse
using Spirit = Block<Kind, 5, 4, 2, 2>;
// array, terrain, road, height
using Footing = Block<Spirit, kArrays, 7, 2, 2>;
// Horse, terrain ahead, slope ahead, road ahead
using Outlook = Block<Footing, 2, 8, 3, 2>;
// turns from the enemy's baseline, hexes from its own
using Heading = Block<Outlook, 4, 5>;
// Horse, steps to an objective that counts for it, askew from that
using Prize = Block<Heading, 2, 14, 4>;
// steps to one that counts for the enemy
using Charge = Block<Prize, 12>;

// How it stands with the enemy.
// array, steps to the nearest, askew from that
using Nearness = Block<Charge, kArrays, 14, 4>;
// role, array, bases left, steps to the nearest
using Readiness = Block<Nearness, kRoles, kArrays, 4, 6>;
// its pending attack: dice, fire or front or flank, the target's bases, on Horse
using Pending = Block<Readiness, 7, 3, 4, 2>;
// its possible attack: role, dice, fire or front or flank, the target's bases
using Possible = Block<Pending, kRoles, 6, 3, 4>;
// dice pending against it, bases left, Horse
using Coming = Block<Possible, 10, 4, 2>;
// role, threats, the worst one's dice, in the flank, bases left
using Threatened = Block<Coming, kRoles, 4, 6, 2, 4>;
// when threatened: free hexes behind, flags that it may ignore, hexes a flag
using Steadiness = Block<Threatened, 4, 4, 3>;
// step, attacker or target or victim, rolls or suffers, dice or flags or hexes
using Fighting = Block<Steadiness, kSteps, 3, 2, 7>;
// a reaction: formation, turns from facing the attacker, score needed, the attacker is Horse
using Reacting = Block<Fighting, 5, 4, 7, 2>;

// A general: role, with a unit of so many bases, steps to the enemy
using Leading = Block<Reacting, kRoles, 4, 8>;

// Another piece: hexes aside and ahead, its facing, enemy, Foot in line or other Foot or Horse or a
// general, weak
using Neighbour = Block<Leading, kSight + 1, 2 * kSight + 1, 6, 2, 4, 2>;

// The situation, for the active side.
// step, second in the turn
using Phase = Block<Neighbour, kSteps, 2>;
// enemy or activation or orders or attacks, counters
using Counters = Block<Phase, 4, 13>;
// banners that it needs, and the enemy
using Race = Block<Counters, 8, 8>;
// turns left, lead in banners
using Clock = Block<Race, 12, 7>;
// enemy, and then: generals; units; units to come and turns until the first; banners on objectives
using Generals = Block<Clock, 2, 5>;
using Numbers = Block<Generals, 2, 14>;
using Reserves = Block<Numbers, 2, 4, 5>;
// would win, steps from the nearest unit to the objective, from the nearest enemy
using Stakes = Block<Reserves, 2, 3, 8, 4>;
// the hand-written evaluator's opinion
using Opinion = Block<Stakes, 48>;

// Guns or dragoons, which are otherwise shown as shot: dragoons, has fired, formation, bases left
using Novelty = Block<Opinion, 2, 2, 2, 3>;

// An order. The numbers of the piece that it concerns say who is being ordered.
// verb, variant
using OrderKind = Block<mission::rows::LastOfOrders, kDecisionVerbs, 16>;
// verb, formation, hexes moved, turned
using Path = Block<OrderKind, kDecisionVerbs, 5, 5, 4>;
// dice, fire or front or flank, the target's bases, on Horse
using Assault = Block<Path, 7, 3, 4, 2>;
// with no attack: steps to the enemy, askew, in line
using Aspect = Block<Assault, 9, 4, 2>;
// terrain, road, climb, on an objective, steps gained towards one
using Destination = Block<Aspect, 7, 2, 3, 2, 5>;
// steps to the enemy, steps gained, friends beside
using Company = Block<Destination, 8, 7, 3>;
// a reaction: formation, turns from facing the attacker, changes formation
using Response = Block<Company, 5, 4, 2>;
// a general's ride: bases of the unit there, steps to the enemy, steps gained
using Ride = Block<Response, 4, 8, 3>;

inline constexpr network::Layout kLayout = mission::rows::layout_for<Novelty, Ride>("ecw");

}  // namespace vedette::ecw::rows
