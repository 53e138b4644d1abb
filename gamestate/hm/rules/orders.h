// The orders that the active side may give: H8 to H14.
#pragma once

#include <limits>
#include <optional>

#include "gamestate/hm/rules/movement.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/mission/command.h"

namespace vedette::hm {

/// What the scenario has against an order that the rules allow.
template <class Size>
mission::Objection limit_on(View<Size> view, Order order) {
  if (order.verb == Verb::end || order.verb == Verb::ride) return "";
  const int others = order.verb == Verb::swap ? 1 : 0;
  const mission::Objection cause =
      mission::objection_to_order(view, view.state.id_at(order.from), order.to, others);
  if (!cause.empty() || others == 0) return cause;
  return mission::objection_to_order(view, view.state.id_at(order.to), order.from, others);
}

/// Requires a side that has a point to spend.
template <class Size>
class Orders {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;

  explicit Orders(View<Size> view) : view_(view), side_(view.state.side), movement_(view, side_) {}

  /// All but `end`.
  void list(ActionList& orders) const {
    for (const Cell from : view_.state.units_of(side_)) {
      if (!is_ready(from)) continue;
      const auto [single, twice] = reach(from);
      list_moves(Verb::move, from, single, orders);
      list_moves(Verb::double_move, from, twice, orders);
      for (int slot = 0; slot < kSlotsInPlace; ++slot) {
        if (const std::optional<Order> order = in_place(from, slot)) orders.push_back(*order);
      }
    }
    for (const Cell from : riders()) {
      for (const Cell to : movement_.general_reach(from))
        orders.push_back(Order{Verb::ride, from, to});
    }
    for (const Cell from : view_.state.units_of(side_) & view_.field.exits[side_]) {
      if (is_ready(from) && view_.field.may_leave(view_.state.id_at(from))) {
        orders.push_back(Order{Verb::leave, from, from});
      }
    }
    if (view_.field.has_limits)
      mission::strike_out(orders, [&](Action order) { return limit_on(view_, Order::of(order)); });
  }

  /// `end` or one of those in `list`, each as likely as the next. Every order that might be legal
  /// gets one ticket, and tickets are drawn until one is: so only a unit or two need to be moved.
  /// Requires that none of the side's units stands on an exit.
  Order pick(Random& random) const {
    std::array<Cell, Size::kUnits + kMaxGenerals> pieces{};
    std::array<std::int16_t, pieces.size() + 1> first_ticket;
    first_ticket.fill(std::numeric_limits<std::int16_t>::max());
    int count = 0;
    int tickets = 1;
    const auto enter = [&](Cell piece, int its_tickets) {
      pieces[count] = piece;
      first_ticket[count++] = tickets;
      tickets += its_tickets;
    };
    for (const Cell from : view_.state.units_of(side_)) {
      enter(from, (kSlotsInPlace + 4 * nearby(from).size()) * static_cast<int>(is_ready(from)));
    }
    const int units = count;
    for (const Cell from : riders()) enter(from, view_.field.within(from, kGeneralMovement).size());

    while (true) {
      const auto ticket = static_cast<std::int16_t>(random.below(tickets));
      if (ticket == 0) return {Verb::end};
      int piece = -1;
      for (const std::int16_t first : first_ticket) piece += first <= ticket ? 1 : 0;
      const int slot = ticket - first_ticket[piece];
      const auto order =
          piece < units ? unit_order(pieces[piece], slot) : ride(pieces[piece], slot);
      if (order && (!view_.field.has_limits || limit_on(view_, *order).empty())) return *order;
    }
  }

 private:
  /// Four turns, two swaps, fire, rally and square.
  static constexpr int kSlotsInPlace = 9;

  bool can_pay_double() const { return view_.state.points >= 2; }
  bool is_ready(Cell cell) const {
    return !view_.state.unit_at(cell).has(Mark::ordered | Mark::fired);
  }
  auto reach(Cell from) const {
    return movement_.reach(from, view_.troops_at(from), can_pay_double());
  }

  Set riders() const {
    Set cells;
    for (int i = 0; i < std::ssize(view_.field.generals(side_)); ++i) {
      const General general = view_.state.generals[side_][i];
      if (on_map(general.at) && !general.moved) cells.add(general.at);
    }
    return cells;
  }

  void list_moves(Verb verb, Cell from, const Set& destinations, ActionList& orders) const {
    for (const Cell to : destinations) {
      const bool in_contact = movement_.contact_zone().has(to);
      for (const Facing facing : in_contact ? view_.contacts(to, side_) : FacingSet::all()) {
        orders.push_back(Order{verb, from, to, facing});
      }
    }
  }

  std::optional<Order> in_place(Cell from, int slot) const {
    const Unit unit = view_.state.unit_at(from);
    const Troops& troops = view_.troops_at(from);
    const auto order_if = [&](bool legal, Verb verb, Facing facing = {}) {
      return legal ? std::optional(Order{verb, from, from, facing}) : std::nullopt;
    };
    switch (slot) {
      // H11. Each pair is listed once, under its southern or western unit.
      case 4: return swap(from, Grid::next(from, Facing::north));
      case 5: return swap(from, Grid::next(from, Facing::east));
      case 6:
        return order_if(troops.has_small_arms() && Shooting<Size>(view_).has_target(from),
                        Verb::fire);
      case 7: return order_if(unit.hits > 0 && has_rallying_general(from), Verb::rally);
      case 8:
        return order_if(troops.is(Arm::line_infantry) && !unit.has(Mark::square), Verb::square);
      default:
        return order_if(kFacings[slot] != unit.facing || unit.has(Mark::square), Verb::move,
                        kFacings[slot]);
    }
  }

  std::optional<Order> swap(Cell from, Cell to) const {
    const bool legal = can_pay_double() && to != from && view_.state.units_of(side_).has(to) &&
                       view_.troops_at(from).is_infantry() && view_.troops_at(to).is_infantry() &&
                       is_ready(to) &&
                       magnitude(view_.field.height(to) - view_.field.height(from)) <= 1 &&
                       !movement_.is_closed(from, from, to) && !movement_.is_closed(to, to, from);
    return legal ? std::optional(Order{Verb::swap, from, to}) : std::nullopt;
  }

  bool has_rallying_general(Cell cell) const {
    for (const General general : view_.state.generals[side_]) {
      if (general.at == cell && !general.rallied) return true;
    }
    return false;
  }

  /// Holds every square that the unit can reach, and takes no path-finding.
  Set nearby(Cell from) const {
    const Troops& troops = view_.troops_at(from);
    const int moves =
        1 + (static_cast<int>(troops.double_move) & static_cast<int>(can_pay_double()));
    const int steps = moves * troops.movement + static_cast<int>(view_.field.roads.has(from));
    return view_.field.within(from, steps) & movement_.vacant();
  }

  std::optional<Order> unit_order(Cell from, int slot) const {
    if (slot < kSlotsInPlace) return in_place(from, slot);
    const Cell to = nearby(from).nth((slot - kSlotsInPlace) / 4);
    const Facing facing = kFacings[(slot - kSlotsInPlace) % 4];
    if (!view_.facings_on_arrival(to, side_).has(facing)) return std::nullopt;
    const auto [single, twice] = reach(from);
    if (!single.has(to) && !twice.has(to)) return std::nullopt;
    return Order{single.has(to) ? Verb::move : Verb::double_move, from, to, facing};
  }

  std::optional<Order> ride(Cell from, int slot) const {
    const Set destinations = movement_.general_reach(from);
    if (slot >= destinations.size()) return std::nullopt;
    return Order{Verb::ride, from, destinations.nth(slot)};
  }

  View<Size> view_;
  Side side_;
  Movement<Size> movement_;
};

}  // namespace vedette::hm
