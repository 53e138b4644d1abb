#include "gamestate/scenario/drill_book.h"

namespace vedette {
namespace {

/// Foot in the centre of the front with guns beside it, light troops on the flanks, horse behind
/// the wings and wagons at the back.
class DrillBook {
 public:
  /// Those that are most particular choose first.
  static constexpr std::array kPrecedence{Branch::guns, Branch::foot, Branch::light_foot,
                                          Branch::horse, Branch::wagons};

  DrillBook(const Scenario& scenario, const Area& zone, Side side)
      : scenario_(scenario), front_(side == Side::blue ? zone.back().rank : zone.front().rank) {
    for (const Square at : zone) {
      west_ = std::min(west_, at.file);
      east_ = std::max(east_, at.file);
    }
  }

  /// The lower, the better.
  int awkwardness(Branch branch, Square at) const {
    const int depth = magnitude(at.rank - front_);
    // In half cells from the centre.
    const int wing = magnitude(2 * at.file - west_ - east_);
    const Footing footing = scenario_.terrain_at(at).footing;
    const bool bad = (footing == Footing::wet && !scenario_.map[at].road) ||
                     (footing == Footing::wooded && branch >= Branch::horse);
    const int ground = bad ? 12 : 0;
    switch (branch) {
      case Branch::guns: return ground + 20 * depth + magnitude(wing - 5);
      case Branch::foot: return ground + 5 * depth + wing;
      case Branch::light_foot: return ground + 5 * depth - wing;
      case Branch::horse: return ground + 2 * magnitude(depth - 1) - wing;
      case Branch::wagons: break;
    }
    return ground - 20 * depth + wing;
  }

 private:
  const Scenario& scenario_;
  int front_;
  int west_ = kMaxBoardSide;
  int east_ = 0;
};

/// Units that are never present together may share a cell.
Area room_for(const Scenario& scenario, const Army& army, const Regiment& unit) {
  Area vacant = army.deployment;
  std::erase_if(vacant, [&](Square at) { return scenario.is_closed(unit.type, at); });
  for (const Regiment& other : army.units) {
    if (other.at && other.opens_the_battle() && (other.present_on & unit.present_on) != 0)
      std::erase(vacant, *other.at);
  }
  return vacant;
}

/// With the steadiest units in the zone, one to each as far as they go.
void post_generals(const Scenario& scenario, Army& army) {
  std::vector<std::pair<int, Square>> posts;
  for (const Regiment& unit : army.units) {
    if (scenario.whereabouts(unit) != Whereabouts::on_field && !unit.opens_the_battle()) continue;
    if (is_in(army.deployment, *unit.at)) {
      posts.emplace_back(unit.may_be_absent() ? 0 : scenario.profile(unit).strength - unit.hits,
                         *unit.at);
    }
  }
  std::stable_sort(posts.begin(), posts.end(), [](auto a, auto b) { return a.first > b.first; });
  std::size_t next = 0;
  for (Piece& general : army.generals) {
    if (general.at || general.gone || !general.enters.empty()) continue;
    if (posts.empty())
      general.source.fail("no unit starts in the zone, so give each general a cell");
    general.at = posts[next++ % posts.size()].second;
  }
}

}  // namespace

void draw_up(Scenario& scenario, Side side) {
  Army& army = scenario.armies[side];
  if (army.deployment.empty()) return;
  const DrillBook book(scenario, army.deployment, side);
  for (const Branch branch : DrillBook::kPrecedence) {
    for (Regiment& unit : army.units) {
      if (unit.at || unit.gone || unit.hidden || !unit.enters.empty() ||
          scenario.types[unit.type].branch != branch)
        continue;
      const Area vacant = room_for(scenario, army, unit);
      if (vacant.empty()) unit.source.fail("the deployment zone has no room left for this unit");
      unit.at = *std::min_element(vacant.begin(), vacant.end(), [&](Square a, Square b) {
        return book.awkwardness(branch, a) < book.awkwardness(branch, b);
      });
    }
  }
  post_generals(scenario, army);
}

}  // namespace vedette
