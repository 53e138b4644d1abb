// The kit by itself, under a toy: the sides take turns to throw a stone, which hits on a 5 or 6.
#include <gmock/gmock.h>

#include "gamestate/grid/square_grid.h"
#include "gamestate/kit/file/dialect.h"
#include "gamestate/kit/rules/board.h"
#include "gamestate/kit/rules/code.h"
#include "gamestate/kit/rules/field.h"
#include "gamestate/kit/rules/rules.h"
#include "gamestate/kit/rules/view.h"
#include "gamestate/kit/text/odds.h"
#include "gamestate/mission/snapshot.h"
#include "gamestate/scenario/values.h"

namespace vedette::stones {
namespace {

using ::testing::ElementsAre;

struct Unit {
  Cell at = kNowhere;
  Facing facing{};
  Flags flags = 0;
  std::uint8_t hits = 0;
  std::uint8_t stones = 3;
  std::uint8_t nerve = 0;
  bool shaken = false;
};
struct General {
  Cell at = kNowhere;
  std::uint16_t flags = 0;
};
enum class Step : std::int8_t { orders, roll, over };
struct Situation {
  BySide<std::array<General, kMaxGenerals>> generals;
  BySide<std::uint16_t> held;
  std::uint16_t turn = 1;
  Step step{};
  Side side{};
};
using State = kit::State<Situation, Unit, 2>;

constexpr kit::Trait kAim{.name = "aim", .low = 1, .high = 3, .usual = 2};

int height_at(const Scenario& scenario, Square at) { return scenario.map[at].height; }
int aim_of(const Scenario& scenario, const Regiment& unit) { return kAim.of(scenario, unit); }

struct Field : kit::Field<SquareGrid<8, 8>, int, int, 2> {
  explicit Field(Scenario described)
      : kit::Field<Grid, int, int, 2>(std::move(described), height_at, aim_of) {}
};
struct View : kit::View<Field, State, Step::orders, Step::over> {
  using kit::View<Field, State, Step::orders, Step::over>::View;
  int units_lost(Side side) const { return 1 - units_standing(side); }
  bool has_room(PieceId /*id*/, Cell cell) const { return !unit_on(cell); }
};
using Board = kit::Board<View>;

constexpr Action kMiss{0};
constexpr Action kHit{1};

struct Rules : kit::Rules<Rules, Board> {
  explicit Rules(Scenario scenario) : kit::Rules<Rules, Board>(std::move(scenario)) {}

  static Actor actor(const State& state) {
    return std::array{actor_for(state.side), Actor::dice,
                      Actor::nobody}[static_cast<int>(state.step)];
  }
  static std::uint64_t hash(const State& state) { return state.hash(2); }
  static void list_choices(View /*view*/, ActionList& list) { list.push_back({}); }
  static void list_rolls(View /*view*/, OutcomeList& list) { list = {{kMiss, 4}, {kHit, 2}}; }
  static bool is_free(View /*view*/, UnitId id) { return id == UnitId{0}; }
  static void set_to_work(const Board& board, UnitId id) { --board.state[id].stones; }
  static int segments_a_turn() { return 2; }
  static Moment moment_in_turn(View view) { return {view.state.turn}; }

  static void play(const Board& board, Action action) {
    State& state = board.state;
    if (std::exchange(state.step, Step::roll) == Step::orders) return;
    state.side = enemy_of(state.side);
    state.step = Step::orders;
    if (action == kHit) {
      board.tell(kit::kDestroyed, board.field.ids(state.side)[0]);
      board.put(board.field.ids(state.side)[0], kNowhere, 0);
    }
    if (action == kMiss && state.side == Side::red) return;
    board.announce(kit::kCombatEnds);
    go_on(board, mission::Interludes(board).end_turn());
  }
  static void go_on(const Board& board, mission::Next next) {
    if (next == mission::Next::end_battle) board.state.step = Step::over;
  }
};

const kit::Dialect<Unit, General, Situation> kDialect{
    .traits = {kAim},
    .units = {{{"stones", {}, 0, 5}, VEDETTE_MEMBER(stones), "", kit::Offer::designer},
              {{"nerve", {"firm", "frayed"}}, VEDETTE_MEMBER(nerve)},
              {Key::flag("shaken"), VEDETTE_MEMBER(shaken), "shaken", kit::Offer::player}},
    .phases = {{"orders", Step::orders}, {"over", Step::over}}};
const Vocabulary kVocabulary =
    kDialect.completed({.terrains = {{'.', "clear"}}, .types = {{"slingers"}}});
constexpr UnitId kBlue{0};

/// Blue's one unit has those keys.
Rules duel(const Entry& keys = {}) {
  Scenario scenario(kVocabulary);
  scenario.map = {4, 4};
  scenario.enlist(Side::blue, 0, Square{0, 0}).own = keys;
  scenario.enlist(Side::red, 0, Square{0, 3});
  return Rules(scenario);
}

State start_of(const Rules& rules) {
  State state;
  kDialect.read_clock(rules.field().scenario, state);
  for (const UnitId id : rules.field().ids()) state[id] = kDialect.read_unit(rules.view(state), id);
  return state;
}

Scenario snapshot_of(const Rules& rules, const State& state) {
  Scenario snapshot = mission::Snapshot(rules.view(state)).take();
  kDialect.record(rules.view(state), snapshot);
  return snapshot;
}

TEST(Kit, ADeclaredFieldHasItsKeyAndItsControls) {
  EXPECT_THAT(kVocabulary.unit_keys, ElementsAre("stones", "nerve", "shaken", "aim"));
  EXPECT_THAT(names_of(kVocabulary.trait_keys), ElementsAre("stones", "aim"));
  EXPECT_THAT(names_of(kVocabulary.state_keys), ElementsAre("stones", "shaken"));
}

TEST(Kit, ADeclaredFieldIsReadHashedShownAndWritten) {
  const Rules plain = duel();
  const State usual = start_of(plain);
  EXPECT_EQ(usual[kBlue].stones, 3);
  EXPECT_THAT(kDialect.markers_of(usual[kBlue]), ElementsAre());
  EXPECT_TRUE(snapshot_of(plain, usual).armies[Side::blue].units[0].own.members().empty());

  const Rules rules =
      duel(Entry().set("stones", 0).set("nerve", "frayed").set("shaken", true).set("aim", 3));
  const State state = start_of(rules);
  EXPECT_NE(Rules::hash(state), Rules::hash(usual));
  EXPECT_THAT(kDialect.markers_of(state[kBlue]), ElementsAre("shaken"));
  const Rules again(snapshot_of(rules, state));
  EXPECT_EQ(Rules::hash(start_of(again)), Rules::hash(state));
  EXPECT_EQ(again.field().troops(kBlue), 3);
}

TEST(Kit, AValueOutOfItsRangeIsRefused) {
  EXPECT_THROW(start_of(duel(Entry().set("stones", 6))), Refusal);
  EXPECT_THROW(start_of(duel(Entry().set("nerve", "iron"))), Refusal);
  EXPECT_THROW(duel(Entry().set("aim", 4)), Refusal);
}

TEST(Kit, AStepIsWrittenAsThePhaseThatTakesItIn) {
  const Rules rules = duel();
  State state = start_of(rules);
  for (const auto& [step, phase] : {std::pair{Step::roll, 0}, {Step::over, 1}}) {
    state.step = step;
    EXPECT_EQ(snapshot_of(rules, state).position->phase, phase);
  }
}

TEST(Kit, TheWalkGivesExactOdds) {
  const Rules rules = duel();
  Odds odds;
  kit::walk_combat(
      rules, start_of(rules), [](const State& /*state*/) { return Action{}; },
      [&](const EventLog& log, double chance) {
        for (const Event& event : log) kit::take_toll(event, Side::blue, chance, odds);
      });
  EXPECT_DOUBLE_EQ(odds.on_defender.units_lost, 1.0 / 3);
  EXPECT_DOUBLE_EQ(odds.on_attacker.units_lost, 2.0 / 9);
}

TEST(Kit, TheMissionEndsAndScoresTheGame) {
  const Rules rules = duel();
  State state = start_of(rules);
  for (const Action action : {Action{}, kHit}) rules.apply(state, action);
  ASSERT_EQ(Rules::actor(state), Actor::nobody);
  EXPECT_EQ(rules.score(state), 1);
}

TEST(Kit, EachPartOfAnOrderKeepsToItsOwnBits) {
  struct Parts {
    int middle;
    int top;
    Facing bottom;
  };
  using Code = kit::Code<2, 24, 0>;
  const Action action = Code::pack(0x3fffff, 0xa5, Facing::south);
  EXPECT_EQ(action, Action{0xa5fffffe});
  const auto [middle, top, bottom] = Code::unpack<Parts>(action);
  EXPECT_EQ(std::tuple(middle, top, bottom), std::tuple(0x3fffff, 0xa5, Facing::south));
}

}  // namespace
}  // namespace vedette::stones
