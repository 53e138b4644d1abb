// A state, its decisions and its events in words.
#pragma once

#include "gamestate/measured/game.h"

namespace vedette::measured {

class Narrator : private View {
 public:
  Narrator(const Game& game, const State& now) : View(game.view(now)), game_(game) {}

  /// "3rd Infantry", or "blue infantry".
  std::string name(UnitId id) const;
  /// "3rd Infantry on c4".
  std::string name_and_place(UnitId id) const;

  // For a decision. An order need not be legal.
  std::string notation(Order order) const;
  std::string sentence(Order order) const;
  Gesture gesture(Order order) const;
  /// What it achieves, if it commits to no fighting.
  std::string reason(Order order) const;

  std::string sentence(const Event& event) const;
  /// What is being decided or thrown for.
  std::string task() const;
  std::string headline() const;

 private:
  std::string army(Side side) const { return field.scenario.armies[side].name; }
  std::string place(UnitId id) const { return hex::name_of(state[id].at); }
  /// The last hex of a path, even if that is off the map.
  Square end_of(Order order) const;
  Square origin_of(Order order) const;
  std::string declining() const;
  std::string instruction(Order order) const;
  std::string reason_to_move(Order order) const;
  std::string verdict() const;

  const Game& game_;
};

}  // namespace vedette::measured
