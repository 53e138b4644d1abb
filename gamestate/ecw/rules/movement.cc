#include "gamestate/ecw/rules/movement.h"

namespace vedette::ecw {
namespace {

Cell shifted(Cell cell, int stride) { return static_cast<Cell>(index_of(cell) + stride); }

bool is_homeward(Hexside way, Side side) { return turns_between(way, forward_for(side)) >= 2; }

Order order_for(Cell from, const Manoeuvre& manoeuvre) {
  return {manoeuvre.verb, from, shifted(from, manoeuvre.stride), manoeuvre.facing,
          manoeuvre.formation};
}

}  // namespace

Movement::Movement(View view, Side side)
    : view_(view), side_(side), vacant_(mission::open_ground(view)) {
  for (const UnitId id : view.field.ids()) {
    if (on_map(view.state[id].at)) vacant_.remove(view.state[id].at);
  }
  for (const General general : view.state.generals[enemy_of(side)]) {
    if (on_map(general.at)) vacant_.remove(general.at);
  }
}

bool Movement::takes_general(Cell from) const {
  const std::optional<int> general = view_.general_on(from, side_);
  return general && !view_.state.generals[side_][*general].ordered;
}

bool Movement::is_open(Cell from, const Route& route, bool escorting) const {
  if (route.by_road && !view_.field.ground(from).road) return false;
  for (int step = 0; step < route.length; ++step) {
    const Cell cell = shifted(from, route.hexes[step]);
    if (!can_enter(cell, escorting)) return false;
    const Ground ground = view_.field.ground(cell);
    if (route.by_road && !ground.road) return false;
    if (ground.ends_a_move && (step + 1 < route.length || route.turns_last)) return false;
  }
  return true;
}

bool Movement::can_make(UnitId id, const Manoeuvre& manoeuvre, bool escorting) const {
  const Unit unit = view_.state[id];
  const Type type = view_.field.troops(id).type;
  const Cell to = shifted(unit.at, manoeuvre.stride);
  if (manoeuvre.verb == Verb::hold && unit.formation == Formation::column) return false;
  if (manoeuvre.verb == Verb::reform && is_foot(type) && view_.field.ground(unit.at).is_close())
    return false;
  for (const Route& route : manoeuvre.routes) {
    if (!is_open(unit.at, route, escorting)) continue;
    if (type == Type::guns && !can_haul(unit, route)) continue;
    if (view_.field.has_closed_ground && is_closed(id, route)) continue;
    return !view_.field.has_limits || mission::objection_to_order(view_, id, to).empty();
  }
  return false;
}

bool Movement::can_haul(Unit guns, const Route& route) const {
  const Cell start = guns.at;
  for (int step = 0; step < route.length; ++step) {
    const Cell next = shifted(start, route.hexes[step]);
    if (!can_drag(guns, next)) return false;
    guns.at = next;
  }
  return true;
}

bool Movement::is_closed(UnitId id, const Route& route) const {
  const Cell start = view_.state[id].at;
  for (int step = 0; step < route.length; ++step) {
    const Cell from = step == 0 ? start : shifted(start, route.hexes[step - 1]);
    if (view_.field.is_closed(id, from, shifted(start, route.hexes[step]))) return true;
  }
  return false;
}

void Movement::list_orders(ActionList& list) const {
  for (const UnitId id : view_.field.ids(side_)) {
    const Unit unit = view_.state[id];
    if (!on_map(unit.at) || unit.duty != Duty::idle) continue;
    const bool escorting = takes_general(unit.at);
    for (const Manoeuvre& manoeuvre :
         manoeuvres_of(view_.field.troops(id), unit.formation, unit.facing)) {
      if (can_make(id, manoeuvre, escorting)) list.push_back(order_for(unit.at, manoeuvre));
    }
    if (view_.field.exits[side_].has(unit.at) && may_leave(id))
      list.push_back(Order{Verb::leave, unit.at, unit.at});
  }
  for (const General general : view_.state.generals[side_]) {
    if (!on_map(general.at) || general.ordered) continue;
    for (const Cell to : rides(general.at, false))
      list.push_back(Order{Verb::ride, general.at, to});
  }
}

/// Every order that might be legal gets a ticket, and tickets are drawn until one is.
Order Movement::pick_order(Random& random) const {
  constexpr int kHexesInARide = 3 * kGeneralsMove * (kGeneralsMove + 1);
  struct Holder {
    UnitId id;
    absl::Span<const Manoeuvre> manoeuvres;
  };
  boost::container::static_vector<Holder, kMaxUnits> holders;
  boost::container::static_vector<Cell, kMaxGenerals> riders;
  std::size_t unit_tickets = 0;
  for (const UnitId id : view_.field.ids(side_)) {
    const Unit unit = view_.state[id];
    if (!on_map(unit.at) || unit.duty != Duty::idle) continue;
    holders.push_back({id, manoeuvres_of(view_.field.troops(id), unit.formation, unit.facing)});
    unit_tickets += holders.back().manoeuvres.size();
  }
  for (const General general : view_.state.generals[side_]) {
    if (on_map(general.at) && !general.ordered) riders.push_back(Cell{general.at});
  }
  while (true) {
    std::size_t ticket = random.below(unit_tickets + kHexesInARide * riders.size() + 1);
    if (ticket-- == 0) return {Verb::end};
    if (ticket >= unit_tickets) {
      const Cell from = riders[(ticket - unit_tickets) / kHexesInARide];
      const auto slot = static_cast<int>((ticket - unit_tickets) % kHexesInARide);
      const hex::Set reach = rides(from, false);
      if (slot < reach.size()) return {Verb::ride, from, reach.nth(slot)};
      continue;
    }
    const Holder* holder = holders.data();
    for (; ticket >= holder->manoeuvres.size(); ++holder) ticket -= holder->manoeuvres.size();
    const Cell from = view_.state[holder->id].at;
    const Manoeuvre& manoeuvre = holder->manoeuvres[ticket];
    if (can_make(holder->id, manoeuvre, takes_general(from))) return order_for(from, manoeuvre);
  }
}

bool Movement::is_charge(UnitId id, Order order) const {
  const int hexes = hex::distance(order.from, order.to);
  const int cost = hexes + (order.facing != view_.state[id].facing ? 1 : 0) +
                   (order.verb == Verb::reform ? 1 : 0);
  if (cost > view_.field.troops(id).move_to_contact()) return false;
  const int step = hex::stride_of(hex::offset_of(order.facing));
  if (shifted(order.from, hexes * step) != order.to) return false;
  Route straight;
  while (straight.length < hexes) {
    straight.hexes[straight.length] = static_cast<std::int8_t>((straight.length + 1) * step);
    ++straight.length;
  }
  return is_open(order.from, straight, takes_general(order.from)) && !is_closed(id, straight);
}

Duty Movement::duty_after(UnitId id, Order order) const {
  if (order.formation == Formation::column) return Duty::spent;
  const Type type = view_.field.troops(id).type;
  if (order.from == order.to)
    return is_mounted(type) || order.verb == Verb::hold ? Duty::holding : Duty::spent;
  if (type == Type::guns || view_.field.ground(order.to).is_close()) return Duty::spent;
  if (is_horse(type)) return is_charge(id, order) ? Duty::charging : Duty::spent;
  return hex::distance(order.from, order.to) == 1 ? Duty::marched : Duty::spent;
}

hex::Set Movement::rides(Cell from, bool fleeing) const {
  hex::Set unvisited = vacant_;
  for (const UnitId id : view_.field.ids(side_)) {
    if (on_map(view_.state[id].at)) unvisited.add(view_.state[id].at);
  }
  unvisited.remove(from);
  hex::Set reached;
  boost::container::static_vector<Cell, 64> queue{from};
  for (std::size_t next = 0, step = 0; step < kGeneralsMove; ++step) {
    for (const std::size_t last = queue.size(); next < last; ++next) {
      for (const Hexside way : kHexsides) {
        const Cell to = hex::next(queue[next], way);
        if (!unvisited.has(to) || (fleeing && !is_homeward(way, side_))) continue;
        unvisited.remove(to);
        reached.add(to);
        if (fleeing || !view_.field.ground(to).ends_a_move) queue.push_back(to);
      }
    }
  }
  for (const General other : view_.state.generals[side_]) {
    if (on_map(other.at)) reached.remove(other.at);
  }
  return reached;
}

void Movement::list_flights(Cell from, ActionList& list) const {
  for (const Cell to : rides(from, true)) list.push_back(Order{Verb::ride, from, to});
}

void Movement::list_retreats(Cell from, ActionList& list) const {
  const Fighter fighter = view_.fighter_on(from);
  if (fighter.stands_fast()) return;
  const bool escorting = view_.general_on(from, side_).has_value();
  for (const Hexside way : kHexsides) {
    const Cell to = hex::next(from, way);
    if (!is_homeward(way, side_) || !can_enter(to, escorting)) continue;
    if (view_.field.has_closed_ground && view_.field.is_closed(*view_.unit_on(from), from, to))
      continue;
    if (fighter.troops.type != Type::guns || can_drag(fighter.unit, to))
      list.push_back(Order{Verb::retreat, from, to});
  }
}

void Movement::list_advances(Cell from, Cell to, ActionList& list) const {
  const UnitId id = *view_.unit_on(from);
  const Fighter fighter = view_.fighter(id);
  if (fighter.troops.type == Type::guns || fighter.troops.move_in(fighter.unit.formation) == 0)
    return;
  if (!can_enter(to, view_.general_on(from, side_).has_value()) ||
      view_.field.is_closed(id, from, to))
    return;
  if (view_.field.has_limits && !mission::objection_to_going(view_, id, to).empty()) return;
  for (const int turn : {0, -1, 1}) {
    list.push_back(Order{Verb::advance, from, to, clockwise(hex::way_to(from, to), turn)});
  }
}

}  // namespace vedette::ecw
