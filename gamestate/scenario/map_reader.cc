// A scenario's [map].
#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/scenario/map_rows.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

/// Sets that field of each cell to the place of its character among `symbols`.
void read_layer(const Entry& layer, std::string_view symbols, std::string_view legend,
                int Tile::*field, MapOf<Tile>& map) {
  int rank = map.ranks;
  for (const Entry::Line& row : rows_of(layer, symbols[0])) {
    --rank;
    for (int file = 0; file < map.files; ++file) {
      const char letter = absl::ascii_toupper(row.text[file]);
      std::size_t index = symbols.find(letter);
      // The rule sets differ over which of these stands for houses.
      if (index == std::string_view::npos && (letter == 'T' || letter == 'V'))
        index = symbols.find(letter == 'T' ? 'V' : 'T');
      if (index == std::string_view::npos) {
        throw Refusal(
            {row.number, absl::StrFormat("unknown %s \"%c\" on %s (valid: %s)", layer.key(),
                                         row.text[file], name_of(Square{file, rank}), legend)});
      }
      map[{file, rank}].*field = static_cast<int>(index);
    }
  }
}

MapOf<Tile> blank_map(const Entry& layer, char blank) {
  const std::vector<Entry::Line> rows = rows_of(layer, blank);
  const auto files = static_cast<int>(rows.front().text.size());
  const auto ranks = static_cast<int>(rows.size());
  if (std::min(files, ranks) < kMinBoardSide || std::max(files, ranks) > kMaxBoardSide) {
    layer.fail(absl::StrFormat("the map is %dx%d; a board is from 4x4 to 26x26", files, ranks));
  }
  return {files, ranks};
}

void read_terrain(const Entry& layer, Scenario& scenario) {
  std::string symbols;
  std::vector<std::string> legend;
  for (const TerrainType& terrain : scenario.terrains) {
    symbols += terrain.letter;
    legend.push_back(absl::StrFormat("%c %s", terrain.letter, terrain.name));
  }
  scenario.map = blank_map(layer, symbols[0]);
  read_layer(layer, symbols, absl::StrJoin(legend, ", "), &Tile::terrain, scenario.map);
}

void read_heights(const Entry& layer, MapOf<Tile>& map) {
  const MapOf<Tile> relief = blank_map(layer, '0');
  if (relief.files != map.files || relief.ranks != map.ranks) {
    layer.fail(absl::StrFormat("the heights are %dx%d, but the terrain is %dx%d", relief.files,
                               relief.ranks, map.files, map.ranks));
  }
  read_layer(layer, "0123", "0, 1, 2, 3", &Tile::height, map);
}

/// S33: from cell to neighbouring cell, each as near as it can be to the line between the ends.
Area course_of(Patch run, Tiling tiling) {
  if (run.from.file == run.to.file || run.from.rank == run.to.rank) return run.cells();
  if (run.to.file < run.from.file) std::swap(run.from, run.to);
  const auto straying = [&](Square at) {
    const int north = northing(tiling, run.from);
    return magnitude((at.file - run.from.file) * (northing(tiling, run.to) - north) -
                     (run.to.file - run.from.file) * (northing(tiling, at) - north));
  };
  Area cells{run.from};
  while (cells.back() != run.to) {
    Area onward;
    for (int facing = 0; facing < facings_of(tiling); ++facing)
      onward.push_back(neighbour(tiling, cells.back(), facing));
    cells.push_back(*std::ranges::min_element(onward, {}, [&](Square at) {
      return std::pair(steps_between(tiling, at, run.to), straying(at));
    }));
  }
  return cells;
}

/// Cells, and runs such as "c2-e6".
void read_roads(const Entry& roads, Scenario& scenario) {
  for (const Patch& run : read_patches(roads, scenario)) {
    for (const Square at : course_of(run, scenario.tiling())) {
      if (scenario.terrain_at(at).footing == Footing::impassable)
        require_footing(at, roads, scenario);
      scenario.map[at].road = true;
    }
  }
}

}  // namespace

void amend_objective(const Scenario& scenario, Objective& objective, const Entry& keys) {
  using Holder = Objective::Holder;
  Entry none;
  sort_keys(keys,
            {"at", "points", "owner", "held_by", "held", "until", "only_for", "name", "control"},
            {}, none, objective.source);
  if (const Entry* at = keys.find("at")) objective.area = read_area(*at, scenario);
  objective.name = keys.text("name", objective.name);
  if (const Entry* rule = keys.find("control"))
    objective.control = static_cast<Control>(rule->choice(kControlNames));
  objective.points = keys.integer("points", 0, kMaxAward, objective.points);
  if (const Entry* until = keys.find("until")) objective.until = until->integer(1, kMaxTurns);
  if (const Entry* side = keys.find("only_for")) objective.only_for = read_side_or_nobody(*side);
  if (const Entry* side = keys.find("owner")) objective.owner = read_side_or_nobody(*side);
  if (keys.flag("held")) objective.holder = Holder::occupant;
  if (const Entry* holder = keys.find("held_by")) {
    const std::optional<Side> side = read_side_or_nobody(*holder);
    objective.holder = side ? static_cast<Holder>(*side) : Holder::nobody;
  }
}

void amend_map(Scenario& scenario, const Entry& keys) {
  sort_keys(keys, kMapKeys, scenario.vocabulary->map_keys, scenario.own_map_keys,
            scenario.map_source);
  if (scenario.map.ground.empty()) {
    read_terrain(keys.at("terrain"), scenario);
  } else if (keys.find("terrain") != nullptr) {
    keys.fail("the map cannot be replaced");
  }
  if (const Entry* heights = keys.find("height")) read_heights(*heights, scenario.map);
  if (const Entry* roads = keys.find("roads")) read_roads(*roads, scenario);
  if (const Entry* list = keys.find("demolitions")) read_demolitions(scenario, *list);
  const Entry* objectives = keys.find("objectives");
  if (objectives == nullptr) return;
  for (const Entry& entry : objectives->one_or_more()) {
    if (scenario.objectives.size() == kMaxObjectives) entry.fail("a map has at most 16 objectives");
    amend_objective(scenario, scenario.objectives.emplace_back(), entry);
    entry.at("at");
  }
}

}  // namespace vedette
