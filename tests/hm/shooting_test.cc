// Artillery, small arms and sight. docs/rules-hm.md has the rulings.
#include <absl/strings/str_cat.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "gamestate/grid/square_sight.h"
#include "tests/hm/tabletop.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

/// Blue's chance in 36 of hitting with this shot, in whichever phase allows it. 0 if none does.
int hits_in_36(const std::string& words, const std::string& shot) {
  const std::size_t cross = shot.find('x');
  const std::string order = "fire " + shot.substr(0, cross);
  Tabletop table(words + "; [position] phase=artillery");
  if (!table.can(shot)) table = Tabletop(words);
  if (table.can(order)) table.play(order).play("end");
  const absl::StatusOr<Odds> odds = table.battle().shot_odds(shot);
  EXPECT_EQ(odds.ok(), table.can(shot)) << words;
  if (!odds.ok()) return 0;
  const double chance = table.play(shot).chance("hit " + shot.substr(cross + 1));
  EXPECT_NEAR(odds->summary.front().probability, chance, 1e-12) << words;
  return static_cast<int>(std::lround(36 * chance));
}

bool can_shoot(const std::string& words, const std::string& shot) {
  return hits_in_36(words, shot) > 0;
}

/// The chances in 36 at each distance from 2 squares to the longest at which there is a shot.
std::string by_distance(const std::string& type, const std::string& target, const char* ground) {
  std::string chances;
  for (int rank = 3; rank <= 13; ++rank) {
    const std::string at = StrCat("a", rank);
    const std::string cover = *ground == '\0' ? "" : StrCat(ground, " ", at);
    const int hits = hits_in_36(
        StrCat("size 4 13; blue ", type, " a1; red ", target, " ", at, "; ", cover), "a1x" + at);
    if (hits > 0) chances += StrCat(chances.empty() ? "" : " ", hits);
  }
  return chances;
}

struct Weapon {
  const char* type;
  const char* in_the_open;
  const char* in_cover;
};

void check_weapon(const Weapon& weapon) {
  SCOPED_TRACE(weapon.type);
  EXPECT_EQ(by_distance(weapon.type, "infantry", ""), weapon.in_the_open);
  EXPECT_EQ(by_distance(weapon.type, "infantry", "woods"), weapon.in_cover);
  EXPECT_EQ(by_distance(weapon.type, "infantry", "town"), weapon.in_cover);
  EXPECT_EQ(by_distance(weapon.type, "light", ""), weapon.in_cover);
}

TEST(SmallArmsTable, H16_H18_RangesAndHitsInTheOpenAndInCover) {
  check_weapon({"infantry-muskets", "12", "6"});
  check_weapon({"infantry-rifles", "12 12", "6 6"});
  check_weapon({"light-infantry-muskets", "12", "6"});
  check_weapon({"light-infantry-rifles", "12 12", "6 6"});
  check_weapon({"irregular-cavalry", "12", "6"});
}

TEST(UnitTable, TypesWithNoRangeDoNotShoot) {
  for (const char* type : {"light-infantry-spears", "heavy-cavalry", "cavalry", "wagons"}) {
    EXPECT_EQ(by_distance(type, "infantry", ""), "") << type;
  }
}

TEST(ArtilleryTable, H18_DirectFireByHalfRangeAndCover) {
  check_weapon({"heavy-artillery", "18 18 18 18 12 12 12 12 12", "12 12 12 12 6 6 6 6 6"});
  check_weapon({"foot-artillery", "18 18 18 12 12 12 12", "12 12 12 6 6 6 6"});
  check_weapon({"horse-artillery", "18 18 12 12 12", "12 12 6 6 6"});
}

TEST(ArtilleryTable, H19_IndirectFireLandsOnFourFacesAndHitsOnTwoAtAnyRangeInAnyCover) {
  check_weapon({"rockets", "8 8 8 8 8 8 8", "8 8 8 8 8 8 8"});
  check_weapon({"mortars", "8 8 8 8 8", "8 8 8 8 8"});
}

TEST(Cover, H18_IsWoodsTownsAndAllLightInfantryAndNothingElse) {
  const char* const covered[] = {"light-infantry-rifles d6", "light-infantry-spears d6",
                                 "light d6; woods d6", "wagons d6; town d6; road d6"};
  for (const char* target : covered) {
    EXPECT_EQ(hits_in_36(StrCat("blue infantry d4; red ", target), "d4xd6"), 6) << target;
  }
  const char* const exposed[] = {"irregular-cavalry d6", "infantry d6 square", "gun d6; river d6",
                                 "wagons d6; height 1 d6", "wagons d6; woods d4"};
  for (const char* target : exposed) {
    EXPECT_EQ(hits_in_36(StrCat("blue infantry d4; red ", target), "d4xd6"), 12) << target;
  }
}

/// Every square of the board on which a lone enemy could be shot at from d4.
std::string field_of_fire(const std::string& firer) {
  std::string squares;
  for (int i = 0; i < 64; ++i) {
    const std::string at = name_of(Square{i / 8, i % 8});
    if (at != "d4" && can_shoot(StrCat(firer, "; red wagons ", at), "d4x" + at)) {
      squares += StrCat(squares.empty() ? "" : " ", at);
    }
  }
  return squares;
}

TEST(Shooting, H3_H16_RangeIsInOrthogonalStepsAndTheArcIncludesItsDiagonals) {
  EXPECT_EQ(field_of_fire("blue infantry-rifles d4 N"), "c5 c6 d6 d7 e5 e6");
  EXPECT_EQ(field_of_fire("blue infantry-rifles d4 E"), "e3 e5 f3 f4 f5 g4");
  EXPECT_EQ(field_of_fire("blue infantry d4 S"), "c3 d2 e3");
  EXPECT_EQ(field_of_fire("blue mortars d4 W"), "a1 a2 a3 a4 a5 a6 a7 b2 b3 b4 b5 b6 c3 c5");
}

TEST(Shooting, H16_NotFromSquareNorFromBesideAnEnemy) {
  EXPECT_FALSE(can_shoot("blue infantry d4 square; red wagons d6", "d4xd6"));
  for (const char* type : {"infantry", "gun", "rockets"}) {
    const std::string words = StrCat("blue ", type, " d4; red wagons d6; ");
    EXPECT_FALSE(can_shoot(words + "red wagons d3", "d4xd6")) << type;
    EXPECT_TRUE(can_shoot(words + "red wagons c3; blue wagons e6", "d4xd6")) << type;
  }
}

TEST(Shooting, ALoneGeneralIsNoTargetAndNorIsAFriend) {
  const Tabletop table(
      "blue gun d1; red general d4; blue wagons e4; red wagons h1; [position] phase=artillery");
  EXPECT_EQ(table.options("d1"), "");
}

TEST(Hits, MilitiaTakesOneRegularsAndIrregularsTwoAndElitesThree) {
  const std::pair<const char*, int> rows[] = {
      {"militia", 1}, {"irregular", 2}, {"regular", 2}, {"elite", 3}};
  for (const auto& [quality, strength] : rows) {
    for (int hits = 0; hits < strength; ++hits) {
      Tabletop table(StrCat("blue infantry d4; red wagons d6 ", quality, " hits=", hits));
      EXPECT_EQ(table.play("fire d4, end, d4xd6, hit d6").at("d6"),
                hits + 1 == strength ? "empty" : StrCat("red S hits=", hits + 1));
    }
  }
}

TEST(Hits, AGeneralFallsOnlyIfTheShotDestroysHisUnit) {
  const std::string rifles = "blue infantry d4; red general d6; red wagons d6 ";
  const char* const volley = "fire d4, end, d4xd6, hit d6";
  EXPECT_EQ(Tabletop(rifles + "regular").play(volley).generals("red"), "d6");
  EXPECT_EQ(Tabletop(rifles + "militia").play(volley).generals("red"), "lost");
  Tabletop guns("opening; blue gun d1; red general d6; red wagons d6 militia");
  EXPECT_EQ(guns.play("d1xd6, hit d6").generals("red"), "lost");
}

TEST(FirePhase, H33_ALossComesOffAtOnceAndOpensTheView) {
  Tabletop table("blue infantry-rifles d3; blue infantry c4; red wagons d5 militia; red wagons d6");
  EXPECT_EQ(table.play("fire d3, fire c4, end").options("d3"), "d3xd5");
  EXPECT_EQ(table.play("c4xd5, hit d5").options("d3"), "d3xd6");
}

TEST(FirePhase, H33_AShotThatIsHeldOrMaskedIsLost) {
  const std::string words = "blue infantry d4; blue infantry c5; red wagons d6";
  Tabletop masked(words);
  EXPECT_EQ(masked.play("fire d4, c5-d5/N, end").phase(), "turn 1 blue close-combat");
  Tabletop held(words);
  held.play("fire d4, end, end, points 0, end, first blue, points 0, end");
  EXPECT_EQ(held.phase(), "turn 2 red activation");
}

struct View {
  const char* words;
  bool clear;
};

TEST(Sight, H17_WoodsTownsAndUnitsBlockIt) {
  const View views[] = {{"woods d4", false},
                        {"town d5", false},
                        {"blue wagons d4", false},
                        {"red wagons d5", false},
                        {"woods d3 d6", true},
                        {"river d4; impassable d5", true},
                        {"woods c4 e4", true},
                        {"blue general d4; red general d5", true},
                        {"woods d4; height 3 d3 d6", false}};
  for (const auto& [words, clear] : views) {
    for (const char* type : {"infantry-rifles", "gun"}) {
      EXPECT_EQ(can_shoot(StrCat("blue ", type, " d3; red wagons d6; ", words), "d3xd6"), clear)
          << type << ": " << words;
    }
  }
}

TEST(Sight, H17_OnlyArtilleryFiresOverUnitsThatStandLower) {
  const std::string words = "; red wagons d6; blue wagons d4; height 1 d3";
  EXPECT_TRUE(can_shoot("blue gun d3" + words, "d3xd6"));
  EXPECT_FALSE(can_shoot("blue infantry-rifles d3" + words, "d3xd6"));
  EXPECT_FALSE(can_shoot("blue gun d3" + words + " d4 d6", "d3xd6"));
  EXPECT_FALSE(can_shoot("blue gun d3; red wagons d6; blue wagons d4; height 1 d6", "d3xd6"));
}

TEST(Sight, H17_GroundBlocksIfAboveTheLowerEndAndNotBelowTheHigher) {
  for (int i = 0; i < 64; ++i) {
    const int gun = i / 16;
    const int between = i / 4 % 4;
    const int target = i % 4;
    const std::string words = StrCat("blue gun d3; red wagons d6; height ", gun, " d3; height ",
                                     between, " d4; height ", target, " d6");
    const bool blocks = between > std::min(gun, target) && between >= std::max(gun, target);
    EXPECT_EQ(can_shoot(words, "d3xd6"), !blocks) << words;
  }
}

TEST(Sight, H17_AnExactCornerNeedsBothSquaresToBlock) {
  const View views[] = {{"woods d5", true},
                        {"woods e4", true},
                        {"woods d5 e4", false},
                        {"height 1 d5; blue wagons e4", false}};
  for (const auto& [words, clear] : views) {
    EXPECT_EQ(can_shoot(StrCat("blue infantry d4; red wagons e5; ", words), "d4xe5"), clear)
        << words;
  }
}

/// Sight by cross products, in half squares so that centres and corners are whole numbers.
bool clear_by_geometry(Square from, Square to, const auto& blocks) {
  const int east = to.file - from.file;
  const int north = to.rank - from.rank;
  const auto side_of = [&](int x, int y) {
    return (x - 2 * from.file) * north - (y - 2 * from.rank) * east;
  };
  const auto [west_end, east_end] = std::minmax(from.file, to.file);
  const auto [south_end, north_end] = std::minmax(from.rank, to.rank);
  for (int x = west_end; x <= east_end; ++x) {
    for (int y = south_end; y <= north_end; ++y) {
      const std::array corners{side_of(2 * x - 1, 2 * y - 1), side_of(2 * x - 1, 2 * y + 1),
                               side_of(2 * x + 1, 2 * y - 1), side_of(2 * x + 1, 2 * y + 1)};
      const bool crossed = std::ranges::min(corners) < 0 && std::ranges::max(corners) > 0;
      if (crossed && Square{x, y} != from && Square{x, y} != to && blocks(x, y)) return false;
      if (x == east_end || y == north_end || corners.back() != 0) continue;
      const int rising = east * north > 0 ? 1 : 0;
      if (blocks(x + rising, y) && blocks(x + 1 - rising, y + 1)) return false;
    }
  }
  return true;
}

/// Compares every `stride`th pair of squares, over maps from nearly empty to half full.
template <class Grid>
void check_lines(int stride) {
  std::mt19937 random(17);
  for (const unsigned one_in : {2, 3, 3, 4, 4, 6, 6, 10, 20, 40}) {
    typename Grid::Set blockers;
    for (int i = 0; i < Grid::kCells; ++i) {
      if (random() % one_in == 0) blockers.add(static_cast<Cell>(i));
    }
    const auto blocks = [&](int x, int y) { return blockers.has(Grid::cell({x, y})); };
    for (int pair = 0; pair < Grid::kCells * Grid::kCells; pair += stride) {
      const auto from = static_cast<Cell>(pair / Grid::kCells);
      const auto to = static_cast<Cell>(pair % Grid::kCells);
      if (from == to) continue;
      ASSERT_EQ(line_is_clear<Grid>(from, to, blockers),
                clear_by_geometry(Grid::square(from), Grid::square(to), blocks))
          << name_of(Grid::square(from)) << " to " << name_of(Grid::square(to));
    }
  }
}

TEST(Sight, H17_AgreesWithExactGeometry) {
  check_lines<SquareGrid<8, 8>>(1);
  check_lines<SquareGrid<32, 26>>(23);
}

TEST(IndirectFire, H19_NeedsNoSight) {
  for (const char* type : {"rockets", "mortars"}) {
    const std::string words = "; red wagons d6; woods d2; blue wagons d3; height 3 d4";
    EXPECT_EQ(hits_in_36(StrCat("blue ", type, " d1", words), "d1xd6"), 8);
  }
}

TEST(IndirectFire, H19_ScattersShortOrOverAlongTheFacingOntoFriendOrFoe) {
  Tabletop table(
      "opening; blue mortars a4 E; red wagons d6; blue light c6; red wagons e6; red wagons d5; "
      "red wagons d7; town e6");
  EXPECT_EQ(table.play("a4xd6").options(), "hit c6, hit d6, hit e6, miss");
  EXPECT_DOUBLE_EQ(table.chance("hit c6"), 2.0 / 36);
  EXPECT_DOUBLE_EQ(table.chance("hit d6"), 8.0 / 36);
  EXPECT_DOUBLE_EQ(table.chance("hit e6"), 2.0 / 36);
  EXPECT_EQ(table.play("hit c6").at("c6"), "blue N hits=1");
}

TEST(IndirectFire, H19_AShotThatStraysOffTheBoardOrOntoNoUnitMisses) {
  Tabletop table("opening; blue rockets c4 E; red wagons h4; red general f4; red wagons a5");
  EXPECT_EQ(table.play("c4xh4").options(), "hit h4, miss");
  EXPECT_DOUBLE_EQ(table.chance("miss"), 28.0 / 36);
}

TEST(DirectFire, NeverScatters) {
  Tabletop table("opening; blue gun d1; red wagons d5; red wagons d6");
  EXPECT_EQ(table.play("d1xd5").options(), "hit d5, miss");
}

}  // namespace
}  // namespace vedette::testing
