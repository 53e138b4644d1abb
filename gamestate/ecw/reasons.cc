#include "gamestate/ecw/reasons.h"

#include <absl/strings/str_format.h>

#include "gamestate/ecw/fighting.h"
#include "gamestate/ecw/narrator.h"
#include "gamestate/ecw/odds.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

double chance_to_clear(const Odds& odds) {
  return chance_of(odds, "defender-destroyed") + chance_of(odds, "defender-retreats");
}

std::string attack_reason(const Rules& rules, const State& state, Order attack) {
  const State attacked = declared(rules, state, attack.from, attack.to);
  const View view = rules.view(attacked);
  const Odds odds = odds_of(rules, attacked);
  const std::string target = Narrator(view).piece_on(attack.to);
  const std::string dice = dice_text(Fighting(view).battle_dice());
  if (attacked.combat.stroke == Stroke::fire) {
    return StrFormat("fires %s at %s: %s to hit", dice, target, percent(chance_of(odds, "hit")));
  }
  if (!view.unit_on(attack.to)) {
    return StrFormat("rides down %s: %s to take him", target,
                     percent(chance_of(odds, "general-lost")));
  }
  const bool flank = !view.fighter_on(attack.to).has_in_front(hex::way_to(attack.to, attack.from));
  return StrFormat(
      "attacks %s%s with %s: %s to destroy it and %s to drive it back, unless it reacts", target,
      flank ? " in the flank" : "", dice, percent(chance_of(odds, "defender-destroyed")),
      percent(chance_of(odds, "defender-retreats")));
}

int hexes_to_enemy(View view, Cell from, Side side) {
  int nearest = 2 * kMaxBoardSide;
  for (const UnitId id : view.field.ids(enemy_of(side))) {
    if (on_map(view.state[id].at))
      nearest = std::min(nearest, hex::distance(from, view.state[id].at));
  }
  return nearest;
}

std::string ground_reason(View view, Order order, Side side) {
  const Ground ground = view.field.ground(order.to);
  if (view.field.objective_bit(order.to) != 0) return "stands on the objective";
  const int before = hexes_to_enemy(view, order.from, side);
  const int after = hexes_to_enemy(view, order.to, side);
  if (order.from != order.to && hindrance_of(ground.terrain).foot_into > 0 && ground.is_close())
    return "takes cover";
  if (ground.height > view.field.ground(order.from).height) return "takes the higher ground";
  if (after == before) return order.from == order.to ? "changes front" : "shifts along the line";
  if (after >= 2 * kMaxBoardSide) return "takes up its ground";
  return StrFormat("%s %d %s of the enemy", after < before ? "closes to within" : "draws off to",
                   after, after == 1 ? "hex" : "hexes");
}

/// `done` is the state after all of the turn's orders.
std::string order_reason(const Rules& rules, const State& done, Order order) {
  const View view = rules.view(done);
  if (order.verb == Verb::ride) {
    return view.unit_on(order.to) ? "joins " + Narrator(view).piece_on(order.to) + ", to steady it"
                                  : StrFormat("keeps %d from the nearest enemy",
                                              hexes_to_enemy(view, order.to, done.side));
  }
  const UnitId id = *view.unit_on(order.to);
  if (const std::optional<Order> attack = Fighting(view).strongest_attack(id))
    return attack_reason(rules, done, *attack);
  if (order.verb == Verb::hold) return "stands ready, in case a target appears";
  if (order.verb != Verb::reform) return ground_reason(view, order, done.side);
  switch (order.formation) {
    case Formation::line: return "deploys, so as to fight with all of its dice";
    case Formation::pikes: return "leaves Horse one die against it, and has no flank";
    case Formation::column: return "forms column, for the march";
    default: return "gives up its formation for a longer move";
  }
}

std::string other_reason(const Rules& rules, const State& state, Order order) {
  const View view = rules.view(state);
  switch (order.verb) {
    case Verb::attack: return attack_reason(rules, state, order);
    case Verb::stand:
    case Verb::react:
      return percent(1 - chance_to_clear(*forecast(rules, state, order))) + " to keep its hex";
    case Verb::ignore:
      return order.number() == state.combat.flags ? "keeps its ground" : "gives ground";
    case Verb::ride:
    case Verb::retreat:
      return StrFormat("ends %d from the nearest enemy",
                       hexes_to_enemy(view, order.to, view.victim_side()));
    case Verb::advance: return ground_reason(view, order, state.side);
    default:
      return state.step == Step::attacks ? "no attack that is left is worth its risk"
                                         : "it is better placed as it is";
  }
}

}  // namespace

std::vector<std::string> reasons_for(const Rules& rules, State state,
                                     const std::vector<Action>& plan) {
  if (state.step != Step::orders) return {other_reason(rules, state, Order::of(plan.front()))};
  for (const Action action : plan) {
    if (Order::of(action).verb != Verb::end) rules.apply(state, action);
  }
  const int saved = std::min<int>(state.counters[state.side], kMostSavedCounters);
  std::vector<std::string> reasons;
  reasons.reserve(plan.size());
  for (const Action action : plan) {
    if (Order::of(action).verb != Verb::end) {
      reasons.push_back(order_reason(rules, state, Order::of(action)));
    } else {
      reasons.push_back(saved > 0 ? "saves " + counted(saved, "counter")
                                  : "every counter is spent");
    }
  }
  return reasons;
}

}  // namespace vedette::ecw
