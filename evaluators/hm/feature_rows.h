// Every feature of an H&M position and of its orders. Units are known by their figures and never by
// their type, and squares by where they lie from a unit, so one network plays any battle.
// Stored weights depend on every number here.
#pragma once

#include "evaluators/mission/feature_rows.h"
#include "gamestate/hm/rules/order.h"
#include "gamestate/hm/rules/state.h"

namespace vedette::hm::rows {

using network::Block;

/// Where a side stands in the turn.
enum class Role : std::uint8_t { active, moves_next, has_moved, undecided };

/// A unit sees the others within this many steps.
inline constexpr int kSight = 3;
inline constexpr int kPlacesInSight = 2 * kSight * (kSight + 1);

// What a unit is and where it stands. These change only when the unit does.
// arm, melee, hits left, with a general
using Punch = Block<mission::rows::LastOfPieces, kArms, 6, 4, 2>;
// arm, range / 2, indirect, movement, double move or evasion
using Weapons = Block<Punch, kArms, 6, 2, 4, 4>;
// quality, hits, with a general, in square, defensive fire, fought
using Condition = Block<Weapons, 4, 3, 2, 2, 2, 2>;
// arm, terrain, road, height
using Footing = Block<Condition, kArms, 4, 2, 3>;
// which of its four sides are closed, and its facing from the enemy's baseline
using Elbowroom = Block<Footing, 16, 4>;
// arm, terrain ahead, slope ahead
using Outlook = Block<Elbowroom, kArms, 5, 3>;
// steps to an objective that its side lacks, turns left, pace
using Prize = Block<Outlook, 9, 5, 3>;
// steps to an objective that its side holds, turns left
using Charge = Block<Prize, 5, 5>;

// How it stands with everything else.
// role, points to order it with, arm, hits left
using Readiness = Block<Charge, 4, 5, kArms, 4>;
// arm, steps to the enemy, an enemy near in its arc, active, an enemy near outside its arc
using Nearness = Block<Readiness, kArms, 8, 2, 2, 2>;
// role, kind of fire, best shot's sixths, that shot would destroy
using Firing = Block<Nearness, 4, 4, 4, 2>;
// role, sixths from guns, sixths from small arms, sixths about to be rolled, on its last hit
using UnderFire = Block<Firing, 4, 5, 4, 4, 2>;
// active, its power, the defender's, the defender's hits left, the defender faces it
using Attacking = Block<UnderFire, 2, 6, 6, 4, 2>;
// attacked now, the attackers' power, hits left, outflanked, cannot retreat
using Defending = Block<Attacking, 2, 11, 4, 2, 2>;
// step of its combat, its part in it, hits rolled on it
using Fighting = Block<Defending, 8, 3, 3>;
// role, a general within a ride, has a hit, enemy cavalry that could charge it
using Support = Block<Fighting, 4, 2, 2, 3>;

// Another unit: its place and facing from this one, enemy, arm, hits left, already ordered
using Neighbour = Block<Support, kPlacesInSight, 4, 2, 4, 3, 2>;

// The situation, for the active side.
// step, went first, points
using Phase = Block<Neighbour, kSteps, 2, 2>;
using Points = Block<Phase, 20>;
// losses that would break it, and the enemy
using Nerve = Block<Points, 9, 9>;
// half-turns left, lead in victory points
using Race = Block<Nerve, 14, 15>;
// turns left, lead in objectives
using Holdings = Block<Race, 5, 13>;
// enemy, and then: units; activation dice; generals and steps from a lone one to the enemy;
// units to come and turns until the first
using Numbers = Block<Holdings, 2, 25>;
using Command = Block<Numbers, 2, 2, 12>;
using Generals = Block<Command, 2, 4, 7>;
using Reserves = Block<Generals, 2, 5, 5>;
using HouseRule = Block<Reserves, 4>;

// An order. The numbers of the unit that it concerns say who is being ordered.
// verb (up to `exploit`; the rest are spare), variant
using OrderKind = Block<mission::rows::LastOfOrders, 22, 4>;
// ahead, right, turn, double move
using Path = Block<OrderKind, 7, 7, 4, 2>;
// the enemy ahead: its arm, hits left, which side of it, already attacked, other contacts
using Assault = Block<Path, 4, 3, 3, 2, 2>;
// with none ahead: a target in range, enemies near in the arc and outside it, any in the arc
using Aspect = Block<Assault, 2, 3, 3, 2>;
// terrain, climb, a wanted objective, steps gained towards one
using Destination = Block<Aspect, 4, 3, 2, 5>;
// steps to the enemy, steps gained, enemies within two, friends beside
using Company = Block<Destination, 5, 3, 3, 3>;

inline constexpr network::Layout kLayout = mission::rows::layout_for<HouseRule, Company>("hm");

}  // namespace vedette::hm::rows
