// The features of a mission, which come first in every game's tables. Stored weights depend on
// every number here.
#pragma once

#include "evaluators/network/shape.h"

namespace vedette::mission::rows {

using network::Block;

inline constexpr int kBranches = 5;
inline constexpr int kPostures = 3;
/// The rungs of the ladders in ladders.h.
inline constexpr int kTimes = 19;
inline constexpr int kSpares = 10;
inline constexpr int kTurns = 12;
inline constexpr int kShares = 14;

// A unit, and the best objective that its side lacks: time, grade, posture
using Prize = Block<network::FirstRow, kTimes, 4, kPostures>;
// turns to spare, grade, branch
using PrizeInTime = Block<Prize, kSpares, 4, kBranches>;
// askew, turns away, the enemy holds it, branch
using PrizeBearing = Block<PrizeInTime, 4, 4, 2, kBranches>;
// The best that it holds: time, grade, needs a garrison, posture
using Post = Block<PrizeBearing, 12, 4, 2, kPostures>;
// Its exit: time, worth; turns to spare, worth, askew
using Exit = Block<Post, kTimes, 4>;
using ExitInTime = Block<Exit, kSpares, 4, 4>;
// The nearest enemy by the route: steps, askew, posture; steps, branch, its branch
using Foe = Block<ExitInTime, kTurns, 4, kPostures>;
using Match = Block<Foe, 6, kBranches, kBranches>;
// The nearest that the mission hangs on: steps, it is to leave, this one is nearer its exit,
// mounted
using Quarry = Block<Match, kTurns, 2, 2, 2>;
// expendable or usual or to leave or precious, might, steps to the enemy
using Price = Block<Quarry, 4, 5, 6>;
// to come or waiting or tethered, turns of delay, might
using Restraint = Block<Price, 3, 8, 4>;
// turns left, posture, spent, branch
using Hour = Block<Restraint, 5, kPostures, 2, kBranches>;

// The situation, for the active side: turns left, posture, a die may end it
using Clock = Block<Hour, kTurns, kPostures, 2>;
// lead, turns left, points decide
using Lead = Block<Clock, 17, 5, 2>;
// its share of the might, posture, turns left
using Strength = Block<Lead, kShares, kPostures, 5>;
// ties go to nobody, it or the enemy; the same for `otherwise`
using Rule = Block<Strength, 3, 3>;
// For each side, enemy and then: losses that would beat it, its fate
using Nerve = Block<Rule, 2, 9, 4>;
// orders a turn, units
using Command = Block<Nerve, 2, 9, 8>;
// the active side's share of the might that is on the field and awake
using Readiness = Block<Command, kShares>;
// For two objectives that it lacks: grade, turns to spare of the first there, the enemy's lead
using Race = Block<Readiness, 2, 4, kSpares, 6>;
// decisive, its share of the might that is in time, turns to spare of the main body
using Assault = Block<Race, 2, 2, kShares, 6>;
// decisive, its share of the might within two turns, turns left
using Contest = Block<Assault, 2, 2, 8, 5>;
// For exits: units needed, units in time beyond those, turns to spare of the last needed
using Escape = Block<Contest, 2, 5, 5, kSpares>;
// points that can still be got away, the lead with those, turns to spare of the first
using Haul = Block<Escape, 2, 6, 9, 4>;
// its share of the might, among the leavers and the enemies who are nearer their exit
using Gauntlet = Block<Haul, 2, kShares>;
// kills needed, turns left; turns still to hold, its progress
using Kills = Block<Gauntlet, 2, 6, 5>;
using Holding = Block<Kills, 2, 5, 5>;

// A unit of one battle. Only tuning learns these, since they mean nothing in any other.
/// On a larger map, cells that are far apart share rows.
inline constexpr int kSpots = 256;
using Station = Block<Holding, 2, kBranches, kSpots>;  // side, branch, cell
using Timing = Block<Station, 2, 4, kSpots>;           // side, quarter of the battle, cell
using Identity = Block<Timing, 2, 48, 4>;              // side, place in its army, quarter

// A unit, and the nearest demolition: it is the enemy's, turns that it would add to the unit's way,
// steps to it, it may well fail
using Severance = Block<Identity, 2, 5, 6, 2>;
// The nearest of the enemy's blinds: steps, quarters of them that hide a unit, branch
using Ambush = Block<Severance, 7, 4, kBranches>;
// The nearest ground on which it would set off an event: steps, whom that favours
using Tripwire = Block<Ambush, 4, 3>;
// It is hidden: its side's blinds, turns left
using Lurking = Block<Tripwire, 4, 5>;
// The situation, if results are graded or drawn: the score as it stands, turns left
using Prospect = Block<Lurking, 11, 5>;
// the most that a win is still worth to it, and to the enemy; on points, the least
using Grading = Block<Prospect, 5, 5>;
// The next event: turns until it, whom it favours, it changes the ground
using Omen = Block<Grading, 5, 3, 2>;
// For each side, enemy and then: events that it needs, its demolitions that are left, turns left
using Sapping = Block<Omen, 2, 3, 3, 5>;
// and if a win needs several objectives: those that it lacks, turns to spare of the last to be
// reached, those that the enemy is at
using Spread = Block<Sapping, 2, 4, kSpares, 3>;
// the time of all those marches, turns left
using Legwork = Block<Spread, 2, kTimes, 5>;
// A unit that has begun a step: quarters of it, it leads nowhere or towards its prize or exit or
// there
using Headway = Block<Legwork, 3, 3>;
using LastOfPieces = Headway;

constexpr bool is_of_one_battle(network::Row row) {
  return row >= Holding::kEnd && row < Identity::kEnd;
}

// An order, by the plan: aim, thirds of a turn gained or halves lost, askew after it, pressing
using Progress = Block<network::FirstRow, 6, 7, 4, 2>;
// any other order to a unit: aim, kind
using Conduct = Block<Progress, 6, 8>;
// Deploying or entering: branch, footing, height, beside a friend; and branch, steps to the enemy,
// turns of face from it; and ending, or placing a general
using Lodging = Block<Conduct, kBranches, 3, 2, 2>;
using Siting = Block<Lodging, kBranches, kTurns, 4>;
using Posting = Block<Siting, 2>;
// A general's ride: steps gained towards his army, he ends with a unit
using Joining = Block<Posting, 7, 2>;
// A demolition, or a reveal
using Common = Block<Joining, 2>;
using LastOfOrders = Common;

/// A game's layout, given its last blocks.
template <class Pieces, class Orders>
constexpr network::Layout layout_for(std::string_view rules) {
  return {rules,
          {LastOfPieces::kEnd, Pieces::kEnd - LastOfPieces::kEnd},
          {LastOfOrders::kEnd, Orders::kEnd - LastOfOrders::kEnd},
          Pieces::sizes};
}

}  // namespace vedette::mission::rows
