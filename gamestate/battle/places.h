// The geometry of a chart, in either tiling.
#pragma once

#include "gamestate/battle/scene.h"
#include "gamestate/grid/hex.h"

namespace vedette {

inline int steps_between(const Chart& chart, Square a, Square b) {
  return steps_between(chart.tiling, a, b);
}

/// Its index in `Chart::ground`.
inline int number_of(const Chart& chart, Square place) {
  return place.rank * chart.files + place.file;
}

inline int facings_of(const Chart& chart) { return facings_of(chart.tiling); }

inline bool is_present(const Scene::Unit& unit) {
  return unit.whereabouts == Scene::Whereabouts::on_field;
}

/// The index of the unit that stands there, if one does.
inline std::optional<int> unit_on(const Scene& scene, std::optional<Square> place) {
  for (std::size_t i = 0; i < scene.units.size(); ++i) {
    if (is_present(scene.units[i]) && scene.units[i].at == place) return i;
  }
  return std::nullopt;
}

/// Whether a decision takes a unit or a general off the place where it stands.
inline bool displaces(const Gesture& gesture) {
  return gesture.kind != Gesture::Kind::attack && gesture.to && gesture.to != gesture.from;
}

}  // namespace vedette
