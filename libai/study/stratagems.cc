#include "libai/study/stratagems.h"

#include "gamestate/battle/places.h"

namespace vedette {
namespace {

bool takes_orders(const Battle& battle) {
  return battle.moment().ordering && !battle.moment().deploying;
}

/// Among the orders of the highest priority, the judge's favourite. Ending them has priority 0.
Action most_urgent(const Battle& battle, Judge& judge,
                   const std::function<int(const Gesture&)>& priority_of) {
  std::vector<Action> urgent;
  int highest = 0;
  for (const Action action : battle.actions()) {
    const Gesture gesture = battle.gesture(action);
    const int priority = gesture.kind == Gesture::Kind::pass ? 0 : priority_of(gesture);
    if (priority > highest) urgent.clear();
    if (priority >= highest) urgent.push_back(action);
    highest = std::max(highest, priority);
  }
  Action best = battle.actions().front();
  double best_value = -1;
  for (const Action action : urgent) {
    const double value = score_for(side_of(battle.actor()), judge.value_after(battle, action));
    if (value > best_value) best = action;
    best_value = std::max(best_value, value);
  }
  return best;
}

std::vector<Square> goals_of(const Chart& chart, const Scene& scene, Side side) {
  std::vector<Square> goals;
  for (const Chart::Zone& zone : chart.zones) {
    if (zone.side != side || zone.purpose != "exit") continue;
    goals.insert(goals.end(), zone.places.begin(), zone.places.end());
  }
  if (!goals.empty()) return goals;
  for (std::size_t i = 0; i < chart.objectives.size(); ++i) {
    if (scene.holders[i] != side) goals.push_back(chart.objectives[i].at);
  }
  for (std::size_t i = 0; i < chart.units.size(); ++i) {
    const Scene::Unit& unit = scene.units[i];
    if (chart.units[i].side != side && is_present(unit)) goals.push_back(unit.at);
  }
  return goals;
}

}  // namespace

std::optional<Action> sit_still(const Battle& battle, Judge& judge) {
  if (!takes_orders(battle)) return std::nullopt;
  return most_urgent(battle, judge, [](const Gesture& order) { return displaces(order) ? -1 : 0; });
}

std::optional<Action> rush(const Battle& battle, Judge& judge) {
  if (!takes_orders(battle)) return std::nullopt;
  const Chart& chart = battle.chart();
  const std::vector<Square> goals = goals_of(chart, battle.scene(), side_of(battle.actor()));
  const auto way_from = [&](Square place) {
    int nearest = 2 * kMaxBoardSide;
    for (const Square goal : goals) nearest = std::min(nearest, steps_between(chart, place, goal));
    return nearest;
  };
  return most_urgent(battle, judge, [&](const Gesture& order) {
    if (!displaces(order) || order.kind == Gesture::Kind::ride || !order.from) return 0;
    const int gain = way_from(*order.from) - way_from(*order.to);
    return order.kind == Gesture::Kind::move && gain > 0 ? gain : -1;
  });
}

}  // namespace vedette
