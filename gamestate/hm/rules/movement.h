// Where units and generals can go: H8 to H10, H14, H21's evasion, H25 and H26.
#pragma once

#include "gamestate/hm/rules/view.h"

namespace vedette::hm {

template <class Size>
class Movement {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;

  /// The destinations for one point, and the further ones for two.
  struct Reach {
    Set single;
    Set twice;
  };

  Movement(View<Size> view, Side side)
      : view_(view),
        side_(side),
        vacant_(view.vacant()),
        contact_(view.contact_zone(side)),
        halts_(contact_ | view.field.halts) {}

  const Set& vacant() const { return vacant_; }
  const Set& contact_zone() const { return contact_; }

  /// S32, for a step of the unit that is now on `unit`.
  bool is_closed(Cell unit, Cell from, Cell to) const {
    return view_.field.has_closed_ground &&
           view_.field.is_closed(view_.state.id_at(unit), from, to);
  }

  Reach reach(Cell from, const Troops& troops, bool double_move) const {
    return reach_over(troops.can_attack() ? vacant_ : vacant_ - contact_, from, troops,
                      double_move);
  }

  /// Whether cavalry has no way to make this move but through woods.
  bool needs_woods(Order move) const {
    const Reach open = reach_over(vacant_ - view_.field.woods, move.from,
                                  view_.troops_at(move.from), move.verb == Verb::double_move);
    return !open.single.has(move.to) && !open.twice.has(move.to);
  }

  /// H14.
  Set general_reach(Cell from) const {
    const Set open = (vacant_ - contact_) | view_.state.units_of(side_);
    Set reached = Set::of(from);
    for (int step = 0; step < kGeneralMovement; ++step) reached |= Grid::around(reached) & open;
    reached.remove(from);
    return reached;
  }

  /// H25.
  FacingSet retreats(Cell from) const { return steps_away(from, from, vacant_ - contact_); }

  /// H21: for each facing, the squares on which an evasion can end with that facing.
  std::array<Set, 4> evasions(Cell from) const {
    const Troops& troops = view_.troops_at(from);
    std::array<Set, 4> ends;
    evade(from, from, troops.movement, vacant_ - contact_, ends);
    return ends;
  }

  /// H26.
  bool can_exploit(Cell from, Cell to) const {
    const Field<Size>& field = view_.field;
    const Unit unit = view_.state.unit_at(from);
    const Troops& troops = view_.troops_at(from);
    return troops.is(Arm::cavalry) && troops.movement > 0 && !unit.has(Mark::exploited) &&
           field.height(to) <= field.height(from) + 1 && !is_closed(from, from, to) &&
           !(field.woods.has(to) && unit.has(Mark::entered_woods));
  }

 private:
  /// The squares that a move may go on from, by whether it has made its one climb (H10).
  struct Front {
    Set fresh;
    Set climbed;

    Front operator&(const Set& set) const { return {fresh & set, climbed & set}; }
    Front operator-(const Set& set) const { return {fresh - set, climbed - set}; }
    Front operator|(const Front& other) const {
      return {fresh | other.fresh, climbed | other.climbed};
    }
  };

  Front advance(const Front& front) const {
    const Field<Size>& field = view_.field;
    if (!field.hilly) return {Grid::around(front.fresh), {}};
    return {Grid::around(front.fresh, field.level_exits),
            Grid::around(front.fresh, field.rising_exits) |
                Grid::around(front.climbed, field.level_exits)};
  }

  /// The same, but into `closed` squares only along a road.
  Front advance(const Front& front, const Set* closed) const {
    if (closed == nullptr) [[likely]]
      return advance(front);
    return (advance(front) - *closed) | (advance(front & view_.field.roads) & view_.field.roads);
  }

  const Set* closed_to(Cell unit) const {
    return view_.field.has_closed_ground ? &view_.field.closed_to(view_.state.id_at(unit))
                                         : nullptr;
  }

  Reach reach_over(const Set& open, Cell from, const Troops& troops, bool double_move) const {
    const int single = troops.movement;
    const int most = double_move && troops.double_move ? 2 * single : single;
    const bool horse = troops.is(Arm::cavalry);
    Reach result = most == 1 && !view_.field.has_closed_ground ? Reach{one_step(open, from), {}}
                   : horse ? flood<true>(open, from, single, most)
                           : flood<false>(open, from, single, most);
    if (view_.field.roads.has(from) && single > 0) {
      const Set road = open & view_.field.roads;
      const Reach by_road = horse ? flood<true>(road, from, single + 1, most + 1)
                                  : flood<false>(road, from, single + 1, most + 1);
      result.single |= by_road.single;
      result.twice |= by_road.twice;
    }
    result.twice -= result.single;
    return result;
  }

  /// Most units move one square, which needs no flood.
  Set one_step(const Set& open, Cell from) const {
    const Field<Size>& field = view_.field;
    const int too_steep = std::min(field.height(from) + 2, kMaxHeight + 1);
    return (field.within(from, 1) & open) - field.as_high_as[too_steep];
  }

  /// Follows every path at once. Cavalry keeps a second front: the paths that have had their one
  /// woods square.
  template <bool Cavalry>
  Reach flood(const Set& open, Cell from, int single, int most) const {
    const Set& woods = view_.field.woods;
    Front front{Set::of(from), {}};
    Front wooded{};
    const Set* const closed = closed_to(from);
    Reach result;
    for (int step = 1; step <= most; ++step) {
      front = advance(front, closed) & open;
      if constexpr (Cavalry) {
        wooded = ((advance(wooded, closed) & open) - woods) | (front & woods);
        front = front - woods;
        result.twice |= wooded.fresh | wooded.climbed;
        wooded = wooded - halts_;
      }
      result.twice |= front.fresh | front.climbed;
      front = front - halts_;
      if (step == single) result.single = result.twice;
    }
    return result;
  }

  /// For the unit that is now on `unit`.
  FacingSet steps_away(Cell unit, Cell from, Set open) const {
    open.remove(from);
    if (const Set* const closed = closed_to(unit))
      open -= view_.field.roads.has(from) ? *closed - view_.field.roads : *closed;
    const FacingSet ways = Grid::ways_into(from, open);
    const FacingSet safer = ways.without(forward_for(side_));
    return safer.any() ? safer : ways;
  }

  void evade(Cell unit, Cell from, int steps, const Set& open, std::array<Set, 4>& ends) const {
    if (steps == 0) return;
    const Field<Size>& field = view_.field;
    for (const Facing way : steps_away(unit, from, open)) {
      const Cell to = Grid::next(from, way);
      ends[index_of(opposite(way))].add(to);
      if (field.halts.has(to)) continue;
      const bool woods_used = view_.troops_at(unit).is(Arm::cavalry) && field.woods.has(to);
      evade(unit, to, steps - 1, woods_used ? open - field.woods : open, ends);
    }
  }

  View<Size> view_;
  Side side_;
  Set vacant_;
  Set contact_;
  /// H9: a move ends on entering one of these.
  Set halts_;
};

}  // namespace vedette::hm
