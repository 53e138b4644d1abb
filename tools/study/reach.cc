#include "tools/study/reach.h"

#include <deque>
#include <set>

#include "tools/common/look_ahead.h"
#include "tools/common/places.h"
#include "tools/study/trial.h"

namespace vedette {
namespace {

/// Breadth first, by the rules themselves, over where each type of unit can stand and face.
class March {
 public:
  March(Side side, std::vector<Square> places) : side_(side), places_(std::move(places)) {}

  std::vector<Square> unreached(const Battle& start) {
    constexpr std::size_t kMostStands = 40'000;
    queue_.push_back({start.clone(), std::nullopt});
    while (!queue_.empty() && !places_.empty()) {
      if (seen_.size() > kMostStands) return {};
      Column column = std::move(queue_.front());
      queue_.pop_front();
      if (!wait_for_orders(*column.battle)) continue;
      // A unit waits if it cannot move in this part of the turn, and the army for its reserves.
      if (extend(column) && column.unit) continue;
      column.battle->apply(column.battle->actions().front());
      queue_.push_back(std::move(column));
    }
    return places_;
  }

 private:
  struct Column {
    std::unique_ptr<Battle> battle;
    /// The one that is marching, if one has set out.
    std::optional<int> unit;
  };

  bool is_ours(const Battle& battle) const {
    return battle.actor() == actor_for(side_) && battle.moment().ordering;
  }

  Action kindest_roll(const Battle& battle) const {
    Action kindest = likeliest_roll(battle);
    int most = 0;
    for (const Outcome& outcome : battle.outcomes()) {
      const std::unique_ptr<Battle> next = after(battle, {outcome.action});
      const int orders = is_ours(*next) ? next->moment().orders_left : 0;
      if (orders > 0 && orders >= most) kindest = outcome.action;
      most = std::max(most, orders);
    }
    return kindest;
  }

  bool wait_for_orders(Battle& battle) const {
    while (battle.actor() != Actor::nobody && !is_ours(battle)) {
      battle.apply(battle.actor() == Actor::dice ? kindest_roll(battle) : battle.actions().front());
    }
    return battle.actor() != Actor::nobody;
  }

  /// Returns whether there was any move to make.
  bool extend(const Column& column) {
    bool mobile = false;
    const Battle& battle = *column.battle;
    const Chart& chart = battle.chart();
    const Scene scene = battle.scene();
    for (const Action action : battle.actions()) {
      const Gesture move = battle.gesture(action);
      if (move.kind != Gesture::Kind::move || !move.to) continue;
      if (column.unit && move.from != scene.units[*column.unit].at) continue;
      const std::optional<int> unit = unit_on(scene, move.from);
      if (!unit) continue;
      mobile = true;
      const int stand = number_of(chart, *move.to) * 6 + move.facing.value_or(0);
      if (!seen_.emplace(chart.units[*unit].type, stand).second) continue;
      std::erase_if(places_, [&](Square place) {
        return steps_between(chart, place, *move.to) <= (unit_on(scene, place) ? 1 : 0);
      });
      Column next{after(battle, {action}), unit};
      // Some rules let a unit go on within the same orders.
      if (is_ours(*next.battle)) {
        queue_.push_front({next.battle->clone(), unit});
        next.battle->apply(next.battle->actions().front());
      }
      queue_.push_back(std::move(next));
    }
    return mobile;
  }

  Side side_;
  std::vector<Square> places_;
  std::deque<Column> queue_;
  std::set<std::pair<std::string, int>> seen_;
};

}  // namespace

std::vector<Square> out_of_reach(const Battle& start, Side side, std::vector<Square> places) {
  return March(side, std::move(places)).unreached(start);
}

}  // namespace vedette
