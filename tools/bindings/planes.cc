#include "tools/bindings/planes.h"

#include "gamestate/core/place.h"
#include "gamestate/grid/tiling.h"

namespace vedette::python {
namespace {

std::string own(Side side, const std::string& what) {
  return std::string(name_of(side)) + ' ' + what;
}

/// Tells `mark` of each number that is not 0: its plane, its cell and its value.
void survey_planes(const Battlefield& field, auto&& mark) {
  for (const Battlefield::Ground& cell : field.ground) {
    mark("terrain " + cell.like, cell.at, 1);
    mark("height", cell.at, cell.height);
    mark("road", cell.at, cell.road);
  }
  for (const Battlefield::Objective& objective : field.objectives) {
    for (const std::string& at : objective.places) {
      mark("objective", at, 1);
      mark("points", at, objective.points);
      if (objective.holder) mark(own(*objective.holder, "holds"), at, 1);
    }
  }
  for (const Battlefield::Zone& zone : field.zones) {
    for (const std::string& at : zone.places) mark(own(zone.side, zone.purpose), at, 1);
  }
  for (const Battlefield::Unit& unit : field.units) {
    mark(own(unit.side, "units"), unit.at, 1);
    mark("type " + unit.type, unit.at, 1);
    mark("facing " + unit.facing, unit.at, 1);
    mark("hits", unit.at, unit.hits);
    mark("strength", unit.at, unit.strength);
  }
  for (const Battlefield::General& general : field.generals)
    mark(own(general.side, "generals"), general.at, 1);
}

}  // namespace

std::vector<std::string> plane_names(const Battlefield& field) {
  std::vector<std::string> names;
  for (const char* const what : {"units", "generals", "holds", "exit", "deployment", "entry"}) {
    for (const Side side : kSides) names.push_back(own(side, what));
  }
  names.insert(names.end(), {"hits", "strength", "height", "road", "objective", "points"});
  for (const std::string_view way :
       facing_letters(field.tiling == "hexes" ? Tiling::hexes : Tiling::squares))
    names.push_back("facing " + std::string(way));
  std::set<std::string> kinds = field.passing_zones;
  for (const std::string& terrain : field.terrains) kinds.insert("terrain " + terrain);
  for (const auto* const units : {&field.units, &field.absent}) {
    for (const Battlefield::Unit& unit : *units) kinds.insert("type " + unit.type);
  }
  names.insert(names.end(), kinds.begin(), kinds.end());
  return names;
}

nb::ndarray<nb::numpy, float, nb::ndim<3>> planes_of(const Battlefield& field) {
  // So that its absence is an ImportError that names it.
  nb::module_::import_("numpy");
  const std::vector<std::string> names = plane_names(field);
  const std::size_t ranks = field.ranks;
  const std::size_t files = field.files;
  auto numbers = std::make_unique<std::vector<float>>(names.size() * ranks * files);
  survey_planes(field, [&](const std::string& name, const std::string& cell, int value) {
    const std::size_t plane = std::find(names.begin(), names.end(), name) - names.begin();
    const Square at = parse_square(cell).value();
    numbers->at((plane * ranks + at.rank) * files + at.file) = static_cast<float>(value);
  });
  float* const data = numbers->data();
  const nb::capsule owner(numbers.release(), [](void* held) noexcept {
    delete static_cast<std::vector<float>*>(held);
  });
  return {data, {names.size(), ranks, files}, owner};
}

}  // namespace vedette::python
