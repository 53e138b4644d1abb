#include "gamestate/ecw/text/reasons.h"

#include <absl/strings/str_format.h>

#include "gamestate/core/dice.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/text/narrator.h"
#include "gamestate/ecw/text/odds.h"
#include "gamestate/kit/text/words.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

double chance_to_clear(const Odds& odds) {
  return odds.chance_of("defender-destroyed") + odds.chance_of("defender-retreats");
}

/// Where an attack from that neighbour takes the defender. Empty if it is in front.
std::string_view quarter(const Fighter& defender, Cell from) {
  const Hexside way = hex::way_to(defender.unit.at, from);
  if (defender.has_in_front(way)) return "";
  return way == opposite(defender.unit.facing) ? " in the rear" : " in the flank";
}

/// An order only opens the way to an attack. Whether to make it is decided later.
std::string attack_reason(const Rules& rules, const State& state, Order attack) {
  const auto verb = [&](const char* open, const char* made) {
    return state.step == Step::orders ? open : made;
  };
  const State attacked = declared(rules, state, attack.from, attack.to);
  const View view = rules.view(attacked);
  const Odds odds = odds_of(rules, attacked);
  const std::string target = Narrator(view).piece_on(attack.to);
  const std::string dice = dice_text(Fighting(view).battle_dice());
  if (attacked.combat.stroke == Stroke::fire) {
    return StrFormat("%s %s with %s: %s to hit", verb("can fire at", "fires at"), target, dice,
                     percent(odds.chance_of("hit")));
  }
  if (!view.unit_on(attack.to)) {
    return StrFormat("%s %s alone: %s to bring him down", verb("can catch", "catches"), target,
                     percent(odds.chance_of("general-lost")));
  }
  return StrFormat(
      "%s %s%s with %s: %s to destroy it and %s to drive it back, unless it reacts",
      verb("can attack", "attacks"), target, quarter(view.fighter_on(attack.to), attack.from), dice,
      percent(odds.chance_of("defender-destroyed")), percent(odds.chance_of("defender-retreats")));
}

/// Of a general, or of a unit that is giving ground.
std::string distance_reason(View view, Cell at, Side side) {
  const Sighting enemy = view.nearest_unit(at, enemy_of(side));
  if (!on_map(enemy.at)) return "has no enemy on the field to fear";
  return StrFormat("ends %s from the nearest enemy", hexes_text(enemy.steps));
}

std::string ground_reason(View view, Order order) {
  const Ground ground = view.field.ground(order.to);
  if (order.from == order.to) return "";
  if (ground.is_close()) return "takes cover";
  return ground.height > view.field.ground(order.from).height ? "takes the higher ground" : "";
}

/// `done` is the state after all of the turn's orders.
std::string order_reason(const Rules& rules, const State& done, Order order) {
  const View view = rules.view(done);
  if (order.verb == Verb::ride) {
    return view.unit_on(order.to) ? "joins " + Narrator(view).piece_on(order.to) + ", to steady it"
                                  : distance_reason(view, order.to, done.side);
  }
  if (order.verb == Verb::leave) return kit::kGetsClear;
  const UnitId id = *view.unit_on(order.to);
  if (const std::optional<Order> attack = Fighting(view).strongest_attack(id))
    return attack_reason(rules, done, *attack);
  if (order.verb == Verb::hold) return "stands ready, in case a target appears";
  if (order.verb != Verb::reform) return ground_reason(view, order);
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
      return percent(1 - chance_to_clear(*forecast_of(rules, state, order))) + " to keep its hex";
    case Verb::ignore:
      return order.number() == state.combat.flags ? "keeps its ground" : "gives ground";
    case Verb::ride:
    case Verb::retreat: return distance_reason(view, order.to, view.victim_side());
    case Verb::advance: return ground_reason(view, order);
    default:
      return state.step == Step::attacks ? "no attack that is left is worth its risk"
                                         : "it is better placed as it is";
  }
}

}  // namespace

std::vector<std::string> reasons_for(const Rules& rules, State state,
                                     const std::vector<Action>& plan) {
  if (plan.empty()) return {};
  if (state.step != Step::orders) return {other_reason(rules, state, Order::of(plan.front()))};
  for (const Action action : plan) {
    if (Order::of(action).verb != Verb::end && state.step == Step::orders)
      rules.apply(state, action);
  }
  const int saved = std::min<int>(state.counters[state.side], kMostSavedCounters);
  const bool is_last = rules.view(state).clock().turn >= rules.field().scenario.turns;
  std::vector<std::string> reasons;
  reasons.reserve(plan.size());
  for (const Action action : plan) {
    if (Order::of(action).verb != Verb::end) {
      reasons.push_back(order_reason(rules, state, Order::of(action)));
    } else {
      reasons.push_back(saved == 0 ? "every counter is spent"
                                   : (is_last ? "no further order was found to help"
                                              : "saves " + counted(saved, "counter")));
    }
  }
  return reasons;
}

}  // namespace vedette::ecw
