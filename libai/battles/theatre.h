// A made-up battle's map, as its attacker sees it.
#pragma once

#include "gamestate/core/random.h"
#include "gamestate/scenario/scenario.h"

namespace vedette {

/// Places are given by how far `across` they are, and how `deep` from the attacker's edge.
class Theatre {
 public:
  /// Gives the scenario a blank map. The attacker mostly comes from its own baseline.
  Theatre(Scenario& scenario, Random& random);

  /// Clamped to the map.
  Square at(int across, int deep) const;
  int across_of(Square at) const { return quarter_ % 2 == 0 ? at.file : at.rank; }
  /// The passable cells of a rectangle.
  Area block(int first_across, int last_across, int first_deep, int last_deep) const;
  /// Away from that side's own end.
  int facing_for(Side side) const;

  /// A river or a cliff right across. Returns that terrain.
  int bar(int deep) const;
  /// The same with at most so many ways over, which it returns.
  Area bar_with_crossings(int deep, int ways) const;

  Side attacker;
  Side defender;
  int width;
  int depth;

 private:
  Scenario& scenario_;
  Random& random_;
  /// The way that the attacker goes: north, east, south or west.
  int quarter_;
};

}  // namespace vedette
