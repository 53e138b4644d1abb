// A battle in plain sentences.
#pragma once

#include <string>

#include "gamestate/battle/scene.h"
#include "gamestate/hm/rules/view.h"
#include "gamestate/kit/text/words.h"

namespace vedette::hm {

template <class Size>
class Narrator {
 public:
  explicit Narrator(View<Size> view) : view_(view), state_(view.state) {}

  /// "49th Foot on c2", or "blue cavalry on a1" for a unit with no name.
  std::string unit_on(Cell cell) const;
  /// The short text of any decision or roll. docs/rules-hm.md lists them.
  static std::string notation(Order order);
  /// Requires an order or roll that is open in this state.
  std::string sentence(Order order) const;
  std::string task() const;
  Gesture gesture(Order order) const;
  /// What the order's unit is to do: "turn to face west".
  std::string instruction(Order order) const;

 private:
  static constexpr auto place = kit::place<typename Size::Grid>;

  /// The general there who has yet to move.
  std::string rider_on(Cell cell) const;
  std::string army(Side side) const { return view_.field.scenario.armies[side].name; }
  std::string march(Order order) const;

  std::string rolled(Order roll) const;

  View<Size> view_;
  const State<Size>& state_;
};

extern template class Narrator<Small>;
extern template class Narrator<Medium>;
extern template class Narrator<Large>;

}  // namespace vedette::hm
