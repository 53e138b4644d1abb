#include "libai/battlefield.h"

#include "gamestate/battle/battle.h"
#include "gamestate/battle/places.h"
#include "gamestate/core/text.h"

namespace vedette {
namespace {

std::vector<std::string> cell_names(const Area& area) {
  std::vector<std::string> names;
  names.reserve(area.size());
  for (const Square place : area) names.push_back(name_of(place));
  return names;
}

Battlefield::Unit unit_in(const Chart& chart, const Scene& scene, int id) {
  const Chart::Unit& troops = chart.units[id];
  const Scene::Unit& now = scene.units[id];
  return {.id = id,
          .side = troops.side,
          .type = troops.type,
          .name = troops.name,
          .quality = troops.quality,
          .branch = std::string(kBranchNames[static_cast<int>(troops.branch)]),
          .where = std::string(kWhereaboutsWords[static_cast<int>(now.whereabouts)]),
          .at = is_present(now) ? name_of(now.at) : "",
          .facing = std::string(facing_letters(chart.tiling)[now.facing]),
          .bearing = now.facing,
          .hits = now.hits,
          .strength = troops.strength,
          .formation = std::string(now.formation),
          .markers = words_of(now.markers)};
}

void add_possibilities(const Scenario& scenario, Battlefield& field) {
  const auto add_terrain = [&](int index) {
    field.terrains.emplace(scenario.vocabulary->terrains[scenario.terrains[index].row].name);
  };
  const auto add_zone = [&](Side side, const char* purpose) {
    field.passing_zones.insert(std::string(name_of(side)) + ' ' + purpose);
  };
  for (const Tile& tile : scenario.map.ground) add_terrain(tile.terrain);
  for (const ScenarioEvent& event : scenario.events) {
    if (event.ground) add_terrain(event.ground->becomes);
    if (event.is_demolition) add_zone(*event.side, "demolition");
  }
  for (const Side side : kSides) {
    if (!scenario.armies[side].blinds.empty()) add_zone(side, "blind");
  }
}

}  // namespace

Battlefield battlefield_of(const Battle& battle) {
  const Chart& chart = battle.chart();
  const Scene scene = battle.scene();
  Battlefield field{.tiling = std::string(kTilingWords[static_cast<int>(chart.tiling)]),
                    .files = chart.files,
                    .ranks = chart.ranks,
                    .turn = scene.turn,
                    .turns = chart.turns,
                    .points = scene.points,
                    .hash = battle.hash()};
  for (int i = 0; const Chart::Ground& cell : chart.ground) {
    field.ground.push_back({name_of(Square{i % chart.files, i / chart.files}), cell.terrain,
                            std::string(cell.like), cell.height, cell.road});
    ++i;
  }
  for (int i = 0; const Chart::Objective& prize : chart.objectives) {
    field.objectives.push_back(
        {prize.name, cell_names(prize.places), prize.points, scene.holders[i++]});
  }
  for (const std::vector<Chart::Zone>& zones : {chart.zones, passing_zones(chart, scene)}) {
    for (const Chart::Zone& zone : zones)
      field.zones.push_back({zone.side, std::string(zone.purpose), cell_names(zone.places)});
  }
  for (int id = 0; id < std::ssize(chart.units); ++id) {
    (is_present(scene.units[id]) ? field.units : field.absent).push_back(unit_in(chart, scene, id));
  }
  for (const Scene::General& general : scene.generals) {
    field.generals.push_back({general.side, std::string(general.name), name_of(general.at)});
  }
  add_possibilities(battle.scenario(), field);
  return field;
}

std::optional<int> steps_between(const Battlefield& field, const std::string& from,
                                 const std::string& to) {
  const std::array ends{parse_square(from), parse_square(to)};
  for (const std::optional<Square>& end : ends) {
    if (!end || end->file >= field.files || end->rank >= field.ranks) return std::nullopt;
  }
  return steps_between(field.tiling == "hexes" ? Tiling::hexes : Tiling::squares, *ends[0],
                       *ends[1]);
}

}  // namespace vedette
