// Every feature of a position under a book, and of its orders. None names a type, a tag or a
// terrain: all is in what a unit can expect to deal and take, and how far it goes. Stored weights
// depend on every number here.
#pragma once

#include "evaluators/book/harm.h"
#include "evaluators/mission/feature_rows.h"

namespace vedette::book::rows {

using network::Block;

/// It may yet be ordered this turn; it may not; its side moves next.
inline constexpr int kRoles = 3;
/// It cannot attack; it shoots; it charges; it does both.
inline constexpr int kStyles = 4;
inline constexpr int kSteps = 12;
/// How much its ground adds to the harm that it takes: less than half, less, the same, more.
inline constexpr int kCovers = 4;

// What a unit is, against the enemy's army, and where it stands.
// the levels of its shooting and of its close combat, eighths of its strength left
using Punch = Block<mission::rows::LastOfPieces, kLevels, kLevels, 8>;
// the levels of what it takes from each, eighths left
using Frailty = Block<Punch, kLevels, kLevels, 8>;
// move, range, shoots after moving, charges after moving
using Legs = Block<Frailty, 5, 7, 2, 2>;
// cover from shooting and from close combat, on a hill, the ground ends a move, a general near
using Footing = Block<Legs, kCovers, kCovers, 2, 2, 2>;

// How it stands with the enemy.
// style, role, range to the nearest, askew from that
using Nearness = Block<Footing, kStyles, kRoles, 10, 4>;
// role, how far the nearest is beyond its own menace, and it beyond his
using Margin = Block<Nearness, kRoles, 7, 7>;
// the attack in hand: level, thirds of a kill, close, half the level of the reply
using Pending = Block<Margin, kLevels, 4, 2, 6>;
// the possible one: role, level, thirds of a kill, needs a move, half the level of the reply
using Possible = Block<Pending, kRoles, kLevels, 4, 2, 6>;
// against it, in hand: level, thirds of a kill, quarters left
using Coming = Block<Possible, kLevels, 4, 4>;
// and possible: role, level, quarters left, outflanked, threats
using Threatened = Block<Coming, kRoles, kLevels, 4, 2, 3>;
// in contact: role, enemies, it is pinned, it may not shoot
using Grips = Block<Threatened, kRoles, 3, 2, 2>;
// the dice in hand: it is the defender, level, thirds of a kill, thirds of a step back
using Struck = Block<Grips, 2, kLevels, 4, 4>;
// after them: step, it is the defender; or it is rallying
using Shaken = Block<Struck, 4, 2>;
// A general: role, quarters left of his unit, range to the enemy, he is at risk, he gives orders
using Leading = Block<Shaken, kRoles, 5, 6, 2, 2>;

// The situation, for the active side.
// step, second, bombarding, dice for the initiative
using Phase = Block<Leading, kSteps, 2, 2, 2>;
// orders in hand, units that could take them
using Command = Block<Phase, 9, 9>;
// the hand-written evaluator's opinion, and the same more coarsely by the turns left
using Opinion = Block<Command, 64>;
using Outlook = Block<Opinion, 16, 5>;
// the level of the mean harm of an attack, turns left, diagonals
using Tempo = Block<Outlook, kLevels, 8, 2>;

// An order. The numbers of the piece that it concerns say who is being ordered.
// verb, variant
using OrderKind = Block<mission::rows::LastOfOrders, 10, 10>;
// verb, its gain by rule of thumb
inline constexpr int kThumbs = 48;
using Thumb = Block<OrderKind, 10, kThumbs>;
// level, thirds of a kill, half the level of the reply
using Assault = Block<Thumb, kLevels, 4, 6>;
// with no attack: half the level of its aim, and of that before, askew
using Aim = Block<Assault, 6, 6, 4>;
// half the levels of danger after and before, outflanked
using Peril = Block<Aim, 6, 6, 2>;
// range to the enemy beyond its reach, range gained, climb, on an objective
using Approach = Block<Peril, 7, 5, 3, 2>;
// a general's ride: quarters left of the unit there, half the levels of its attack and its danger
using Ride = Block<Approach, 5, 6, 6>;

inline constexpr network::Layout kLayout = mission::rows::layout_for<Tempo, Ride>("book");

}  // namespace vedette::book::rows
