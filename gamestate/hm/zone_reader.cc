#include "gamestate/hm/zone_reader.h"

#include <absl/strings/str_format.h>

#include <algorithm>

#include "gamestate/hm/entries.h"

namespace vedette::hm {
namespace {

/// "c2", or the passable squares of a rectangle between two corners, "a1-h2".
std::vector<Square> read_patch(const Entry& entry, const Map& map) {
  const std::string text = canonical(entry.text());
  const std::size_t dash = text.find('-');
  if (dash == std::string::npos) return {read_square(entry, map)};
  const std::optional<Square> a = parse_square(text.substr(0, dash));
  const std::optional<Square> b = parse_square(text.substr(dash + 1));
  if (!a || !b || !map.contains(*a) || !map.contains(*b)) {
    entry.fail(absl::StrFormat(R"(%s is no rectangle of this map, which is "a1-%s")",
                               in_quotes(entry.text()),
                               name_of(Square{map.files - 1, map.ranks - 1})));
  }
  std::vector<Square> squares;
  for (int rank = std::min(a->rank, b->rank); rank <= std::max(a->rank, b->rank); ++rank) {
    for (int file = std::min(a->file, b->file); file <= std::max(a->file, b->file); ++file) {
      if (map[{file, rank}].terrain != Terrain::impassable) squares.push_back({file, rank});
    }
  }
  if (squares.empty()) entry.fail("all of " + text + " is impassable");
  return squares;
}

/// One patch, or a list of them. Rank by rank from a1, with no square twice.
std::vector<Square> read_zone(const Entry& army, std::string_view key, const Map& map) {
  const std::optional<Entry> zone = army.find(key);
  if (!zone) return {};
  std::vector<Square> squares;
  for (const Entry& patch : zone->kind() == Entry::Kind::text ? std::vector{*zone} : zone->list()) {
    for (const Square at : read_patch(patch, map)) {
      if (std::find(squares.begin(), squares.end(), at) == squares.end()) squares.push_back(at);
    }
  }
  std::sort(squares.begin(), squares.end(), [](Square a, Square b) {
    return std::pair(a.rank, a.file) < std::pair(b.rank, b.file);
  });
  return squares;
}

/// The drill-book order of battle: infantry in the centre of the front with guns beside it, light
/// troops on the flanks, cavalry behind the wings and wagons at the back.
class DrillBook {
 public:
  /// The arms that are most particular choose first.
  static constexpr std::array kPrecedence{Arm::artillery, Arm::line_infantry, Arm::light_infantry,
                                          Arm::cavalry, Arm::wagons};

  DrillBook(const Map& map, const std::vector<Square>& zone, Side side)
      : map_(map), front_(side == Side::blue ? zone.back().rank : zone.front().rank) {
    for (const Square at : zone) {
      west_ = std::min(west_, at.file);
      east_ = std::max(east_, at.file);
    }
  }

  /// The lower, the better.
  int awkwardness(Arm arm, Square at) const {
    const int depth = magnitude(at.rank - front_);
    // In half squares from the centre.
    const int wing = magnitude(2 * at.file - west_ - east_);
    const Terrain going = map_[at].going();
    const bool bad = going == Terrain::river || (going == Terrain::woods && arm >= Arm::cavalry);
    const int ground = bad ? 12 : 0;
    switch (arm) {
      case Arm::artillery: return ground + 20 * depth + magnitude(wing - 5);
      case Arm::line_infantry: return ground + 5 * depth + wing;
      case Arm::light_infantry: return ground + 5 * depth - wing;
      case Arm::cavalry: return ground + 2 * magnitude(depth - 1) - wing;
      case Arm::wagons: break;
    }
    return ground - 20 * depth + wing;
  }

 private:
  const Map& map_;
  int front_;
  int west_ = kMaxBoardSide;
  int east_ = 0;
};

}  // namespace

std::vector<Square> read_exits(const Entry& army, const Map& map) {
  std::vector<Square> exits = read_zone(army, "exits", map);
  for (const Square at : exits) {
    if (at.file > 0 && at.file < map.files - 1 && at.rank > 0 && at.rank < map.ranks - 1) {
      army.at("exits").fail(name_of(at) +
                            " is not on the edge of the map, as an exit must be (H51)");
    }
  }
  return exits;
}

std::vector<Square> read_deployment(const Entry& army, const Map& map) {
  std::vector<Square> zone = read_zone(army, "deployment", map);
  if (zone.size() > kMaxZoneSquares) {
    army.at("deployment").fail(absl::StrFormat("a zone has at most %d squares", kMaxZoneSquares));
  }
  return zone;
}

void draw_up(const std::vector<Entry>& entries, const Scenario& scenario, Side side, Army& army) {
  if (army.deployment.empty()) return;
  std::vector<Square> vacant = army.deployment;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].find("at") && army.units[i].arrives == 1) std::erase(vacant, army.units[i].at);
  }
  const DrillBook book(scenario.map, army.deployment, side);
  for (const Arm arm : DrillBook::kPrecedence) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      Regiment& regiment = army.units[i];
      if (scenario.types[regiment.type].figures.arm != arm) continue;
      if (entries[i].find("at") || is_gone(entries[i])) continue;
      if (vacant.empty()) entries[i].fail("the deployment zone has no square left for this unit");
      regiment.at = *std::min_element(vacant.begin(), vacant.end(), [&](Square a, Square b) {
        return book.awkwardness(arm, a) < book.awkwardness(arm, b);
      });
      std::erase(vacant, regiment.at);
    }
  }
}

}  // namespace vedette::hm
