// The features of exits, of objectives to hold until a turn, and of a side that wins ties.
#pragma once

#include "evaluators/hm/exit_march.h"
#include "evaluators/hm/portraits.h"

namespace vedette::hm {

/// A row is absent unless the battle has the mission that it speaks of.
template <class Size>
class MissionFeatures {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;

  explicit MissionFeatures(View<Size> view) : view_(view), field_(view.field), state_(view.state) {
    for (const Side side : kSides) {
      for (const UnitId id : field_.leavers[side]) {
        const Cell at = state_.unit(id).at;
        if (!on_map(at) || ExitMarch<Size>(view, at).turns_to_spare() < 0) continue;
        in_time_[side].add(at);
        haul_[side] += field_.regiment(id).exit_points;
      }
    }
  }

  std::array<network::Row, 5> of_unit(Cell cell) const {
    const Side side = state_.side_at(cell);
    return {may_leave(view_, cell) ? homeward(cell) : kNone,
            in_time_[side].has(cell) ? gauntlet(cell, side) : kNone, escort(cell, side),
            escort(cell, enemy_of(side)), vigil(cell, side)};
  }

  std::array<network::Row, 8> of_situation() const {
    const Side us = viewpoint(state_);
    const Side them = enemy_of(us);
    const int lead = mission::points(view_, us) - mission::points(view_, them);
    const int late = lateness(view_);
    const bool exits = !field_.leavers[us].empty() || !field_.leavers[them].empty();
    const std::optional<Side> favoured = field_.scenario.wins_ties;
    return {
        haul(us),
        haul(them),
        departed(us),
        departed(them),
        exits ? rows::Prospect::at(late, std::max(0, lead + haul_[us] - haul_[them] + 7)) : kNone,
        deadline(us),
        exits || field_.timed_objectives != 0
            ? rows::Banked::at(late, std::max(0, banked(us) - banked(them) + 7))
            : kNone,
        favoured ? rows::Tie::at(favoured == them, late, std::max(0, lead + 3)) : kNone};
  }

 private:
  static constexpr network::Row kNone = 0;

  network::Row homeward(Cell cell) const {
    const ExitMarch<Size> march(view_, cell);
    return rows::Homeward::at(march.half_moves_from(cell), std::max(0, march.turns_to_spare() + 1),
                              std::max(0, exit_points_at(view_, cell) - 1), march.is_convoy());
  }

  /// Whether the unit on `other` is nearer than the leaver to the leaver's exit.
  bool is_ahead(Cell other, Cell leaver) const {
    const UnitId id = state_.id_at(leaver);
    return field_.march_to_exit(id, other) < field_.march_to_exit(id, leaver);
  }

  network::Row gauntlet(Cell cell, Side side) const {
    int in_the_way = 0;
    for (const Cell enemy : view_.enemies_of(side)) in_the_way += is_ahead(enemy, cell) ? 1 : 0;
    return rows::Gauntlet::at(view_.troops_at(cell).is(Arm::wagons),
                              steps_to_nearest<5>(field_, cell, view_.enemies_of(side)) - 1,
                              in_the_way, view_.hits_left(cell) == 1);
  }

  network::Row escort(Cell cell, Side leaving) const {
    const Set others = in_time_[leaving] - Set::of(cell);
    if (!others.any()) return kNone;
    Cell nearest = others.first();
    for (const Cell other : others) {
      if (Grid::distance(cell, other) < Grid::distance(cell, nearest)) nearest = other;
    }
    return rows::Escort::at(leaving != state_.side_at(cell), Grid::distance(cell, nearest) - 1,
                            is_ahead(cell, nearest), view_.troops_at(cell).arm);
  }

  network::Row vigil(Cell cell, Side side) const {
    const auto steps = [&](const Objective* to) {
      return distance(Grid::square(cell), to->area.front());
    };
    const Objective* nearest = nullptr;
    for (unsigned bits = unsettled(view_); bits != 0; bits &= bits - 1) {
      const Objective* objective = &field_.scenario.objectives[std::countr_zero(bits)];
      if (nearest == nullptr || steps(objective) < steps(nearest)) nearest = objective;
    }
    if (nearest == nullptr) return kNone;
    return rows::Vigil::at(view_.holds(side, Grid::cell(nearest->area.front())), steps(nearest),
                           *nearest->until - state_.turn, nearest->points > 2);
  }

  network::Row haul(Side side) const {
    if (field_.leavers[side].empty()) return kNone;
    return rows::Haul::at(side != viewpoint(state_), haul_[side], lateness(view_));
  }

  network::Row departed(Side side) const {
    const int gone = mission::departed(view_, side);
    if (gone == 0) return kNone;
    int wagons = 0;
    for (const UnitId id : field_.leavers[side]) {
      if (state_.unit(id).at == kDeparted && field_.troops(id).is(Arm::wagons)) ++wagons;
    }
    return rows::Departed::at(side != viewpoint(state_), gone - wagons, wagons,
                              state_.units_of(side).size() < mission::losses_to_break(view_, side));
  }

  network::Row deadline(Side us) const {
    const unsigned open = unsettled(view_);
    if (open == 0) return kNone;
    int until = kMaxTurns;
    for (unsigned bits = open; bits != 0; bits &= bits - 1) {
      until = std::min(until, *field_.scenario.objectives[std::countr_zero(bits)].until);
    }
    const int lead = mission::objective_points(view_, us, open) -
                     mission::objective_points(view_, enemy_of(us), open);
    return rows::Deadline::at(until - state_.turn, std::max(0, lead + 4));
  }

  int banked(Side side) const {
    return mission::points(view_, side) -
           mission::objective_points(view_, side, view_.objectives_to_keep(side));
  }

  View<Size> view_;
  const Field<Size>& field_;
  const State<Size>& state_;
  /// The units that can still get away, and their points.
  BySide<Set> in_time_;
  BySide<int> haul_;
};

}  // namespace vedette::hm
