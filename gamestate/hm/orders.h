// The orders that the active side may give: H8 to H14.
#pragma once

#include "gamestate/hm/movement.h"
#include "gamestate/hm/shooting.h"

namespace vedette::hm {

template <class Size>
class Orders {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;

  explicit Orders(View<Size> view) : view_(view), side_(view.state.side), movement_(view, side_) {
    if (view.state.points == 0) return;
    for (const Cell cell : view.state.units_of(side_)) {
      if (view.state.unit_at(cell).has(Mark::ordered | Mark::fired)) continue;
      ready_.add(cell);
      if (view.troops_at(cell).is_infantry() && can_pay_double()) swappers_.add(cell);
    }
    for (const General general : view.state.generals[side_]) {
      if (!on_map(general.at)) continue;
      if (!general.moved) riders_.add(general.at);
      if (!general.rallied) rallying_points_.add(general.at);
    }
  }

  void list(ActionList& orders) const {
    const auto add = [&](Order order) { orders.push_back(order); };
    add({Verb::end});
    for (const Cell from : ready_) {
      const Options options = options_of(from);
      moves(Verb::move, from, options.reach.single, add);
      moves(Verb::double_move, from, options.reach.twice, add);
      orders_in_place(options, add);
    }
    for (const Cell from : riders_) {
      for (const Cell to : movement_.general_reach(from)) add({Verb::ride, from, to});
    }
  }

  /// One of the orders in `list`, each as likely as the next, found by counting them.
  Order pick(Random& random) const {
    boost::container::static_vector<Options, Size::kUnits> units;
    int total = 1;
    for (const Cell from : ready_) total += units.emplace_back(options_of(from)).count;
    boost::container::static_vector<std::pair<Cell, Set>, kMaxGenerals> rides;
    for (const Cell from : riders_) {
      total += rides.emplace_back(from, movement_.general_reach(from)).second.size();
    }

    int ticket = random.below(total);
    for (const Options& options : units) {
      if (ticket < options.count) return nth_order(options, ticket);
      ticket -= options.count;
    }
    for (const auto& [from, reach] : rides) {
      if (ticket < reach.size()) return {Verb::ride, from, reach.nth(ticket)};
      ticket -= reach.size();
    }
    return {Verb::end};
  }

 private:
  /// All that one unit may do.
  struct Options {
    typename Movement<Size>::Reach reach;
    Cell from{};
    FacingSet turns;
    FacingSet swaps;
    bool fire = false;
    bool rally = false;
    bool square = false;
    int count = 0;
  };

  bool can_pay_double() const { return view_.state.points >= 2; }

  Options options_of(Cell from) const {
    const Unit unit = view_.state.unit_at(from);
    const Troops& troops = view_.troops_at(from);
    const bool in_square = unit.has(Mark::square);
    Options options{
        .reach = movement_.reach(from, troops, can_pay_double()),
        .from = from,
        .turns = in_square ? FacingSet::all() : FacingSet::all().without(unit.facing),
        .swaps = swaps_of(from),
        .fire = troops.has_small_arms() && Shooting<Size>(view_).has_target(from),
        .rally = unit.hits > 0 && rallying_points_.has(from),
        .square = troops.is(Arm::line_infantry) && !in_square,
    };
    options.count = count_moves(options.reach.single | options.reach.twice) + options.turns.size() +
                    options.swaps.size() + options.fire + options.rally + options.square;
    return options;
  }

  /// H11. Each pair is listed once, under its southern or western unit.
  FacingSet swaps_of(Cell from) const {
    FacingSet ways;
    if (!swappers_.has(from)) return ways;
    for (const Facing way : {Facing::north, Facing::east}) {
      const Cell other = Grid::next(from, way);
      const int climb = magnitude(view_.field.height(other) - view_.field.height(from));
      ways.add(way, other != from && swappers_.has(other) && climb <= 1);
    }
    return ways;
  }

  int count_moves(const Set& destinations) const {
    const Set& enemies = view_.enemies_of(side_);
    return 4 * (destinations - movement_.contact_zone()).size() +
           (destinations & Grid::template shifted<Facing::north>(enemies)).size() +
           (destinations & Grid::template shifted<Facing::east>(enemies)).size() +
           (destinations & Grid::template shifted<Facing::south>(enemies)).size() +
           (destinations & Grid::template shifted<Facing::west>(enemies)).size();
  }

  void moves(Verb verb, Cell from, const Set& destinations, auto&& visit) const {
    for (const Cell to : destinations - movement_.contact_zone()) {
      for (const Facing facing : kFacings) visit({verb, from, to, facing});
    }
    for (const Cell to : destinations& movement_.contact_zone()) {
      for (const Facing facing : view_.contacts(to, side_)) visit({verb, from, to, facing});
    }
  }

  void orders_in_place(const Options& options, auto&& visit) const {
    const Cell from = options.from;
    for (const Facing facing : options.turns) visit({Verb::move, from, from, facing});
    for (const Facing way : options.swaps) visit({Verb::swap, from, Grid::next(from, way)});
    if (options.fire) visit({Verb::fire, from, from});
    if (options.rally) visit({Verb::rally, from, from});
    if (options.square) visit({Verb::square, from, from});
  }

  Order nth_order(const Options& options, int n) const {
    const auto& [single, twice] = options.reach;
    // Most orders are moves out of contact, which come four to a square.
    const Set open = (single | twice) - movement_.contact_zone();
    if (n < 4 * open.size()) {
      const Cell to = open.nth(n / 4);
      return {single.has(to) ? Verb::move : Verb::double_move, options.from, to, kFacings[n % 4]};
    }
    n -= 4 * open.size();
    Order found;
    const auto count_down = [&](Order order) {
      if (n-- == 0) found = order;
    };
    moves(Verb::move, options.from, single - open, count_down);
    moves(Verb::double_move, options.from, twice - open, count_down);
    orders_in_place(options, count_down);
    return found;
  }

  View<Size> view_;
  Side side_;
  Movement<Size> movement_;
  Set ready_;
  Set swappers_;
  Set riders_;
  /// Where a general stands who can still rally a unit.
  Set rallying_points_;
};

}  // namespace vedette::hm
