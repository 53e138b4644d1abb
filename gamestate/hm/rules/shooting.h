// Who can shoot at whom, and with what chance: H16 to H19.
#pragma once

#include "gamestate/grid/square_sight.h"
#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

template <class Size>
class Shooting {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;

  explicit Shooting(View<Size> view) : view_(view) {}

  Set targets(Cell from) const {
    Set found;
    for (const Cell to : in_arc_and_range(from)) {
      found.add(to, can_aim(from, to));
    }
    return found;
  }

  bool has_target(Cell from) const {
    for (const Cell to : in_arc_and_range(from)) {
      if (can_aim(from, to)) return true;
    }
    return false;
  }

  /// H17, for the unit on `from`.
  bool in_sight(Cell from, Cell to) const {
    const Field<Size>& field = view_.field;
    Set blockers = view_.state.occupied();
    if (field.hilly) {
      const int low = std::min(field.height(from), field.height(to));
      const int high = std::max(field.height(from), field.height(to));
      if (view_.troops_at(from).is(Arm::artillery)) {
        blockers &= field.as_high_as[field.height(from)];
      }
      blockers |= field.as_high_as[std::max(high, low + 1)];
    }
    return line_is_clear<Grid>(from, to, blockers | field.screens);
  }

  /// H18.
  bool in_cover(Cell cell) const {
    return view_.field.cover.has(cell) || view_.troops_at(cell).is(Arm::light_infantry);
  }

  /// How many faces of the die for effect are hits.
  int hitting_faces(Cell from, Cell to) const {
    const Troops& firer = view_.troops_at(from);
    if (firer.indirect) return 2;
    const bool close = firer.is(Arm::artillery) && 2 * Grid::distance(from, to) <= firer.range;
    return 1 + (close ? 1 : 0) + (in_cover(to) ? 0 : 1);
  }

  /// The chance of a hit on the target itself.
  float hit_chance(Cell from, Cell to) const {
    const int landing = view_.troops_at(from).indirect ? kOnTargetFaces : 6;
    return static_cast<float>(landing * hitting_faces(from, to)) / 36;
  }

  void outcomes(Shot shot, OutcomeList& list) const {
    const bool scatters = view_.troops_at(shot.from).indirect;
    const std::uint64_t effect = hitting_faces(shot.from, shot.to);
    list.push_back({Order{Verb::hit, {}, shot.to}, (scatters ? kOnTargetFaces : 6) * effect});
    if (scatters) {
      const Facing over = view_.state.unit_at(shot.from).facing;
      for (const Facing way : {opposite(over), over}) {
        const Cell stray = Grid::next(shot.to, way);
        if (stray != shot.to && view_.state.occupied().has(stray)) {
          list.push_back({Order{Verb::hit, {}, stray}, effect});
        }
      }
    }
    list.push_back({Order{Verb::miss}, 36 - total_weight(list)});
  }

 private:
  static constexpr int kOnTargetFaces = 4;

  Set in_arc_and_range(Cell from) const {
    const Field<Size>& field = view_.field;
    const Unit unit = view_.state.unit_at(from);
    const Set& enemies = view_.enemies_of(view_.state.side_at(from));
    if (unit.has(Mark::square) || (enemies & field.within(from, 1)).any()) return {};
    return enemies & field.arc(from, unit.facing) & field.within(from, view_.troops_at(from).range);
  }

  bool can_aim(Cell from, Cell to) const {
    return view_.troops_at(from).indirect || in_sight(from, to);
  }

  View<Size> view_;
};

/// Visits the units of `side` that may still shoot in this phase, if they have a target.
template <class Size>
void for_each_firer(View<Size> view, Side side, auto&& visit) {
  if (in_artillery_phase(view.state.step)) {
    for (const UnitId id : view.field.guns[side]) {
      const Unit gun = view.state[id];
      if (on_map(gun.at) && !gun.has(Mark::fired) && (gun.flags & kWaiting) == 0) visit(gun.at);
    }
    return;
  }
  for (const Cell cell : view.marked(side, Mark::smoke)) visit(cell);
}

}  // namespace vedette::hm
