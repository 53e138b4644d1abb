#include "gamestate/book/rules/movement.h"

namespace vedette::book {

Movement::Movement(View view, Side side)
    : view_(view),
      book_(view.book()),
      geometry_(book_.geometry),
      side_(side),
      vacant_(mission::open_ground(view)) {
  const bool heeds_contact = book_.contact.stops_a_move || book_.contact.pins;
  for (const UnitId id : view.field.ids()) {
    const Cell at = view.state[id].at;
    if (!on_map(at)) continue;
    vacant_.remove(at);
    if (!heeds_contact || view.field.owner(id) == side) continue;
    for (int way = 0; way < geometry_.facings(); ++way) in_contact_.add(geometry_.next(at, way));
  }
}

bool Movement::is_squeezed(Cell from, int way, const Set& open) const {
  const int facings = geometry_.facings();
  return way >= facings && !open.has(geometry_.next(from, way - facings)) &&
         !open.has(geometry_.next(from, (way + 1) % facings));
}

void Movement::march(UnitId id, int steps, bool by_road, Set& reached, Cells& cells) const {
  const Field& field = view_.field;
  Cells queue{view_.state[id].at};
  Set unvisited = vacant_;
  for (std::size_t next = 0; steps > 0; --steps) {
    for (const std::size_t last = queue.size(); next < last; ++next) {
      const Cell from = queue[next];
      for (int way = 0; way < geometry_.ways(); ++way) {
        const Cell to = geometry_.next(from, way);
        if (!unvisited.has(to) || (by_road && !field.ground(to).road) ||
            field.is_closed(id, from, to) || is_squeezed(from, way, vacant_))
          continue;
        if (!reached.has(to)) cells.push_back(to);
        reached.add(to);
        // Another step into the same cell may not halt it, if that is along a road.
        if (halts(book_, field.ground(from), field.ground(to))) continue;
        unvisited.remove(to);
        if (!book_.contact.stops_a_move || !in_contact_.has(to)) queue.push_back(to);
      }
    }
  }
}

Cells Movement::destinations(UnitId id) const {
  Cells cells;
  const int move = view_.field.troops(id).move;
  if (move == 0 || is_pinned(id)) return cells;
  Set reached;
  march(id, move, false, reached, cells);
  if (book_.road_bonus > 0 && view_.field.ground(view_.state[id].at).road)
    march(id, move + book_.road_bonus, true, reached, cells);
  return cells;
}

Cells Movement::rides(Cell from) const {
  Set open = vacant_;
  for (const UnitId id : view_.field.ids(side_)) {
    if (on_map(view_.state[id].at)) open.add(view_.state[id].at);
  }
  for (const General general : view_.state.generals[enemy_of(side_)]) {
    if (on_map(general.at)) open.remove(general.at);
  }
  Set unvisited = open - Set::of(from);
  Cells cells{from};
  for (std::size_t next = 0, step = 0; std::cmp_less(step, book_.generals.move); ++step) {
    for (const std::size_t last = cells.size(); next < last; ++next) {
      for (int way = 0; way < geometry_.ways(); ++way) {
        const Cell to = geometry_.next(cells[next], way);
        if (!unvisited.has(to) || is_squeezed(cells[next], way, open)) continue;
        unvisited.remove(to);
        cells.push_back(to);
      }
    }
  }
  cells.erase(cells.begin());
  return cells;
}

mission::Objection Movement::objection_to_rallying(UnitId id) const {
  const Unit unit = view_.state[id];
  if (book_.generals.rallies_on == kNever) return "these rules have no rallying";
  if (unit.hits == 0) return "it has lost no strength";
  if (!view_.has_general_near(unit.at, side_)) return "it has no general near (B17)";
  return view_.touches(unit.at, enemy_of(side_)) ? "it is in contact with the enemy (B17)" : "";
}

bool Movement::has_enemy_in_reach(UnitId id) const {
  const Unit unit = view_.state[id];
  const Troops& troops = view_.field.troops(id);
  return std::ranges::any_of(view_.field.ids(enemy_of(side_)), [&](UnitId enemy) {
    if (!on_map(view_.state[enemy].at)) return false;
    const Bearing& bearing = view_.field.bearing(unit.at, view_.state[enemy].at);
    return bearing.is_in_front(unit.facing) &&
           ((bearing.range <= troops.range && !troops.fires_first) ||
            (bearing.steps == 1 && troops.arms[Manner::close_combat].attacks));
  });
}

void Movement::list_moves(UnitId id, ActionList& list) const {
  const Unit unit = view_.state[id];
  const auto facings = static_cast<std::uint8_t>(book_.has_facing ? geometry_.facings() : 0);
  for (std::uint8_t facing = 0; facing < facings; ++facing) {
    if (facing != unit.facing) list.push_back(Order{Verb::move, unit.at, unit.at, facing});
  }
  for (const Cell to : destinations(id)) {
    if (view_.field.has_limits && !mission::objection_to_going(view_, id, to).empty()) continue;
    if (!book_.has_facing) {
      list.push_back(Order{Verb::move, unit.at, to, unit.facing});
    } else if (book_.turning == Turning::with_the_march) {
      list.push_back(Order{Verb::move, unit.at, to, geometry_.bearing(unit.at, to).way});
    } else {
      for (std::uint8_t facing = 0; facing < facings; ++facing)
        list.push_back(Order{Verb::move, unit.at, to, facing});
    }
  }
}

void Movement::list_orders_for(UnitId id, ActionList& list) const {
  const Cell at = view_.state[id].at;
  if (view_.field.has_limits && !mission::objection_to_ordering(view_, id).empty()) return;
  if (view_.field.needs_orders[side_] && has_enemy_in_reach(id))
    list.push_back(Order{Verb::hold, at, at});
  list_moves(id, list);
  if (objection_to_rallying(id).empty()) list.push_back(Order{Verb::rally, at, at});
  if (view_.field.exits[side_].has(at) && view_.field.may_leave(id) && !is_pinned(id))
    list.push_back(Order{Verb::leave, at, at});
}

void Movement::list_orders(ActionList& list) const {
  for (const UnitId id : view_.field.ids(side_)) {
    const Unit unit = view_.state[id];
    if (view_.has_orders() && on_map(unit.at) && unit.duty == Duty::idle) list_orders_for(id, list);
  }
  Set listed;
  for (const General general : view_.state.generals[side_]) {
    if (!on_map(general.at) || general.ordered || listed.has(general.at)) continue;
    listed.add(general.at);
    for (const Cell to : rides(general.at)) list.push_back(Order{Verb::ride, general.at, to});
  }
}

void Movement::list_retreats(Cell from, Cell foe, ActionList& list) const {
  const UnitId id = *view_.unit_on(from);
  if (view_.field.troops(id).move == 0) return;
  const auto offer = [&](int way) {
    const Cell to = geometry_.next(from, way);
    const bool is_open = vacant_.has(to) && !view_.field.is_closed(id, from, to) &&
                         view_.field.steps(foe, to) > view_.field.steps(foe, from);
    if (is_open) list.push_back(Order{Verb::retreat, from, to});
    return is_open;
  };
  if (offer(geometry_.bearing(foe, from).way)) return;
  for (int way = 0; way < geometry_.facings(); ++way) offer(way);
}

bool Movement::may_advance(Cell from, Cell to) const {
  const std::optional<UnitId> id = view_.unit_on(from, side_);
  return id && vacant_.has(to) && view_.field.troops(*id).move > 0 &&
         !view_.field.is_closed(*id, from, to) &&
         mission::objection_to_going(view_, *id, to).empty();
}

}  // namespace vedette::book
