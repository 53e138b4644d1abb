#include "gamestate/battle/tracks.h"

namespace vedette {

void Tracks::note(Side side, int turn, const Gesture& order) {
  first_turn_ = first_turn_.value_or(turn);
  if (order.kind != Gesture::Kind::move && order.kind != Gesture::Kind::ride) return;
  if (!order.from || !order.to || order.from == order.to) return;
  std::erase_if(tracks_, [&](const Track& track) { return track.turn < turn - 1; });
  const Square from = origin_of(side, turn, order.kind, *order.from).value_or(*order.from);
  tracks_.push_back({side, turn, order.kind, from, *order.to});
}

std::optional<Square> Tracks::origin_of(Side side, int turn, Gesture::Kind kind,
                                        Square place) const {
  for (auto track = tracks_.rbegin(); track != tracks_.rend(); ++track) {
    if (track->side != side || track->turn != turn || track->kind != kind) continue;
    if (track->to == place) return track->from;
  }
  return std::nullopt;
}

}  // namespace vedette
