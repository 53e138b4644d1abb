// Scenario files for the measured games: reading, writing, and the keys that they share.
#pragma once

#include "gamestate/measured/game.h"
#include "gamestate/scenario/document.h"

namespace vedette::measured {

Scenario read_scenario(const Entry& file, const Vocabulary& vocabulary);
/// Requires the game of that file's scenario.
State read_state(const Entry& file, const Game& game, std::vector<std::string>& warnings);
/// A file that reads back as this very state.
std::string write_position(View view);

// Each list is in the order of its enum.
inline constexpr std::array<std::string_view, 24> kMarkKeys{
    "ordered",   "moved",        "faced",       "fired",     "has_fired", "charging",
    "fought",    "beaten",       "unready",     "east",      "galloped",  "disordered",
    "stopped",   "hit_in_flank", "hit_in_rear", "victor",    "pursuing",  "standard_lost",
    "abandoned", "fled",         "must_deploy", "compelled", "reforming", "declared"};
static_assert(kMarkKeys.size() == static_cast<std::size_t>(Mark::declared) + 1);

inline constexpr std::array<std::string_view, 8> kFactKeys{
    "east_first",      "small_arms",     "long_range",     "countercharged",
    "forfeit_refused", "attacker_leads", "defender_leads", "attackers_won"};

inline constexpr std::array<std::string_view, 20> kStepNames{
    "orders",        "choice-of-half", "victors-option", "fire",           "follow-up",
    "countercharge", "forfeit",        "attacker-leads", "defender-leads", "interval",
    "initiative",    "recovery",       "face-roll",      "range-roll",     "fire-roll",
    "charge-roll",   "melee-roll",     "loss-roll",      "melees",         "over"};
static_assert(kStepNames.size() == static_cast<std::size_t>(Step::over) + 1);

inline constexpr std::array<std::string_view, 3> kStatusNames{"steady", "retiring", "routed"};

struct CountKey {
  std::string_view key;
  std::uint8_t Unit::*count;
  int most;
};

/// A unit's numbers, but for its hits.
inline constexpr std::array<CountKey, 5> kCountKeys{{{"guns_lost", &Unit::guns_lost, 2},
                                                     {"carry", &Unit::carry, 7},
                                                     {"gallops", &Unit::gallops, 2},
                                                     {"run", &Unit::run, 6},
                                                     {"volley", &Unit::volley, 4}}};

}  // namespace vedette::measured
