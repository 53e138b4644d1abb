#include "gamestate/battle/tracks.h"

#include <gtest/gtest.h>

namespace vedette::testing {
namespace {

using enum Gesture::Kind;

constexpr Square kA1{0, 0};
constexpr Square kA2{0, 1};
constexpr Square kA3{0, 2};

TEST(Tracks, LeadBackToWhereAPieceBeganTheTurn) {
  Tracks tracks;
  tracks.note(Side::blue, 1, {move, kA1, kA2});
  tracks.note(Side::blue, 1, {move, kA2, kA3});
  EXPECT_EQ(tracks.origin_of(Side::blue, 1, move, kA3), kA1);
  EXPECT_EQ(tracks.origin_of(Side::blue, 1, ride, kA3), std::nullopt);
  EXPECT_EQ(tracks.origin_of(Side::red, 1, move, kA3), std::nullopt);
}

TEST(Tracks, AreNotLeftByATurnOfFaceOrAShot) {
  Tracks tracks;
  tracks.note(Side::blue, 1, {move, kA1, kA1, 2});
  tracks.note(Side::blue, 1, {attack, kA2, kA3});
  EXPECT_TRUE(tracks.empty());
}

TEST(Tracks, LastThroughTheNextTurn) {
  Tracks tracks;
  tracks.note(Side::blue, 1, {move, kA1, kA2});
  tracks.note(Side::blue, 2, {move, kA2, kA3});
  EXPECT_EQ(tracks.origin_of(Side::blue, 1, move, kA2), kA1);
  EXPECT_EQ(tracks.origin_of(Side::blue, 2, move, kA3), kA2);
  tracks.note(Side::blue, 3, {move, kA3, kA2});
  EXPECT_EQ(tracks.origin_of(Side::blue, 1, move, kA2), std::nullopt);
}

}  // namespace
}  // namespace vedette::testing
