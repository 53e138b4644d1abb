// A battle in notation and in plain sentences.
#pragma once

#include "gamestate/core/real_dice.h"
#include "gamestate/ecw/table.h"

namespace vedette::ecw {

/// docs/rules-ecw.md lists them.
std::string notation(Order order);

/// "1 die", "2 dice".
std::string dice_text(int count);

class Narrator {
 public:
  explicit Narrator(View view) : view_(view), state_(view.state), combat_(view.state.combat) {}

  std::string unit(UnitId id) const;
  std::string general(Side side, int number) const;
  /// The unit in the hex or, failing that, the general: "Booth's Foot on c2".
  std::string piece_on(Cell cell) const;

  /// Requires an order or roll that is open in this state.
  std::string sentence(Order order) const;
  /// Empty for an event that others already tell.
  std::string sentence(const Event& event) const;
  std::string headline() const;
  /// Requires battle dice to be rolled: "Booth's Foot on c2 battles back with 3 dice".
  std::string stroke() const;

  /// Requires a roll.
  DiceReading read_dice(DiceCup cup) const;

 private:
  std::string army(Side side) const { return view_.field.scenario.armies[side].name; }
  std::string general_on(Cell cell) const;
  std::string instruction(Order order) const;
  std::string march(Order order) const;
  std::string rolled(Order roll) const;
  std::string task() const;
  std::string verdict() const;
  DiceCall call_dice() const;
  Order outcome_of(absl::Span<const int> faces) const;

  View view_;
  const State& state_;
  const Combat& combat_;
};

}  // namespace vedette::ecw
