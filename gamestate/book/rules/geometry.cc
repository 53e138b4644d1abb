#include "gamestate/book/rules/geometry.h"

namespace vedette::book {
namespace {

/// Files and ranks on squares, and a `hex::Offset` on hexes.
struct Shift {
  int across = 0;
  int north = 0;
};

Shift shift_to(Tiling tiling, Square at) {
  if (tiling == Tiling::squares) return {at.file, at.rank};
  return {hex::offset_of(at).across, hex::offset_of(at).north};
}

/// In proportion to the true scalar product, and in whole numbers.
int product(Tiling tiling, Shift a, Shift b) {
  if (tiling == Tiling::squares) return a.across * b.across + a.north * b.north;
  return 3 * a.across * b.across + (2 * a.north + a.across) * (2 * b.north + b.across);
}

/// Whether `to` lies in the arc of so many degrees about `ahead`, its edges included.
bool is_within(Tiling tiling, int degrees, Shift ahead, Shift to) {
  if (degrees == 360) return true;
  // Four times the square of the cosine of half the arc.
  const int narrowness = degrees == 60 ? 3 : (180 - degrees) / 45;
  const int along = product(tiling, ahead, to);
  return along >= 0 &&
         4 * along * along >= narrowness * product(tiling, ahead, ahead) * product(tiling, to, to);
}

Bearing bearing_of(Tiling tiling, bool diagonals, int front_arc, Shift to) {
  constexpr int kRearArc = 90;
  Bearing found;
  found.steps = tiling == Tiling::squares ? magnitude(to.across) + magnitude(to.north)
                                          : hex::Offset{to.across, to.north}.length();
  found.range = diagonals ? std::max(magnitude(to.across), magnitude(to.north)) : found.steps;
  for (int facing = 0, nearest = 0; facing < facings_of(tiling); ++facing) {
    const Shift ahead = shift_to(tiling, neighbour(tiling, {}, facing));
    if (is_within(tiling, front_arc, ahead, to)) {
      found.fronts |= 1 << facing;
    } else if (is_within(tiling, kRearArc, {-ahead.across, -ahead.north}, to)) {
      found.rears |= 1 << facing;
    }
    if (product(tiling, ahead, to) <= nearest) continue;
    nearest = product(tiling, ahead, to);
    found.way = facing;
  }
  return found;
}

}  // namespace

Geometry::Geometry(Tiling tiling, bool diagonals, int front_arc)
    : tiling_(tiling), ways_(diagonals ? 8 : facings_of(tiling)) {
  for (int file = 0; file < kMaxBoardSide; ++file) {
    for (int rank = 0; rank < kMaxBoardSide; ++rank) link({file, rank});
  }
  for (int across = 1 - kMaxBoardSide; across < kMaxBoardSide; ++across) {
    for (int north = -kWideStride / 2; north < kWideStride / 2; ++north) {
      bearings_[kFarthest + across * kWideStride + north] =
          bearing_of(tiling, diagonals, front_arc, {across, north});
    }
  }
}

void Geometry::link(Square at) {
  const int index = index_of(Grid::cell(at));
  const auto [across, north] = shift_to(tiling_, at);
  places_[index] = static_cast<std::int16_t>(across * kWideStride + north);
  for (int way = 0; way < ways_; ++way) {
    Square to = neighbour(tiling_, at, way % facings());
    if (way >= facings()) to = neighbour(tiling_, to, (way + 1) % facings());
    if (std::min(to.file, to.rank) >= 0 && std::max(to.file, to.rank) < kMaxBoardSide)
      neighbours_[index][way] = Grid::cell(to);
  }
}

}  // namespace vedette::book
