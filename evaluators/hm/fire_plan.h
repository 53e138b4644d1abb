// Who can shoot at whom, kept up to date from one state to the next.
#pragma once

#include "gamestate/hm/rules/shooting.h"

namespace vedette::hm {

template <class Size>
int sixths_of_a_hit(View<Size> view, Cell from, Cell to) {
  return view.troops_at(from).indirect ? 1 : Shooting<Size>(view).hitting_faces(from, to);
}

template <class Size>
class FirePlan {
 public:
  using Set = typename Size::Grid::Set;

  /// In sixths of a hit.
  struct Fire {
    /// Its own best shot, doubled, and one more if a hit would destroy the target.
    std::int16_t best = 0;
    // What can be brought to bear on it later, and in this very phase.
    std::int16_t guns = 0;
    std::int16_t small_arms = 0;
    std::int16_t imminent = 0;
  };

  const Fire& of(UnitId id) const { return fire_[index_of(id)]; }

  /// `touched` holds the squares on which `last` and the new state differ. Returns the squares of
  /// the units whose fire, given or taken, may have changed.
  Set update(View<Size> view, const State<Size>& last, const Set& touched) {
    const State<Size>& state = view.state;
    const bool new_phase = in_artillery_phase(state.step) != in_artillery_phase(last.step) ||
                           state.side != last.side || state.first != last.first;
    const Set disturbed = new_phase ? state.occupied() | last.occupied() : touched;
    Set stale;
    for (const Cell at : {last.shot.to, state.shot.to}) {
      if (on_map(at)) stale.add(at);
    }
    for (const Side side : kSides) {
      std::uint64_t alerted = 0;
      for (std::size_t i = 0; i < view.field.scenario.armies[side].units.size(); ++i) {
        const Post& post = posts_[index_of(State<Size>::id_of(side, static_cast<int>(i)))];
        alerted |= static_cast<std::uint64_t>((post.watched & disturbed).any()) << i;
      }
      for (const Cell cell : disturbed& state.units_of(side)) {
        alerted |= std::uint64_t{1} << index_of(state.id_at(cell)) % Size::kUnits;
      }
      for (; alerted != 0; alerted &= alerted - 1) {
        retarget(view, last, State<Size>::id_of(side, std::countr_zero(alerted)), disturbed, stale);
      }
    }
    return stale;
  }

 private:
  struct Post {
    Set targets;
    /// No change outside these squares can alter its targets.
    Set watched;
  };

  void retarget(View<Size> view, const State<Size>& last, UnitId id, const Set& disturbed,
                Set& stale) {
    Post& post = posts_[index_of(id)];
    const Unit unit = view.state[id];
    const bool present = on_map(unit.at);
    const Set targets = present ? Shooting<Size>(view).targets(unit.at) : Set{};
    if (present && !disturbed.has(unit.at)) {
      if (targets == post.targets && !(targets & disturbed).any()) return;
    } else {
      post.watched = present ? watched_by(view, unit.at) : Set{};
    }
    if (post.targets.any()) aim({view.field, last}, id, post.targets, -1);
    fire_[index_of(id)].best = targets.any() ? aim(view, id, targets, +1) : 0;
    stale |= targets | std::exchange(post.targets, targets);
    if (present) stale.add(unit.at);
  }

  /// A line along the edge of the arc brushes squares that are just outside it.
  static Set watched_by(View<Size> view, Cell cell) {
    const Set& arc = view.field.arc(cell, view.state.unit_at(cell).facing);
    const int range = view.troops_at(cell).range;
    return (Size::Grid::around(arc) | arc | view.field.within(cell, 1)) &
           view.field.within(cell, range);
  }

  /// Adds the unit's fire to its targets' totals, or takes it off. Returns its best shot.
  int aim(View<Size> view, UnitId id, const Set& targets, int sign) {
    const State<Size>& state = view.state;
    const Unit firer = state[id];
    const Side side = State<Size>::owner_of(id);
    const bool gun = view.field.troops(id).is(Arm::artillery);
    const bool firing_now = gun ? in_artillery_phase(state.step) && !firer.has(Mark::fired) &&
                                      (side == state.side || side != state.first)
                                : firer.has(Mark::smoke);
    const auto total = firing_now ? &Fire::imminent : (gun ? &Fire::guns : &Fire::small_arms);
    int best = 0;
    for (const Cell to : targets) {
      const int chance = sixths_of_a_hit(view, firer.at, to);
      fire_[index_of(state.id_at(to))].*total += sign * chance;
      best = std::max(best, 2 * chance + (view.hits_left(to) == 1 ? 1 : 0));
    }
    return best;
  }

  std::array<Post, State<Size>::kIds> posts_{};
  std::array<Fire, State<Size>::kIds> fire_{};
};

}  // namespace vedette::hm
