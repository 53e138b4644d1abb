#include "libai/players/commander.h"

#include "tests/service/battles.h"

namespace vedette::testing {
namespace {

/// Spends all that it is given, and notes how much that was.
class Spendthrift final : public Player {
 public:
  explicit Spendthrift(std::int64_t& given) : given_(given) {}

  Verdict decide(const Battle& battle, const Budget& budget) override {
    return {.action = battle.actions().back(), .nodes = given_ = budget.nodes};
  }

 private:
  std::int64_t& given_;
};

TEST_P(Missions, ACommanderThatRecallsTheTurnSharesItOutAsInAMatch) {
  std::int64_t given = 0;
  const auto commander = [&] {
    return Commander(std::make_unique<Spendthrift>(given), {.nodes = 100'000},
                     Commander::Scope::whole_turn);
  };
  const std::unique_ptr<Battle> battle = start().battle().clone();
  BySide<Commander> in_a_match{{commander(), commander()}};
  BySide<std::vector<std::unique_ptr<Battle>>> earlier;
  for (Random dice(1); battle->actor() != Actor::nobody && battle->moment().turn < 4;) {
    if (battle->actor() == Actor::dice) {
      battle->apply(draw(battle->outcomes(), dice));
      continue;
    }
    const Side side = side_of(battle->actor());
    Commander fresh = commander();
    for (const auto& before : earlier[side]) fresh.recall(*before);
    const Verdict verdict = in_a_match[side].decide(*battle);
    EXPECT_EQ(fresh.decide(*battle).nodes, verdict.nodes);
    earlier[side].push_back(battle->clone());
    battle->apply(verdict.action);
  }
  EXPECT_GT(given, 0);
}

/// Answers at once, and notes how long it could have taken.
class Clockwatcher final : public Player {
 public:
  explicit Clockwatcher(Clock::duration& given) : given_(given) {}

  Verdict decide(const Battle& battle, const Budget& budget) override {
    given_ = budget.deadline.value_or(Clock::time_point::max()) - Clock::now();
    return {.action = battle.actions().back()};
  }
  bool plans_ahead() const override { return true; }

 private:
  Clock::duration& given_;
};

TEST(Commander, HasOnlyTheTimeThatWasNotLostInGettingReady) {
  Position position = must(Position::load("chessboard"));
  must(position.begin_orders(3));
  for (const auto& [lost, left] : {std::pair{0, 5}, {2, 3}, {9, 0}}) {
    Clock::duration given{};
    Commander commander(std::make_unique<Clockwatcher>(given), {.time = std::chrono::hours(5)},
                        Commander::Scope::one_question);
    commander.deduct(std::chrono::hours(lost));
    commander.decide(position.battle());
    EXPECT_EQ(std::chrono::round<std::chrono::hours>(given).count(), left);
  }
}

}  // namespace
}  // namespace vedette::testing
