// The words of an H&M scenario file that both its reader and its writer need.
#pragma once

#include "gamestate/hm/state.h"

namespace vedette::hm {

struct MarkKey {
  std::string_view key;
  Mark mark;
};

inline constexpr std::array<MarkKey, 8> kMarkKeys{{
    {"square", Mark::square},
    {"fired", Mark::fired},
    {"ordered", Mark::ordered},
    {"smoke", Mark::smoke},
    {"entered_woods", Mark::entered_woods},
    {"fought", Mark::fought},
    {"exploited", Mark::exploited},
    {"defensive_fire", Mark::defensive_fire},
}};

inline constexpr std::array<std::string_view, 10> kPhaseNames{
    "deployment", "arrivals", "roll-off", "artillery",    "initiative",
    "activation", "orders",   "fire",     "close-combat", "over"};
/// The step with which each of those phases starts.
inline constexpr std::array kPhaseSteps{
    Step::deployment, Step::arrival_roll, Step::roll_off, Step::artillery, Step::initiative,
    Step::activation, Step::orders,       Step::fire,     Step::reaction,  Step::over};

/// The steps from `Step::reaction` on.
inline constexpr std::array<std::string_view, 8> kCombatStepNames{
    "reaction",      "choose-combat",    "allot-dice",       "defender-roll",
    "attacker-roll", "defender-retreat", "attacker-retreat", "exploit"};

/// The sides, and then neither.
inline constexpr std::array<std::string_view, 3> kHolderNames{"blue", "red", "nobody"};
inline constexpr int kNobody = 2;

/// Whether a combat's table has `dice` and `hits_on_defender` at this step.
constexpr bool has_combat_dice(Step step) {
  return step >= Step::defender_roll && step <= Step::attacker_retreat;
}

}  // namespace vedette::hm
