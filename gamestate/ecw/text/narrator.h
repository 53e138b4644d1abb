// A battle in plain sentences.
#pragma once

#include "gamestate/battle/scene.h"
#include "gamestate/core/text.h"
#include "gamestate/ecw/rules/view.h"

namespace vedette::ecw {

/// "1 hex", "2 hexes".
inline std::string hexes_text(int count) { return counted(count, "hex", "hexes"); }

class Narrator {
 public:
  explicit Narrator(View view) : view_(view), state_(view.state), combat_(view.state.combat) {}

  std::string army(Side side) const { return view_.field.scenario.armies[side].name; }

  /// Requires a general in the hex: "Lord Byron on c2".
  std::string general_on(Cell cell) const;
  /// The unit in the hex or, failing that, the general: "Booth's Foot on c2".
  std::string piece_on(Cell cell) const;

  /// The short text of any decision or roll. docs/rules-ecw.md lists them.
  static std::string notation(Order order);
  /// Requires an order or roll that is open in this state.
  std::string sentence(Order order) const;
  std::string task() const;
  Gesture gesture(Order order) const;
  /// Requires battle dice to be rolled: "Booth's Foot on c2 battles back with 3 dice".
  std::string stroke() const;
  /// Why it has so many dice: "4 for its bases, +1 for the flank or rear".
  std::string reckoning() const;
  /// What the order's unit is to do: "try to face south".
  std::string instruction(Order order) const;

 private:
  std::string march(Order order) const;
  std::string rolled(Order roll) const;

  View view_;
  const State& state_;
  const Combat& combat_;
};

}  // namespace vedette::ecw
