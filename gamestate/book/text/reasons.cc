#include "gamestate/book/text/reasons.h"

#include "gamestate/book/text/narrator.h"
#include "gamestate/book/text/odds.h"
#include "gamestate/kit/text/words.h"

namespace vedette::book {
namespace {

/// An order only opens the way to an attack. Whether to make it is decided later.
std::string attack_reason(const Rules& rules, const State& state, Order attack) {
  const Odds::Toll toll = odds_of(rules, state, attack).on_defender;
  const bool is_open = state.step == Step::orders;
  const char* const verb = attack.verb == Verb::shoot ? (is_open ? "can shoot at" : "shoots at")
                                                      : (is_open ? "can charge" : "charges");
  return absl::StrFormat(
      "%s %s, for a loss of %.1f on average%s", verb,
      Narrator(rules.view(state)).unit_on(attack.to), toll.hits,
      toll.units_lost > 0 ? ", with " + percent(toll.units_lost) + " to destroy it" : "");
}

std::string distance_reason(View view, Cell at, Side side) {
  if (view.units_standing(enemy_of(side)) == 0) return "has no enemy on the field to fear";
  return "ends " + counted(mission::steps_to_nearest(view, enemy_of(side), at), "step") +
         " from the nearest enemy";
}

/// `done` is the state after all of the turn's orders.
std::string order_reason(const Rules& rules, const State& done, Order order) {
  const View view = rules.view(done);
  if (order.verb == Verb::end)
    return view.has_orders() ? "no further order was found to help" : "every order is spent";
  if (order.verb == Verb::leave) return kit::kGetsClear;
  if (order.verb == Verb::rally)
    return percent((kNever - view.book().generals.rallies_on) / 6.0) +
           " to regain a point of strength";
  const std::optional<UnitId> id = view.unit_on(order.to, done.side);
  if (order.verb == Verb::ride)
    return id ? "joins " + kit::name_and_place(view, *id)
              : distance_reason(view, order.to, done.side);
  if (const std::optional<Order> attack = id ? best_attack(view, *id) : std::nullopt)
    return attack_reason(rules, done, *attack);
  if (order.verb == Verb::hold) return "stands ready, in case a target appears";
  return view.field.ground(order.to).height > view.field.ground(order.from).height
             ? "takes the higher ground"
             : "";
}

std::string other_reason(const Rules& rules, const State& state, Order order) {
  const View view = rules.view(state);
  if (is_attack(order.verb)) return attack_reason(rules, state, order);
  if (order.verb == Verb::retreat) return distance_reason(view, order.to, view.suffering_side());
  if (order.verb == Verb::advance) return "takes the ground that it has won";
  return state.step == Step::attacks ? "no attack that is left is worth making"
                                     : "it is better placed as it is";
}

}  // namespace

std::vector<std::string> reasons_for(const Rules& rules, State state,
                                     const std::vector<Action>& plan) {
  if (plan.empty()) return {};
  if (state.step != Step::orders) return {other_reason(rules, state, Order::of(plan.front()))};
  const Side enemy = enemy_of(state.side);
  const auto generals_lost = [&] {
    return std::ranges::count_if(state.generals[enemy],
                                 [](General general) { return general.at == kNowhere; });
  };
  std::vector<std::string> reasons;
  for (const Action action : plan) {
    const auto before = generals_lost();
    if (Order::of(action).verb != Verb::end && state.step == Step::orders)
      rules.apply(state, action);
    reasons.emplace_back(generals_lost() > before ? "captures a general" : "");
  }
  for (std::size_t i = 0; i < plan.size(); ++i) {
    if (reasons[i].empty()) reasons[i] = order_reason(rules, state, Order::of(plan[i]));
  }
  return reasons;
}

}  // namespace vedette::book
