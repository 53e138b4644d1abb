#pragma once

#include <gmock/gmock.h>

#include "gamestate/battle/battle.h"
#include "libai/best_orders.h"
#include "tests/support/check.h"

namespace vedette::testing {

/// A lopsided mission under each rule set.
class Missions : public ::testing::TestWithParam<const char*> {
 protected:
  static Position start() { return must(Position::load(GetParam())); }

  /// The first orders after any deployment, with room for a choice.
  static Position ordering() {
    Position position = start();
    for (Random dice(3);; must(position.play(position.decisions().front().text))) {
      position.roll(dice);
      const Moment moment = position.battle().moment();
      if (moment.ordering && !moment.deploying && moment.orders_left > 1) return position;
    }
  }
};

inline std::vector<std::string> texts_of(const Advice& advice) {
  std::vector<std::string> texts;
  texts.reserve(advice.orders.size());
  for (const Decision& order : advice.orders) texts.push_back(order.text);
  return texts;
}

}  // namespace vedette::testing
