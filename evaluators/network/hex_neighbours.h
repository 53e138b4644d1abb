// The features by which each piece in a hex game sees the others that are near it.
#pragma once

#include "evaluators/network/change_list.h"
#include "gamestate/grid/hex.h"
#include "gamestate/mission/piece.h"

namespace vedette::network {

/// A piece as its neighbours see it.
struct HexFigure {
  Cell at = kNowhere;
  Hexside facing{};
  Side side{};
  std::uint8_t sort = 0;
  bool weak = false;

  bool operator==(const HexFigure&) const = default;
};

/// `Rows` is the block: hexes aside and ahead, the other's facing, enemy, sort and weak. Left is
/// taken for right.
template <class Rows, int Sight>
class HexNeighbours {
 public:
  explicit HexNeighbours(int pieces) : figures_(pieces) {}

  void move(int piece, HexFigure fresh, ChangeList& changes) {
    if (figures_[piece] == fresh) return;
    note(piece, -1, changes);
    figures_[piece] = fresh;
    note(piece, +1, changes);
  }

 private:
  static Row sighting(HexFigure by, HexFigure of) {
    hex::Offset place = hex::bearing(by.at, by.facing, of.at);
    int turn = turns_clockwise(by.facing, of.facing);
    if (place.across < 0 || (place.across == 0 && turn > 3)) {
      place = place.mirrored();
      turn = (6 - turn) % 6;
    }
    return Rows::at(place.across, place.north + Sight, turn, of.side != by.side, of.sort, of.weak);
  }

  void note(int piece, int sign, ChangeList& changes) const {
    const HexFigure figure = figures_[piece];
    if (!on_map(figure.at)) return;
    for (int other = 0; other < std::ssize(figures_); ++other) {
      const HexFigure neighbour = figures_[other];
      if (other == piece || !on_map(neighbour.at) || hex::distance(figure.at, neighbour.at) > Sight)
        continue;
      changes.note(piece, sighting(figure, neighbour), sign);
      changes.note(other, sighting(neighbour, figure), sign);
    }
  }

  std::vector<HexFigure> figures_;
};

}  // namespace vedette::network
