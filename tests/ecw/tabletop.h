// Sets up a position on hexes from a few words, and plays it by notation.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gamestate/core/battle.h"

namespace vedette::testing {

/// The scenario file for some words, which are clauses with semicolons between them:
///
///   blue foot e5 NE column hits=1   a unit
///   red general c7
///   woods c3 c4                     likewise any other terrain, and `road`
///   height 2 c3 c4
///   objective c4 points=2
///   size 8 12                       columns and rows; 9 by 9 if not given
///   [position] phase=attacks        keys for a table of the file; `[top]` is for the file itself
///   opening                         no position at all
///   alone                           no reserves
///
/// Unless the words say otherwise, blue is giving orders with 9 counters, and each side has a
/// reserve that never comes, so that losing the rest does not end the battle.
///
/// Clockwise from north, the neighbours of e5 are e6, f5, f4, e4, d4 and d5, and those of e6 are
/// e7, f6, f5, e5, d5 and d6.
std::string scenario_of(std::string_view words);

/// Whatever is illegal throws, and so fails the test.
class Tabletop {
 public:
  explicit Tabletop(std::string_view words);

  /// Plays decisions and rolls, with commas between them.
  Tabletop& play(std::string_view actions);

  const Battle& battle() const { return *battle_; }
  bool can(std::string_view action) const;
  /// Why it cannot.
  std::string refusal(std::string_view action) const;
  /// The chance of a roll.
  double chance(std::string_view roll) const;
  /// How many are to be thrown now.
  int dice() const;
  /// The open decisions or rolls that start so, sorted, with commas between them.
  std::string options(std::string_view start = "") const;
  /// Where the moves from "e5", or of the general "Ge5", can end: "d6 e6 e7 f6".
  std::string reach(const std::string& from) const;

  /// "blue orders": the side whose turn it is, and the step.
  std::string phase() const;
  /// "blue N line", "red S unformed hits=1" or "empty".
  std::string at(std::string_view hex) const;
  /// The hexes of those on the field.
  std::string generals(Side side) const;
  int banners(Side side) const { return battle_->scene().points[side]; }

 private:
  std::unique_ptr<Battle> battle_;
};

/// The unit on e5 has held, and declared its attack on e6.
Tabletop melee(std::string_view words);
/// The same, and the defender has not reacted.
Tabletop blows(std::string_view words);

}  // namespace vedette::testing
