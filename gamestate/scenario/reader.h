// The one reader of scenario files. It also makes corrections, since each is a few
// keys read over a scenario that is already there. Whatever is wrong throws a `Refusal`.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

inline constexpr std::array<std::string_view, 5> kMapKeys{"terrain", "height", "roads",
                                                          "objectives", "demolitions"};
inline constexpr std::array<std::string_view, 17> kArmyKeys{
    "name",    "briefing",  "generals",     "units",       "break_point",  "when_broken",
    "wins_if", "exits",     "deployment",   "most_orders", "extra_points", "arrivals_a_turn",
    "lost",    "exhausted", "orders_given", "blinds",      "turned_up"};

inline constexpr std::string_view kDestroyedIsACount =
    R"("destroyed" takes a whole number of units, without quotes, or their names; )"
    R"(to win by destroying a share of them, give the enemy a "break_point")";

/// A saved game is a scenario file with one more table, of this name, at its end. Its `kind`, at
/// the top, tells a save that has lost that table from a position.
inline constexpr std::string_view kSavedGameTable = "saved_game";
inline constexpr std::string_view kSaveKind = "vedette-save";

/// The one value of `endings`, which only a migration sets.
inline constexpr std::string_view kOtherEndings = "0.2";

Scenario read_scenario(const Entry& file, const Vocabulary& vocabulary);

/// Only its types and terrains, as far as those can be read.
Scenario read_kinds(const Entry& file, const Vocabulary& vocabulary);

/// Those of `[options]` that take a word or a number.
std::vector<Key> option_keys(const Vocabulary& vocabulary);

// Each adds to those that the scenario has.
void read_demolitions(Scenario& scenario, const Entry& list);
void read_events(Scenario& scenario, const Entry& list);
/// An event's `if`.
Condition read_trigger(const Scenario& scenario, const Entry& keys);

// Each changes only what `keys` has.
void amend(Scenario& scenario, const Entry& keys);
void amend_map(Scenario& scenario, const Entry& keys);
void amend_objective(const Scenario& scenario, Objective& objective, const Entry& keys);
void amend_condition(Condition& condition, const Entry& keys);
void amend_army(Scenario& scenario, Side side, const Entry& keys);
void amend_unit(const Scenario& scenario, Regiment& regiment, const Entry& keys);
void amend_general(const Scenario& scenario, Piece& general, const Entry& keys);

}  // namespace vedette
