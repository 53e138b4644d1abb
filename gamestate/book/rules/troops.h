// What never changes about a unit or a cell, from the figures of its type or its terrain.
#pragma once

#include "gamestate/book/rules/book.h"

namespace vedette::book {

/// The places of a type's figures.
enum TypeFigure : std::uint8_t {
  kStrength,
  kMove,
  kRange,
  kLongRangeFrom,
  kShootingDice,
  kShootingPlus,
  kCombatDice,
  kCombatPlus,
  kCharges,
  kChargesAfterMoving,
  kShootsAfterMoving,
};

/// The places of a terrain's figures.
enum TerrainFigure : std::uint8_t { kBlocksSight, kEndsMove, kHeight };

struct Troops {
  struct Arms {
    std::uint8_t dice = 0;
    std::int8_t plus = 0;
    /// Whether it may begin such an attack at all, and after a move.
    bool attacks = false;
    bool after_moving = false;
  };

  Facts tags = 0;
  std::uint8_t strength = 1;
  std::uint8_t move = 0;
  std::uint8_t range = 0;
  std::uint8_t long_range_from = 0;
  ByManner<Arms> arms;
  bool fires_first = false;

  /// How far off it can attack without moving.
  int reach() const { return std::max<int>(range, arms[Manner::close_combat].attacks ? 1 : 0); }
};

inline Troops troops_for(const Book& book, const UnitType& type, int quality) {
  const Figures& figures = type.figures;
  const auto figure = [&](TypeFigure which) { return static_cast<std::uint8_t>(figures[which]); };
  Troops troops{.tags = book.tags_of_types[type.row] | book.tags_of_qualities[quality],
                .strength = figure(kStrength),
                .move = figure(kMove),
                .range = book.attacks[Manner::shooting].exists ? figure(kRange) : std::uint8_t{0}};
  troops.long_range_from =
      figures[kLongRangeFrom] > 0 ? figures[kLongRangeFrom] : (troops.range + 1) / 2 + 1;
  troops.fires_first = troops.range > 0 && (troops.tags & book.fire_first) != 0;
  troops.arms[Manner::shooting] = {
      figure(kShootingDice), static_cast<std::int8_t>(figures[kShootingPlus]), troops.range > 0,
      figures[kShootsAfterMoving] != 0 && !troops.fires_first};
  troops.arms[Manner::close_combat] = {
      figure(kCombatDice), static_cast<std::int8_t>(figures[kCombatPlus]),
      figures[kCharges] != 0 && book.attacks[Manner::close_combat].exists,
      figures[kChargesAfterMoving] != 0};
  return troops;
}

/// Throws a `Refusal` for a quality that the book lacks.
inline Troops troops_of(const Scenario& scenario, const Regiment& regiment) {
  const Book& book = book_of(scenario);
  return troops_for(book, scenario.types[regiment.type], book.quality().of(scenario, regiment));
}

struct Ground {
  /// The book's own terrain that it is, or is like.
  std::uint8_t terrain = 0;
  std::uint8_t height = 0;
  bool road = false;
  bool blocks_sight : 1 = false;
  bool ends_move : 1 = false;

  Facts facts() const { return terrain_fact(terrain) | (height > 0 ? kOnAHill : 0); }
};

inline Ground ground_at(const Scenario& scenario, Square at) {
  const TerrainType& terrain = scenario.terrain_at(at);
  return {static_cast<std::uint8_t>(terrain.row),
          static_cast<std::uint8_t>(scenario.map[at].height + terrain.figures[kHeight]),
          scenario.map[at].road, terrain.figures[kBlocksSight] != 0,
          terrain.figures[kEndsMove] != 0};
}

/// B5: whether the ground ends a move with that step.
inline bool halts(const Book& book, Ground from, Ground to) {
  const bool is_hard = to.ends_move || (book.climbing_ends_move && to.height > from.height);
  return is_hard && !(from.road && to.road);
}

}  // namespace vedette::book
