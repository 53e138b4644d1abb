#pragma once

#include "gamestate/ecw/rules/order.h"
#include "gamestate/ecw/rules/state.h"
#include "gamestate/kit/rules/activation.h"
#include "gamestate/kit/rules/field.h"

namespace vedette::ecw {

/// E17: the one house rule. A side may have a number of its own.
auto& banners_to_win(auto& scenario) { return scenario.house_rules.front(); }

/// Off the map the ground is an unbridged river.
class Field : public kit::Field<hex::Grid, Ground, Troops, 2 * kMaxUnits> {
 public:
  explicit Field(Scenario described)
      : kit::Field<Grid, Ground, Troops, 2 * kMaxUnits>(std::move(described), ground_at, troops_of,
                                                        {Terrain::river}),
        activation(scenario, kD3, kMaxGenerals,
                   [](int total) -> Action { return Order::counting(Verb::counters, total); }) {
    for (const Side side : kSides)
      target[side] =
          scenario.armies[side].own.integer("banners", 1, kMaxBanners, banners_to_win(scenario));
  }

  int most_counters(Side side) const { return kMaxCounters + activation.most_extra(side); }

  /// E5.
  kit::Activation activation;

 private:
  static constexpr Die kD3{1, 1, 2, 2, 3, 3};
};

}  // namespace vedette::ecw
