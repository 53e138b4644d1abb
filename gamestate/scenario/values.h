// The kinds of value that a scenario's keys take, for the reader and for each rule set's own keys.
#pragma once

#include "gamestate/scenario/patches.h"
#include "gamestate/scenario/scenario.h"

namespace vedette {

/// The cells and rectangles under one key. That is more than the largest map has cells.
inline constexpr std::size_t kMostPatches = 1000;

/// Cells and rectangles of the map, in one text or in a list.
std::vector<Patch> read_patches(const Entry& entry, const Scenario& scenario);
/// Any cell of the map.
Square read_place(const Entry& entry, const Scenario& scenario);
/// Blames the entry unless a unit can stand on that cell, or could after some event.
Square require_footing(Square at, const Entry& entry, const Scenario& scenario);
/// One on which a unit can stand.
Square read_stand(const Entry& entry, const Scenario& scenario);
/// "c2", or the passable cells between two corners, "a1-h2"; or a list of either.
Area read_area(const Entry& entry, const Scenario& scenario);
/// The same, whatever their ground.
Area read_any_cells(const Entry& entry, const Scenario& scenario);
/// A terrain's, in capitals, which none of the `others` has.
char read_letter(const Entry& entry, absl::Span<const TerrainType> others);

/// Its place among the scenario's terrains.
int read_terrain_name(const Entry& entry, const Scenario& scenario);
/// A town and a village are one thing, under whichever name the rule set has it.
std::optional<int> find_kind(std::string_view word, Names known);
/// Of a win: above 0.5, and up to 1.
double read_worth(const Entry& table);
/// Faces of a d6: 5, "1-3", "4+" or a list of those.
Scores read_scores(const Entry& entry);
int read_facing(const Entry& entry, Tiling tiling);
/// "blue", "red", or for neither "nobody" or "none".
std::optional<Side> read_side_or_nobody(const Entry& entry);

/// Changes those that the table has.
void read_figures(const Entry& table, const std::vector<Key>& keys, Figures& figures);
void write_figures(const std::vector<Key>& keys, const Figures& figures, Entry& table);

template <class Named>
NameList names_of(const std::vector<Named>& things) {
  NameList names;
  names.reserve(things.size());
  for (const Named& thing : things) names.emplace_back(thing.name);
  return names;
}

/// Fails on a key that is neither the language's nor the rule set's, and adds the latter to `own`.
void sort_keys(const Entry& table, Names language, const NameList& rule_set, Entry& own,
               Source& source);

}  // namespace vedette
