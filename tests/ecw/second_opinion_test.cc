// Geometry, orders and dice, each worked out again in the plainest way that the rules allow.
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "gamestate/ecw/file/vocabulary.h"
#include "gamestate/ecw/rules/rules.h"
#include "tests/ecw/tabletop.h"

namespace vedette::testing {
namespace {

using absl::StrCat;

/// E1, with no axes but the map's own. Ways count clockwise from north.
Square neighbour(Square at, int way) {
  const int high = at.file % 2;
  const std::array<std::array<int, 2>, 6> steps{
      {{0, 1}, {1, high}, {1, high - 1}, {0, -1}, {-1, high - 1}, {-1, high}}};
  return {at.file + steps[way % 6][0], at.rank + steps[way % 6][1]};
}

/// A point on paper, in half-sides of a hex across and half-heights up.
using Spot = std::pair<int, int>;

Spot spot_of(Square at, Square origin) {
  return {3 * (at.file - origin.file), 2 * (at.rank - origin.rank) + at.file % 2 - origin.file % 2};
}
int dot(Spot a, Spot b) { return a.first * b.first + 3 * a.second * b.second; }

/// The hexes up to so many steps from `centre`, each with its steps.
std::vector<std::pair<Square, int>> around(Square centre, int radius) {
  std::vector<std::pair<Square, int>> found{{centre, 0}};
  for (std::size_t next = 0; found[next].second < radius; ++next) {
    for (int way = 0; way < 6; ++way) {
      const Square at = neighbour(found[next].first, way);
      if (std::none_of(found.begin(), found.end(), [&](auto& old) { return old.first == at; }))
        found.emplace_back(at, found[next].second + 1);
    }
  }
  return found;
}

/// With a ruler: a wall blocks if it has corners on both sides of the line, and so do two walls
/// that share a side along it.
bool ruler_is_clear(Square from, Square to, const std::vector<Square>& walls) {
  const Spot line = spot_of(to, from);
  std::set<std::set<Spot>> sides;
  for (const Square wall : walls) {
    const Spot centre = spot_of(wall, from);
    if (dot(centre, line) <= 0 || dot(centre, line) >= dot(line, line)) continue;
    std::set<Spot> touched;
    std::set<bool> hands;
    for (const auto& [x, y] : {Spot{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}) {
      const Spot corner{centre.first + x, centre.second + y};
      const int cross = line.first * corner.second - line.second * corner.first;
      if (cross == 0) touched.insert(corner);
      if (cross != 0) hands.insert(cross > 0);
    }
    if (hands.size() == 2 || (touched.size() == 2 && !sides.insert(touched).second)) return false;
  }
  return true;
}

bool is_in_sight(Cell from, Cell to, const std::set<Cell>& walls) {
  return hex::line_is_clear(from, to, [&](Cell cell) { return walls.contains(cell); });
}

constexpr std::array<Square, 2> kCentres{{{12, 12}, {13, 12}}};

TEST(Hexes, E1_E2_DistanceIsStepsAndTheArcIsSixtyDegreesEitherWay) {
  for (const Square centre : kCentres) {
    for (const auto& [at, steps] : around(centre, 8)) {
      ASSERT_EQ(hex::square(hex::cell(at)), at);
      ASSERT_EQ(hex::distance(hex::cell(centre), hex::cell(at)), steps);
      for (int way = 0; way < 6; ++way) {
        ASSERT_EQ(hex::next(hex::cell(at), kHexsides[way]), hex::cell(neighbour(at, way)));
        const Spot ahead = spot_of(neighbour(centre, way), centre);
        const Spot line = spot_of(at, centre);
        const int along = dot(ahead, line);
        ASSERT_EQ(hex::in_arc(hex::cell(centre), kHexsides[way], hex::cell(at)),
                  along > 0 && 4 * along * along >= dot(ahead, ahead) * dot(line, line));
      }
    }
  }
}

TEST(Hexes, E10_SightAgreesWithARuler) {
  Random random(1);
  int blocked = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Square centre = kCentres[trial % 2];
    const auto field = around(centre, 7);
    std::vector<Square> walls;
    std::set<Cell> cells;
    for (const auto& [at, steps] : field) {
      if (!random.chance(0.2)) continue;
      walls.push_back(at);
      cells.insert(hex::cell(at));
    }
    for (const auto& [at, steps] : field) {
      const bool clear = ruler_is_clear(centre, at, walls);
      ASSERT_EQ(is_in_sight(hex::cell(centre), hex::cell(at), cells), clear) << name_of(at);
      ASSERT_EQ(is_in_sight(hex::cell(at), hex::cell(centre), cells), clear) << name_of(at);
      blocked += clear ? 0 : 1;
    }
  }
  EXPECT_GT(blocked, 1000);
}

/// One of the twelve ways of laying the grid back on itself, about a hex in the middle.
struct Symmetry {
  int turns;
  bool mirror;

  Hexside operator()(Hexside way) const {
    return kHexsides[((mirror ? 6 - index_of(way) : index_of(way)) + turns) % 6];
  }
  /// Walks there, with each step turned.
  Cell operator()(Cell cell) const {
    const Square goal = hex::square(cell);
    Square at = kCentres[0];
    Square image = at;
    while (at != goal) {
      Hexside way = at.rank < goal.rank ? Hexside::n : Hexside::s;
      if (at.file != goal.file) way = at.file < goal.file ? Hexside::ne : Hexside::sw;
      at = neighbour(at, index_of(way));
      image = neighbour(image, index_of((*this)(way)));
    }
    return hex::cell(image);
  }
};

TEST(Hexes, DistanceArcsAndSightSurviveRotationAndReflection) {
  Random random(2);
  const auto field = around(kCentres[0], 4);
  for (int trial = 0; trial < 2400; ++trial) {
    const Symmetry image{trial % 6, trial % 12 >= 6};
    const Cell from = hex::cell(random.pick(field).first);
    const Cell to = hex::cell(random.pick(field).first);
    const Hexside facing = random.pick(kHexsides);
    std::set<Cell> walls;
    std::set<Cell> images;
    for (int i = 0; i < 12; ++i) walls.insert(hex::cell(random.pick(field).first));
    for (const Cell wall : walls) images.insert(image(wall));
    ASSERT_EQ(hex::distance(image(from), image(to)), hex::distance(from, to));
    ASSERT_EQ(hex::in_arc(image(from), image(facing), image(to)), hex::in_arc(from, facing, to));
    ASSERT_EQ(is_in_sight(image(from), image(to), images), is_in_sight(from, to, walls));
  }
}

/// Finds blue's orders by walking the scene hex by hex, and what each leaves its unit free to do.
class Pacer {
 public:
  explicit Pacer(const Battle& battle) : chart_(battle.chart()), scene_(battle.scene()) {
    for (std::size_t i = 0; i < scene_.units.size(); ++i) {
      unit_ = scene_.units[i];
      if (chart_.units[i].side == Side::red || !is_on_field(unit_)) continue;
      type_ = chart_.units[i].type;
      horse_ = type_ != "foot" && type_ != "shot";
      order_unit();
    }
    for (const auto& [side, at, name] : scene_.generals) {
      if (side == Side::blue) ride(at, at, 3);
    }
  }

  std::map<std::string, std::string> orders{{"end", ""}};

 private:
  struct Walk {
    Square at;
    int facing;
    std::string formation;
    int left;
    bool by_road = false;
    int spent = 0;
    int hexes = 0;
    bool straight = true;
  };

  static bool is_on_field(const Scene::Unit& unit) {
    return unit.whereabouts == Scene::Whereabouts::on_field;
  }
  Chart::Ground ground(Square at) const {
    const bool inside =
        at.file >= 0 && at.file < chart_.files && at.rank >= 0 && at.rank < chart_.ranks;
    return inside ? chart_.ground[at.rank * chart_.files + at.file] : Chart::Ground{"river"};
  }
  bool is_close(Square at) const {
    const std::string terrain = ground(at).terrain;
    return terrain == "woods" || terrain == "village" || terrain == "enclosure";
  }
  bool stops(Square at) const {
    return is_close(at) || ground(at).terrain == "rough" || ground(at).terrain == "ford";
  }
  bool has_unit(Square at, Side side) const {
    for (std::size_t i = 0; i < scene_.units.size(); ++i) {
      const Scene::Unit& unit = scene_.units[i];
      if (is_on_field(unit) && unit.at == at && chart_.units[i].side == side) return true;
    }
    return false;
  }
  bool has_general(Square at, Side side) const {
    return std::any_of(scene_.generals.begin(), scene_.generals.end(),
                       [&](auto& general) { return general.at == at && general.side == side; });
  }
  bool is_barred(Square at) const {
    return (ground(at).terrain == "river" && !ground(at).road) || has_unit(at, Side::red) ||
           has_general(at, Side::red);
  }

  void ride(Square from, Square at, int left) {
    if (!has_general(at, Side::blue)) orders[StrCat("G", name_of(from), "-", name_of(at))] = "";
    if (left == 0 || (at != from && stops(at))) return;
    for (int way = 0; way < 6; ++way) {
      if (!is_barred(neighbour(at, way))) ride(from, neighbour(at, way), left - 1);
    }
  }

  void order_unit() {
    const std::string formation(unit_.formation);
    int move = formation == "column" || formation == "unformed" ? 2 : 1;
    if (formation == "pikes") move = 0;
    if (horse_) move = type_ == "cuirassiers" ? 2 : 3;
    if (formation != "column") orders["hold " + name_of(unit_.at)] = "holding";
    walk({unit_.at, unit_.facing, formation, move});
    if (formation == "column" && ground(unit_.at).road)
      walk({unit_.at, unit_.facing, formation, move + 1, true});
    if (horse_) return;
    for (int way = 0; way < 6; ++way) {
      if (formation != "pikes") note({unit_.at, way, formation});
      if (is_close(unit_.at) || (way != unit_.facing && formation != "pikes")) continue;
      for (const char* other : {"line", "column", "unformed", "pikes"}) {
        const bool pikes = std::string_view(other) == "pikes";
        if (!pikes || (type_ == "foot" && formation != other)) note({unit_.at, way, other});
      }
    }
  }

  void walk(const Walk& so_far) {
    note(so_far);
    if (so_far.left == 0 || (so_far.hexes > 0 && stops(so_far.at))) return;
    Walk paid = so_far;
    --paid.left;
    ++paid.spent;
    step(paid);
    if (!horse_) return;
    paid.straight = so_far.hexes == 0;
    for (int turn = 1; turn < 6; ++turn) {
      Walk turned = paid;
      turned.facing = (paid.facing + turn) % 6;
      walk(turned);
    }
    paid.formation = paid.formation == "line" ? "column" : "line";
    if (!paid.by_road) walk(paid);
  }

  void step(Walk so_far) {
    const Square to = neighbour(so_far.at, so_far.facing);
    if (is_barred(to) || has_unit(to, Side::blue) || (so_far.by_road && !ground(to).road)) return;
    if (has_general(unit_.at, Side::blue) && has_general(to, Side::blue)) return;
    so_far.at = to;
    ++so_far.hexes;
    for (const int turn : {0, 1, 5}) {
      Walk turned = so_far;
      turned.facing = (so_far.facing + turn) % 6;
      turned.straight = so_far.straight && turn == 0;
      walk(turned);
    }
  }

  std::string duty_after(const Walk& done) const {
    if (done.formation == "column") return "spent";
    if (done.hexes == 0) return horse_ ? "holding" : "spent";
    if (is_close(done.at)) return "spent";
    if (!horse_) return done.hexes == 1 ? "marched" : "spent";
    return done.straight && done.spent <= (type_ == "gallopers" ? 3 : 2) ? "charging" : "spent";
  }

  void note(const Walk& done) {
    const bool reforms = done.formation != unit_.formation;
    if (!reforms && done.hexes == 0 && done.facing == unit_.facing) return;
    const std::string text = absl::StrFormat(
        "%s%s%s%s%s", name_of(unit_.at), done.hexes > 0 ? "-" + name_of(done.at) : "",
        done.formation == "pikes" ? "" : "/",
        done.formation == "pikes" ? "" : kHexsideLetters[done.facing],
        reforms ? " " + done.formation : "");
    std::string& best = orders[text];
    if (best.empty() || best == "spent") best = duty_after(done);
  }

  const Chart& chart_;
  Scene scene_;
  Scene::Unit unit_;
  std::string type_;
  bool horse_ = false;
};

std::string random_board(Random& random, int files, int ranks) {
  std::string words = StrCat("size ", files, " ", ranks);
  const double roads = random.pick(std::array{0.0, 0.5, 0.9});
  std::map<std::string, int> figures;
  for (int i = 0; i < files * ranks; ++i) {
    const std::string at = name_of(Square{i % files, i / files});
    const int terrain = i > 0 && random.chance(0.25) ? random.between(1, 6) : 0;
    words += absl::StrFormat("; %s %s", ecw::vocabulary().terrains[terrain].name, at);
    if (random.chance(roads)) words += "; road " + at;
    if (terrain == 6) continue;
    const std::string side = random.chance(0.7) ? "blue" : "red";
    if (random.chance(6.0 / (files * ranks)) && ++figures[side + " general"] <= 4)
      words += StrCat("; ", side, " general ", at);
    if (!random.chance(0.15) || ++figures[side] > 47) continue;
    const int type = random.below(5);
    int formation = random.below(type < 2 ? 5 : 2);
    if (type < 2 && ((terrain >= 1 && terrain <= 3) || (type == 1 && formation == 2)))
      formation = 3;
    words += absl::StrFormat("; %s %s %s %s %s", side, ecw::kTypeNames[type], at,
                             random.pick(kHexsideLetters), ecw::kFormationNames[formation]);
  }
  return words;
}

TEST(Orders, E7_E8_E19_AgreeWithPacingOutEveryPath) {
  Random random(3);
  std::set<std::string> duties;
  for (int board = 0; board < 300; ++board) {
    const bool largest = board % 30 == 0;
    const int files = largest ? 26 : random.between(4, 9);
    const std::string words = random_board(random, files, largest ? 26 : random.between(4, 9));
    const Tabletop table(words);
    const auto& battle = dynamic_cast<const BattleOf<ecw::Rules>&>(table.battle());
    std::map<std::string, std::string> expected = Pacer(battle).orders;
    ASSERT_EQ(battle.actions().size(), expected.size()) << words;
    for (const Action action : battle.actions()) {
      const std::string text = battle.text(action);
      ASSERT_EQ(expected.count(text), 1U) << text << " in " << words;
      const std::string duty = expected.extract(text).mapped();
      if (duty.empty()) continue;
      ecw::State after = battle.state();
      battle.game().apply(after, action);
      const ecw::Unit unit = battle.game().view(after).fighter_on(ecw::Order::of(action).to).unit;
      ASSERT_EQ(ecw::kDutyNames[static_cast<int>(unit.duty)], duty) << text << " in " << words;
      duties.insert(duty);
    }
  }
  EXPECT_EQ(duties.size(), 4U);
}

using Shown = std::multiset<std::string>;

/// Throws the dice in every way. Both the table of outcomes and the reading of real dice must be
/// as `judge` says.
void expect_every_throw(const Tabletop& table, int dice, const std::vector<std::string>& faces,
                        const std::function<std::string(const Shown&)>& judge) {
  const Battle& battle = table.battle();
  const auto call = std::get<DiceCall>(battle.read_dice({}));
  ASSERT_EQ(call.count, dice);
  ASSERT_EQ(call.faces, faces);
  const auto sides = static_cast<int>(faces.size());
  int throws = 1;
  for (int die = 0; die < dice; ++die) throws *= sides;
  std::map<std::string, std::uint64_t> counts;
  for (int number = 0; number < throws; ++number) {
    std::vector<int> thrown;
    Shown shown;
    for (int die = 0, rest = number; die < dice; ++die, rest /= sides) {
      thrown.push_back(rest % sides);
      shown.insert(faces[rest % sides]);
    }
    ++counts[judge(shown)];
    ASSERT_EQ(battle.text(std::get<Action>(battle.read_dice(thrown))), judge(shown));
  }
  ASSERT_EQ(battle.outcomes().size(), counts.size());
  for (const Outcome& outcome : battle.outcomes()) {
    const std::string text = battle.text(outcome.action);
    EXPECT_EQ(outcome.weight * throws, counts[text] * total_weight(battle.outcomes())) << text;
  }
}

std::vector<std::string> battle_die() {
  return {"foot", "foot", "horse", "guns", "flag", "sabres"};
}

void expect_battle_dice(const Tabletop& table, int dice, const char* face, bool melee, int bases) {
  expect_every_throw(table, dice, battle_die(), [&](const Shown& shown) {
    const int hits = shown.count(face) + (melee ? shown.count("sabres") : 0);
    return hits >= bases ? StrCat("hits ", bases, " flags 0")
                         : StrCat("hits ", hits, " flags ", shown.count("flag"));
  });
}

TEST(EveryThrow, E9_OfTheBattleDice) {
  for (const auto& [target, face, bases] : {std::tuple{"foot", "foot", 3},
                                            {"shot", "foot", 2},
                                            {"foot", "foot", 1},
                                            {"cuirassiers", "horse", 4},
                                            {"trotters", "horse", 1}}) {
    std::string keys = bases == 1 ? " hits=2" : "";
    if (bases == 4) keys = " bases=4";
    SCOPED_TRACE(target + keys);
    for (int dice = 1; dice <= 4; ++dice) {
      const std::string attacker = StrCat("blue trotters e5 bases=4 hits=", 4 - dice);
      expect_battle_dice(blows(StrCat(attacker, "; red ", target, " e6", keys)), dice, face, true,
                         bases);
    }
    for (int dice = 1; dice <= 2; ++dice) {
      Tabletop table(StrCat("blue shot e5 hits=", 2 - dice, "; red ", target, " e7", keys));
      expect_battle_dice(table.play("hold e5, end, e5xe7"), dice, face, false, bases);
    }
  }
  expect_battle_dice(blows("blue foot e5; red trotters e6 N"), 5, "horse", true, 3);
  expect_battle_dice(blows("blue gallopers e5 bases=4; red foot e6 N"), 6, "foot", true, 3);
  expect_battle_dice(blows("blue trotters e5 bases=2; red foot e6").play("hits 0 flags 0"), 4,
                     "horse", true, 2);
}

TEST(EveryThrow, E12_OfAReactionTest) {
  for (int i = 0; i < 32; ++i) {
    const int grade = 1 + i % 4;
    const int losses = i / 4 % 4;
    const int general = i / 16;
    const std::string words = StrCat("blue foot e5; red trotters e6 bases=4 class=", grade,
                                     " hits=", losses, general == 1 ? "; red general e6" : "");
    SCOPED_TRACE(words);
    expect_every_throw(
        melee(words).play("react e6/N line"), 1,
        (std::vector<std::string>{"1", "2", "3", "4", "5", "6"}), [&](const Shown& shown) {
          const int die = std::stoi(*shown.begin());
          return die == 6 || (die > 1 && die >= grade + losses - general) ? "pass" : "fail";
        });
  }
}

TEST(EveryThrow, E15_ForAGeneral) {
  const auto falls_on = [](std::size_t sabres) {
    return
        [=](const Shown& shown) { return shown.count("sabres") >= sabres ? "falls" : "escapes"; };
  };
  const std::string words = "blue foot e5; red foot e6; red general e6";
  expect_every_throw(blows(words).play("hits 2 flags 0"), 2, battle_die(), falls_on(2));
  expect_every_throw(blows(words).play("hits 3 flags 0"), 1, battle_die(), falls_on(1));
  expect_every_throw(melee("blue foot e5; red general e6"), 4, battle_die(), falls_on(1));
  expect_every_throw(melee("blue foot e5; red general e6; village e6"), 2, battle_die(),
                     falls_on(1));
  EXPECT_DOUBLE_EQ(blows(words).play("hits 1 flags 0").chance("falls"), 1.0 / 36);
}

TEST(EveryThrow, E5_ForCounters) {
  std::string words = "opening";
  for (int generals = 1; generals <= 4; ++generals) {
    words += StrCat("; blue general c", generals);
    expect_every_throw(Tabletop(words), generals, (std::vector<std::string>{"1", "2", "3"}),
                       [](const Shown& shown) {
                         return StrCat("counters ", shown.count("1") + 2 * shown.count("2") +
                                                        3 * shown.count("3"));
                       });
  }
}

}  // namespace
}  // namespace vedette::testing
