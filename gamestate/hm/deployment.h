// What the side that is deploying may do: H57 and H58.
#pragma once

#include "gamestate/hm/view.h"

namespace vedette::hm {

template <class Size>
class Deployment {
 public:
  using Set = typename Size::Grid::Set;

  explicit Deployment(View<Size> view)
      : state_(view.state), side_(view.state.side), zone_(view.field.deployment[side_]) {}

  int pieces_left() const {
    int count = units_to_place().size();
    for (const General general : state_.generals[side_]) count += general.pending ? 1 : 0;
    return count;
  }

  /// To place a piece just as it stands would change nothing, and is left out.
  void list(ActionList& orders) const {
    orders.push_back(Order{Verb::end});
    const Set units = units_to_place();
    const Set open = (zone_ - state_.occupied()) | units;
    for (const Cell from : units) {
      for (const Cell to : open) {
        for (const Facing facing : kFacings) {
          if (to == from && facing == state_.unit_at(from).facing) continue;
          orders.push_back(Order{Verb::place, from, to, facing});
        }
      }
    }
    for (const Cell from : generals_to_place()) {
      for (const Cell to : zone_ - Set::of(from)) orders.push_back(Order{Verb::post, from, to});
    }
  }

  Set units_to_place() const {
    Set cells;
    for (const Cell cell : state_.units_of(side_)) cells.add(cell, state_.unit_at(cell).pending);
    return cells;
  }

  Set generals_to_place() const {
    Set cells;
    for (const General general : state_.generals[side_]) {
      if (general.pending) cells.add(general.at);
    }
    return cells;
  }

 private:
  const State<Size>& state_;
  Side side_;
  const Set& zone_;
};

}  // namespace vedette::hm
