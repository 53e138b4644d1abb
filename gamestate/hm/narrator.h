// A battle in plain sentences.
#pragma once

#include <string>

#include "gamestate/hm/event.h"
#include "gamestate/hm/view.h"

namespace vedette::hm {

template <class Size>
class Narrator {
 public:
  explicit Narrator(View<Size> view) : view_(view), state_(view.state) {}

  std::string unit(UnitId id) const;
  /// "49th Foot on c2", or "blue cavalry on a1" for a unit with no name.
  std::string unit_on(Cell cell) const;
  /// Those that the next die for arrival is thrown for: "1st Hussars and 2 more".
  std::string column() const;
  /// Requires an order or roll that is open in this state.
  std::string sentence(Order order) const;
  /// Empty for an event that others already tell.
  std::string sentence(const Event& event) const;
  std::string headline() const;

 private:
  std::string army(Side side) const { return view_.field.scenario.armies[side].name; }
  std::string instruction(Order order) const;
  std::string march(Order order) const;
  std::string placing(Order order) const;
  std::string rolled(Order roll) const;
  std::string task() const;
  std::string verdict() const;

  View<Size> view_;
  const State<Size>& state_;
};

extern template class Narrator<Small>;
extern template class Narrator<Large>;

}  // namespace vedette::hm
