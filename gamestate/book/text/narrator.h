// Decisions and rolls, for people.
#pragma once

#include "gamestate/battle/scene.h"
#include "gamestate/book/rules/view.h"

namespace vedette::book {

/// "+1 to the score", "hits halved".
std::string effect_of(const Modifier& modifier);

/// "2 dice, each hitting on 4 or more", with any hits added, halved or doubled.
std::string words_for(const Throw& dice);

/// Each modifier that applies: "target uphill: hits halved".
std::vector<std::string> modifiers_of(const Book& book, const Stroke& stroke);

/// The dice, why they are so, and the throws that follow a hit.
std::string working_of(const Book& book, const Stroke& stroke);

class Narrator {
 public:
  explicit Narrator(View view) : view_(view), state_(view.state), combat_(view.state.combat) {}

  std::string notation(Order order) const;
  std::string sentence(Order order) const;
  Gesture gesture(Order order) const;
  /// What is being decided or thrown for.
  std::string task() const;

  /// "49th Foot on c2". Requires a unit there.
  std::string unit_on(Cell cell) const;
  /// Requires a general's roll.
  std::string general_at_risk() const;
  const std::string& army(Side side) const { return view_.field.scenario.armies[side].name; }

 private:
  std::string rider_on(Cell cell) const;
  std::string instruction(Order order) const;
  std::string rolled(Order roll) const;

  View view_;
  const State& state_;
  const Combat& combat_;
};

/// What the choices that are open commit a player to.
std::string_view stakes_at(View view);

}  // namespace vedette::book
