#include "libai/openings/layout.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <set>

#include "gamestate/battle/look_ahead.h"
#include "gamestate/battle/places.h"

namespace vedette {
namespace {

/// The table as it is, or east for west.
class Viewpoint {
 public:
  Viewpoint(const Chart& chart, bool mirrored) : chart_(chart), mirrored_(mirrored) {}

  /// Its parts come in no particular order.
  std::multiset<std::string> map(const Scene& scene) const {
    std::multiset<std::string> parts;
    for (int i = 0; i < std::ssize(chart_.ground); ++i) {
      const Chart::Ground& ground = chart_.ground[i];
      parts.insert(absl::StrFormat("%s %s %d %d", name({i % chart_.files, i / chart_.files}),
                                   ground.terrain, ground.height, ground.road));
    }
    for (std::size_t i = 0; i < chart_.objectives.size(); ++i) {
      const Chart::Objective& objective = chart_.objectives[i];
      for (const Square place : objective.places) {
        parts.insert(absl::StrFormat("%s %d %s %s", name(place), objective.points, objective.name,
                                     scene.holders[i] ? name_of(*scene.holders[i]) : ""));
      }
    }
    for (const Chart::Zone& zone : chart_.zones) {
      for (const Square place : zone.places) {
        parts.insert(absl::StrFormat("%s %s %s", name(place), name_of(zone.side), zone.purpose));
      }
    }
    return parts;
  }

  std::string troops(const Scene& scene, const std::vector<Gesture>& attacks) const {
    std::multiset<std::string> parts;
    for (std::size_t i = 0; i < scene.units.size(); ++i) parts.insert(unit(i, scene.units[i]));
    for (const Scene::General& general : scene.generals) {
      parts.insert(absl::StrFormat("G %s %s", name_of(general.side), name(general.at)));
    }
    for (const Gesture& attack : attacks) parts.insert(name(*attack.from) + name(*attack.to));
    return absl::StrJoin(parts, ";");
  }

 private:
  std::string name(Square place) const {
    return name_of(Square{mirrored_ ? chart_.files - 1 - place.file : place.file, place.rank});
  }

  std::string unit(std::size_t index, const Scene::Unit& standing) const {
    const Chart::Unit& unit = chart_.units[index];
    // A scene does not say when a reserve is due, so no two of those are alike.
    if (!is_present(standing)) {
      return absl::StrFormat("%d %d %s", index, standing.whereabouts, name(standing.at));
    }
    std::set<std::string> markers(standing.markers.begin(), standing.markers.end());
    markers.erase("ordered");
    const int ways = facings_of(chart_);
    return absl::StrFormat("%s %s %s %d %s %d %d %s %s", name_of(unit.side), unit.type,
                           unit.quality, unit.strength, name(standing.at),
                           mirrored_ ? (ways - standing.facing) % ways : standing.facing,
                           standing.hits, standing.formation, absl::StrJoin(markers, ","));
  }

  const Chart& chart_;
  bool mirrored_;
};

}  // namespace

std::string outcome_key(const Battle& position, const std::vector<Action>& orders) {
  // The last order is `end`, after which the rules may clear markers away.
  std::vector<Gesture> attacks;
  const std::unique_ptr<Battle> battle = position.clone();
  for (const Action order : orders) {
    const Gesture gesture = battle->gesture(order);
    if (gesture.kind == Gesture::Kind::pass) break;
    if (gesture.kind == Gesture::Kind::attack && gesture.to) attacks.push_back(gesture);
    battle->apply(order);
  }
  const Chart& chart = position.chart();
  const Scene scene = battle->scene();
  const Viewpoint plain(chart, false);
  const Viewpoint mirror(chart, true);
  // With an even number of columns, a mirror would put high hexes where low ones are.
  const bool reflects = (chart.tiling == Tiling::squares || chart.files % 2 == 1) &&
                        plain.map(position.scene()) == mirror.map(position.scene());
  return std::min(plain.troops(scene, attacks), (reflects ? mirror : plain).troops(scene, attacks));
}

int units_apart(const Chart& chart, const Scene& a, const Scene& b) {
  int apart = 0;
  for (std::size_t i = 0; i < a.units.size(); ++i) {
    if (!is_present(a.units[i])) continue;
    const std::optional<int> other = unit_on(b, a.units[i].at);
    const auto kind = [&](int unit) {
      return std::tie(chart.units[unit].type, chart.units[unit].quality);
    };
    apart += other && kind(*other) == kind(i) ? 0 : 1;
  }
  return apart;
}

Outlook::Outlook(const Chart& chart, const Scene& scene, Side side)
    : files_(chart.files), ranks_(chart.ranks), facings_(facings_of(chart)) {
  BySide<double> count;
  for (const Chart::Unit& unit : chart.units) ++count[unit.side];
  double east = 0;
  double north = 0;
  for (std::size_t i = 0; i < scene.units.size(); ++i) {
    const Side owner = chart.units[i].side;
    const double weight = (owner == side ? -1 : 1) / count[owner];
    east += weight * scene.units[i].at.file;
    north += weight * scene.units[i].at.rank;
  }
  ahead_ = std::abs(north) >= std::abs(east) ? Square{0, north < 0 ? -1 : 1}
                                             : Square{east < 0 ? -1 : 1, 0};
}

Wing Outlook::wing_of(Square place) const {
  constexpr double kHalfOfTheCentre = 0.15;
  const double right = ahead_.rank * ((place.file + 0.5) / files_ - 0.5) -
                       ahead_.file * ((place.rank + 0.5) / ranks_ - 0.5);
  if (std::abs(right) < kHalfOfTheCentre) return Wing::centre;
  return right > 0 ? Wing::right : Wing::left;
}

int Outlook::advance(Square from, Square to) const {
  return (to.file - from.file) * ahead_.file + (to.rank - from.rank) * ahead_.rank;
}

bool Outlook::is_to_the_rear(int facing) const {
  // By the clock, on which the facings of squares and of hexes are all whole hours.
  const int enemy = ahead_.file == 0 ? 3 - 3 * ahead_.rank : 6 - 3 * ahead_.file;
  const int hours = (12 * facing / facings_ - enemy + 12) % 12;
  return hours > 3 && hours < 9;
}

}  // namespace vedette
