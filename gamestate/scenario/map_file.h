// The `terrain`, `height` and `roads` of a scenario's [map], under any rules.
#pragma once

#include "gamestate/core/scene.h"
#include "gamestate/grid/map.h"
#include "gamestate/scenario/toml_text.h"

namespace vedette {

/// A rule set's terrains, in the order of its enum.
using Terrains = absl::Span<const Palette::Terrain>;

/// Ground whose terrain is only a place in that list.
struct PlainGround {
  int terrain = 0;
  int height = 0;
  bool road = false;
};

// What `read_map` and `map_keys` do, compiled once for all the rule sets.
MapOf<PlainGround> read_plain_map(const Entry& table, Terrains terrains);
toml_text::Parts plain_map_keys(const MapOf<PlainGround>& map, Terrains terrains);

/// Fails unless the entry names a square or hex of a map of that size.
Square read_place(const Entry& entry, int files, int ranks);

template <class To, class From>
MapOf<To> convert_map(const MapOf<From>& map) {
  MapOf<To> converted{map.files, map.ranks};
  for (const From& ground : map.ground) {
    To& same = converted.ground.emplace_back();
    same.terrain = static_cast<decltype(same.terrain)>(ground.terrain);
    same.height = ground.height;
    same.road = ground.road;
  }
  return converted;
}

/// `table` is the file's [map]. Its other keys are for the caller to read, and to allow.
template <class Ground>
MapOf<Ground> read_map(const Entry& table, Terrains terrains) {
  return convert_map<Ground>(read_plain_map(table, terrains));
}

/// The keys that read back as this map. `height` and `roads` are left out if it has none.
template <class Ground>
toml_text::Parts map_keys(const MapOf<Ground>& map, Terrains terrains) {
  return plain_map_keys(convert_map<PlainGround>(map), terrains);
}

/// A chart that has only its ground so far.
template <class Ground>
Chart chart_of(const MapOf<Ground>& map, Terrains terrains, Tiling tiling, int turns) {
  Chart chart{tiling, map.files, map.ranks, turns};
  for (const Ground& ground : map.ground) {
    chart.ground.push_back(
        {terrains[static_cast<int>(ground.terrain)].name, ground.height, ground.road});
  }
  chart.palette = {{terrains.begin(), terrains.end()}, kMaxHeight};
  return chart;
}

}  // namespace vedette
