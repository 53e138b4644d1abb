#include "libai/battles/theatre.h"

#include "gamestate/scenario/values.h"

namespace vedette {

Theatre::Theatre(Scenario& scenario, Random& random)
    : attacker(random.pick(kSides)),
      defender(enemy_of(attacker)),
      width(random.between(7, 14)),
      depth(random.between(8, 16)),
      scenario_(scenario),
      random_(random),
      quarter_(random.chance(0.6) ? 2 * static_cast<int>(attacker) : random.below(4)) {
  if (random.chance(0.15)) width = depth = 8;
  if (random.chance(0.03)) width = random.between(15, 20);
  scenario.map = quarter_ % 2 == 0 ? MapOf<Tile>(width, depth) : MapOf<Tile>(depth, width);
}

Square Theatre::at(int across, int deep) const {
  across = std::clamp(across, 0, width - 1);
  deep = std::clamp(quarter_ < 2 ? deep : depth - 1 - deep, 0, depth - 1);
  return quarter_ % 2 == 0 ? Square{across, deep} : Square{deep, across};
}

Area Theatre::block(int first_across, int last_across, int first_deep, int last_deep) const {
  const auto [west, east] =
      std::minmax({at(first_across, first_deep).file, at(last_across, last_deep).file});
  const auto [south, north] =
      std::minmax({at(first_across, first_deep).rank, at(last_across, last_deep).rank});
  Area area;
  for (int rank = south; rank <= north; ++rank) {
    for (int file = west; file <= east; ++file) {
      if (scenario_.is_passable({file, rank})) area.push_back({file, rank});
    }
  }
  return area;
}

int Theatre::facing_for(Side side) const {
  const int quarter = (quarter_ + (side == attacker ? 0 : 2)) % 4;
  if (scenario_.tiling() == Tiling::squares) return quarter;
  return std::array{0, 1, 3, 4}[quarter] + (quarter % 2 == 1 ? random_.below(2) : 0);
}

int Theatre::bar(int deep) const {
  const NameList names = names_of(scenario_.terrains);
  const int river = *find_name("river", names);
  const int barrier = random_.chance(0.4) ? find_name("impassable", names).value_or(river) : river;
  for (int across = 0; across < width; ++across) scenario_.map[at(across, deep)] = {barrier};
  return barrier;
}

Area Theatre::bar_with_crossings(int deep, int ways) const {
  const NameList names = names_of(scenario_.terrains);
  const int river = *find_name("river", names);
  const int barrier = bar(deep);
  Area crossings;
  for (; ways > 0; --ways) {
    const int across = random_.below(width);
    for (const int bank : {deep - 1, deep + 1}) scenario_.map[at(across, bank)] = {};
    const bool spanned = scenario_.terrains[barrier].footing < Footing::deep;
    const int gap = barrier == river ? find_name("bridge", names).value_or(0) : 0;
    scenario_.map[at(across, deep)] = {.terrain = spanned ? barrier : gap,
                                       .road = barrier == river};
    crossings.push_back(at(across, deep));
  }
  return crossings;
}

}  // namespace vedette
