// A scenario laid out for quick questions, and the questions that both games ask of a state.
#pragma once

#include "gamestate/kit/rules/field.h"
#include "gamestate/kit/rules/view.h"
#include "gamestate/measured/rules/order.h"
#include "gamestate/measured/rules/troops.h"
#include "gamestate/mission/board.h"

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

struct Hex : Ground {
  bool on_map = false;
  bool passable = false;
  bool road = false;
  std::int8_t height = 0;
  /// The game's own terrain that it is, or is like.
  std::uint8_t terrain = 0;
  /// Its place among the state's sites, or -1.
  std::int8_t site = -1;
};

class Field : public kit::Field<hex::Grid, Hex, Arm, 2 * kMaxUnits> {
 public:
  Field(Scenario described, int inches_a_hex, Ground (*ground_of)(const TerrainType&));

  const Hex& operator[](Cell cell) const { return ground(cell); }
  UnitSet units() const { return all_; }
  UnitSet units_of(Side side) const { return units_[side]; }
  Arm arm_of(UnitId id) const { return troops(id); }
  const UnitType& type_of(UnitId id) const { return scenario.types[regiment(id).type]; }
  int inches(int hexes) const { return hexes * inches_a_hex_; }

 private:
  int inches_a_hex_;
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
  /// It enters rough ground.
  bool rough = false;
  /// All of it is road.
  bool road = false;
  /// The most contours on any one hexside.
  int contours = 0;
};

/// A unit keeps a place while it is off the map, and a general goes by the unit that he is with.
struct View : kit::View<Field, State, Step::orders, Step::over> {
  using Base = kit::View<Field, State, Step::orders, Step::over>;
  using Base::Base;

  /// `none` if the hex is empty.
  UnitId unit_at(Cell cell) const;
  bool is_enemy_at(Cell cell, Side side) const {
    return state.occupied.has(cell) && field.owner(unit_at(cell)) != side;
  }
  bool can_enter(Cell cell) const {
    const Hex& ground = field[cell];
    return ground.passable && (ground.site < 0 || state.sites[ground.site] != kClosed) &&
           !mission::blind_on(*this, cell);
  }
  bool is_vacant(Cell cell) const { return can_enter(cell) && !state.occupied.has(cell); }
  /// For a step between neighbours.
  bool is_open_to(UnitId id, Cell from, Cell to) const {
    return is_vacant(to) && !field.is_closed(id, from, to);
  }
  int distance(UnitId a, UnitId b) const { return hex::distance(state[a].at, state[b].at); }

  /// For that unit, if it stood there.
  Going trace(UnitId id, Cell from, Hexside facing, Path path) const;
  Going trace(UnitId id, Path path) const {
    return trace(id, state[id].at, state[id].facing, path);
  }
  /// E10: a unit, the ground or a hill higher than both ends is in the way.
  bool sees(Cell from, Cell to) const;

  UnitSet on_field(Side side) const;
  /// Of that side's units on the field, or `none`.
  UnitId nearest(Side side, Cell to) const;
  UnitSet attackers_of(UnitId defender) const;
  /// Both ends of every contact.
  UnitSet engaged() const;
  /// The first general who is with any of these units of his side, or -1.
  int general_with(Side side, UnitSet units) const;

  // For the mission.
  Cell place_of(PieceId id) const {
    if (is_general(id)) {
      const General general = general_in(state, id);
      return general.with == UnitId::none ? general.place_off_map() : state[general.with].at;
    }
    static constexpr std::array kPlaces{kNowhere, kInReserve, kDeparted, kLeftOut};
    const Unit& unit = state[id];
    return unit.on_field()
               ? unit.at
               : kPlaces[static_cast<int>(unit.status) - static_cast<int>(Status::gone)];
  }
  bool is_lost(PieceId id) const {
    return is_general(id) ? place_of(id) == kNowhere : state[id].is_lost();
  }
  int units_lost(Side side) const;
  int units_standing(Side side) const;
  bool has_room(PieceId id, Cell cell) const;

 private:
  using Base::unit_on;
};

}  // namespace vedette::measured
