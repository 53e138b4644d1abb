#include "gamestate/scenario/map_file.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace vedette {
namespace {

using Map = MapOf<PlainGround>;

/// Sets that field of each cell to the place of its character among `symbols`.
void read_layer(const Entry& layer, std::string_view symbols, std::string_view legend,
                int PlainGround::*field, Map& map) {
  int rank = map.ranks;
  for (const Entry::Row& row : layer.rows()) {
    --rank;
    for (int file = 0; file < map.files; ++file) {
      const std::size_t index = symbols.find(absl::ascii_toupper(row.cells[file]));
      if (index == std::string_view::npos) {
        layer.fail_at(row.line,
                      absl::StrFormat("unknown %s \"%c\" on %s (valid: %s)", layer.key(),
                                      row.cells[file], name_of(Square{file, rank}), legend));
      }
      map[{file, rank}].*field = static_cast<int>(index);
    }
  }
}

Map blank_map(const Entry& layer) {
  const std::vector<Entry::Row> rows = layer.rows();
  const auto files = static_cast<int>(rows.front().cells.size());
  const auto ranks = static_cast<int>(rows.size());
  if (std::min(files, ranks) < kMinBoardSide || std::max(files, ranks) > kMaxBoardSide) {
    layer.fail(absl::StrFormat("the map is %dx%d; a board is from 4x4 to 26x26", files, ranks));
  }
  return {files, ranks, std::vector<PlainGround>(rows.size() * files)};
}

std::string layer_key(std::string_view key, const Map& map, auto&& symbol_of) {
  std::string text = absl::StrFormat("%s = \"\"\"\n", key);
  for (int rank = map.ranks - 1; rank >= 0; --rank) {
    for (int file = 0; file < map.files; ++file) {
      text += symbol_of(map[{file, rank}]);
      text += file + 1 < map.files ? ' ' : '\n';
    }
  }
  return text + R"(""")";
}

}  // namespace

Map read_plain_map(const Entry& table, Terrains terrains) {
  std::string symbols;
  toml_text::Parts legend;
  for (const auto& [symbol, name] : terrains) {
    symbols += symbol;
    legend.push_back(absl::StrFormat("%c %s", symbol, name));
  }
  const Entry terrain = table.at("terrain");
  Map map = blank_map(terrain);
  read_layer(terrain, symbols, absl::StrJoin(legend, ", "), &PlainGround::terrain, map);
  if (const auto height = table.find("height")) {
    const Map relief = blank_map(*height);
    if (relief.files != map.files || relief.ranks != map.ranks) {
      height->fail(absl::StrFormat("the heights are %dx%d, but the terrain is %dx%d", relief.files,
                                   relief.ranks, map.files, map.ranks));
    }
    read_layer(*height, "0123", "0, 1, 2, 3", &PlainGround::height, map);
  }
  for (const Entry& road : table.list("roads")) {
    PlainGround& ground = map[read_place(road, map.files, map.ranks)];
    if (terrains[ground.terrain].name == "impassable") road.fail(road.text() + " is impassable");
    ground.road = true;
  }
  return map;
}

toml_text::Parts plain_map_keys(const Map& map, Terrains terrains) {
  toml_text::Parts keys{layer_key(
      "terrain", map, [&](const PlainGround& ground) { return terrains[ground.terrain].symbol; })};
  toml_text::Parts roads;
  bool hilly = false;
  for (int i = 0; i < map.files * map.ranks; ++i) {
    hilly = hilly || map.ground[i].height > 0;
    if (map.ground[i].road) roads.push_back(toml_string(name_of(map.square(i))));
  }
  if (hilly) {
    keys.push_back(
        layer_key("height", map, [](const PlainGround& ground) { return "0123"[ground.height]; }));
  }
  if (!roads.empty()) keys.push_back(toml_text::list_key("roads", roads));
  return keys;
}

Square read_place(const Entry& entry, int files, int ranks) {
  const std::string text = entry.text();
  const std::optional<Square> at = parse_square(text);
  if (!at || at->file >= files || at->rank >= ranks) {
    entry.fail(absl::StrFormat("%s is not on this map, which runs from a1 to %s", in_quotes(text),
                               name_of(Square{files - 1, ranks - 1})));
  }
  return *at;
}

}  // namespace vedette
