#include "gamestate/ecw/rules/field.h"

#include "gamestate/core/dice.h"

namespace vedette::ecw {
namespace {

OutcomeList counters_from(int dice, int extra) {
  constexpr Die kD3{1, 1, 2, 2, 3, 3};
  OutcomeList outcomes;
  int total = 0;
  for (const std::uint64_t ways : ways_to_total(kD3, dice, extra)) {
    if (ways > 0) outcomes.push_back({Order::counting(Verb::counters, total), ways});
    ++total;
  }
  return outcomes;
}

}  // namespace

Field::Field(Scenario described) : mission::Field<hex::Grid>(std::move(described)) {
  ground_.fill({Terrain::river});
  for (int i = 0; i < std::ssize(scenario.map.ground); ++i) {
    const Square at = scenario.map.square(i);
    ground_[index_of(hex::cell(at))] = ground_at(scenario, at);
  }
  for (const UnitId id : ids()) troops_.push_back(troops_of(scenario, regiment(id)));
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    target[side] = army.own.integer("banners", 1, kMaxBanners, scenario.house_rules[0]);
    for (int dice = 1; dice <= kMaxGenerals; ++dice)
      activation_rolls_[side].push_back(counters_from(dice, army.extra_points));
  }
}

}  // namespace vedette::ecw
