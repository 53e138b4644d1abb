// Where each side's orders have lately taken its pieces. No rule turns on that, so it is no part of
// a state, but an onlooker remembers it.
#pragma once

#include <vector>

#include "gamestate/battle/scene.h"

namespace vedette {

class Tracks {
 public:
  /// Of an order that is given. It forgets all that is older than the turn before.
  void note(Side side, int turn, const Gesture& order);

  /// Where a piece began that turn, if a `move` or a `ride` then took it to this place.
  std::optional<Square> origin_of(Side side, int turn, Gesture::Kind kind, Square place) const;

  bool empty() const { return tracks_.empty(); }
  /// Whether it was there to see that turn, even if nothing moved.
  bool has_watched(int turn) const { return first_turn_ && *first_turn_ <= turn; }

 private:
  struct Track {
    Side side;
    int turn;
    Gesture::Kind kind;
    Square from;
    Square to;
  };

  std::vector<Track> tracks_;
  std::optional<int> first_turn_;
};

}  // namespace vedette
