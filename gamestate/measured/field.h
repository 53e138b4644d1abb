// A scenario laid out for quick questions, and the questions that both games ask of a state.
#pragma once

#include "gamestate/measured/order.h"
#include "gamestate/measured/scenario.h"

namespace vedette::measured {

/// Lengths are kept in half inches, since half of a 9" move is 4.5".
constexpr int half_inches(int inches) { return 2 * inches; }

/// The front is the arc of fire, the rear is the 60 degrees behind, and the rest is flank.
constexpr Aspect aspect_of(hex::Offset bearing) {
  if (bearing.in_arc()) return Aspect::front;
  const hex::Offset behind = bearing.turned(3);
  const bool rear = behind.north > behind.across && behind.north + 2 * behind.across > 0;
  return rear ? Aspect::rear : Aspect::flank;
}

inline Aspect aspect_of(const Unit& unit, Cell from) {
  return aspect_of(hex::bearing(unit.at, unit.facing, from));
}

/// The hexside of `from` that points most nearly at `to`. Of two, the one nearer to `preferred`.
Hexside way_towards(Cell from, Cell to, Hexside preferred);

/// Blue's baseline is the southern edge.
constexpr Hexside forward_for(Side side) { return side == Side::blue ? Hexside::n : Hexside::s; }

class Field {
 public:
  struct Hex : Ground {
    bool on_map = false;
    /// Places in the state's lists, or -1.
    std::int8_t objective = -1;
    std::int8_t house = -1;
  };

  explicit Field(Scenario from);

  const Hex& operator[](Cell cell) const { return hexes_[index_of(cell)]; }
  UnitSet units() const { return all_; }
  UnitSet units_of(Side side) const { return units_[side]; }
  Side side_of(UnitId id) const { return units_[Side::blue].has(id) ? Side::blue : Side::red; }
  Arm arm_of(UnitId id) const { return arms_[index_of(id)]; }
  const Regiment& regiment(UnitId id) const { return scenario.regiments[index_of(id)]; }
  const TroopType& type_of(UnitId id) const {
    return scenario.vocabulary->types[regiment(id).type];
  }
  int inches(int hexes) const { return hexes * scenario.vocabulary->inches_a_hex; }
  bool is_east(Cell cell) const { return hex::square(cell).file >= scenario.map.files / 2; }

  const Scenario scenario;

 private:
  std::array<Hex, hex::kCells> hexes_{};
  std::array<Arm, 2 * kMaxUnits> arms_{};
  BySide<UnitSet> units_;
  UnitSet all_;
};

/// What a path crosses.
struct Going {
  /// It can be followed, whether or not there is a unit on its last hex.
  bool open = true;
  Cell end{};
  /// The hex before that, where a charger stands.
  Cell short_of_end{};
  /// It enters woods or marsh.
  bool rough = false;
  /// All of it is road.
  bool road = false;
  /// The most contours on any one hexside.
  int contours = 0;
};

struct View {
  const Field& field;
  const State& state;

  /// `none` if the hex is empty.
  UnitId unit_at(Cell cell) const;
  bool is_enemy_at(Cell cell, Side side) const {
    return state.occupied.has(cell) && field.side_of(unit_at(cell)) != side;
  }
  bool can_enter(Cell cell) const {
    const Field::Hex& ground = field[cell];
    return is_passable(ground.terrain) &&
           (ground.house < 0 || state.houses[ground.house] != kAblaze);
  }
  bool is_vacant(Cell cell) const { return can_enter(cell) && !state.occupied.has(cell); }
  int distance(UnitId a, UnitId b) const { return hex::distance(state[a].at, state[b].at); }

  Going trace(Cell from, Hexside facing, Path path) const;
  Going trace(UnitId id, Path path) const { return trace(state[id].at, state[id].facing, path); }
  /// E10: a unit, woods, a village or a hill higher than both ends is in the way.
  bool sees(Cell from, Cell to) const;

  UnitSet on_field(Side side) const;
  /// Of that side's units on the field, or `none`.
  UnitId nearest(Side side, Cell to) const;
  UnitSet attackers_of(UnitId defender) const;
  /// Both ends of every contact.
  UnitSet engaged() const;
  /// The first general who is with any of these units of his side, or -1.
  int general_with(Side side, UnitSet units) const;

  // H28 and H29.
  int units_lost(Side side) const;
  int break_point(Side side) const;
  bool is_broken(Side side) const { return units_lost(side) >= break_point(side); }
  int points(Side side) const;
  /// Blue's, if the battle ended now.
  double score() const;
};

}  // namespace vedette::measured
