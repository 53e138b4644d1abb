// Sets up a position from a few words, and plays it by notation.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gamestate/core/battle.h"

namespace vedette::testing {

/// The words are clauses with semicolons between them:
///
///   blue cavalry c2 E elite hits=1   a unit; `infantry`, `light` and `gun` are short type names
///   red general c7
///   woods c3 c4                      likewise `town`, `river`, `impassable` and `road`
///   height 2 c3 c4
///   objective c4 points=2 owner=red
///   size 8 12                        files and ranks; 8 by 8 if not given
///   [position] phase=fire            keys for a table of the file; `[top]` is for the file itself
///   opening                          no position at all
///
/// Unless the words say otherwise, blue is giving orders with 9 points. A side that is given no
/// unit gets wagons in a corner. Whatever is illegal throws, and so fails the test.
class Tabletop {
 public:
  explicit Tabletop(std::string_view words);

  /// Plays decisions and rolls, with commas between them.
  Tabletop& play(std::string_view actions);

  const Battle& battle() const { return *battle_; }
  bool can(std::string_view action) const;
  int cost(std::string_view action) const;
  /// The chance of a roll.
  double chance(std::string_view roll) const;
  /// The open decisions or rolls that start so, sorted, with commas between them.
  std::string options(std::string_view start = "") const;
  /// Where the moves from "c2", or of the general "Gc2", can end at this cost: "b2 c1 c3 d2".
  std::string reach(const std::string& from, int points = 1) const;

  /// "turn 2 red orders", "turn 3 initiative".
  std::string phase() const;
  /// "blue N", "red S hits=1 square" or "empty".
  std::string at(std::string_view square) const;
  /// Their squares, or "lost" for each that is.
  std::string generals(std::string_view side) const;
  /// Who holds the first objective.
  std::string holder() const;

 private:
  std::unique_ptr<Battle> battle_;
};

}  // namespace vedette::testing
