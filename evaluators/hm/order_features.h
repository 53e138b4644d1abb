// The features of each action that is open, from which the network makes its prior.
#pragma once

#include "evaluators/hm/portraits.h"
#include "gamestate/hm/rules/melee.h"
#include "gamestate/hm/rules/rules.h"
#include "gamestate/hm/rules/shooting.h"

namespace vedette::hm {

template <class Size>
class OrderFeatures {
 public:
  using Grid = typename Size::Grid;
  using Set = typename Grid::Set;
  using Rows = std::array<network::Row, network::kRowsPerOrder>;

  explicit OrderFeatures(View<Size> view)
      : view_(view),
        field_(view.field),
        side_(side_of(Rules<Size>::actor(view.state))),
        enemies_(view.enemies_of(side_)) {}

  /// The square of the unit that the order most concerns, if it concerns one.
  Cell subject(Order order) const {
    if (order.verb == Verb::end) return kNowhere;
    if (order.verb != Verb::ride && order.verb != Verb::shoot) {
      return order.from;
    }
    return view_.state.occupied().has(order.to) ? order.to : kNowhere;
  }

  Rows of(Order order) {
    switch (order.verb) {
      case Verb::move:
      case Verb::double_move: return journey(order, path(order));
      case Verb::evade:
      case Verb::retreat:
      case Verb::exploit: return journey(order, rows::OrderKind::at(order.verb, 0));
      case Verb::leave: return {};
      default: return {rows::OrderKind::at(order.verb, variant(order))};
    }
  }

 private:
  int variant(Order order) const {
    switch (order.verb) {
      case Verb::end: return view_.state.step == Step::orders ? 1 + (view_.state.points > 2) : 0;
      case Verb::shoot: return Shooting<Size>(view_).hitting_faces(order.from, order.to);
      case Verb::swap:
        return 1 + std::clamp(view_.hits_left(order.to) - view_.hits_left(order.from), -1, 1);
      case Verb::ride:
        return 2 * view_.state.occupied().has(order.from) + view_.state.occupied().has(order.to);
      default: return 0;
    }
  }

  network::Row path(Order order) const {
    const Facing facing = view_.state.unit_at(order.from).facing;
    const auto [ahead, right] = bearing(Grid::square(order.from), facing, Grid::square(order.to));
    return rows::Path::at(std::max(0, ahead + 3), std::max(0, right + 3),
                          (index_of(order.facing) - index_of(facing)) & 3,
                          order.verb == Verb::double_move);
  }

  /// Orders come grouped by unit and destination, so what they share is worked out once.
  Rows journey(Order order, network::Row first) {
    if (order.from != from_) set_out(order.from);
    if (order.to != to_) arrive(order.to);
    const Cell ahead = Grid::next(to_, order.facing);
    return {first, enemies_.has(ahead) ? assault(ahead, order.facing) : aspect(order.facing),
            destination_, company_};
  }

  void set_out(Cell from) {
    from_ = from;
    to_ = kNowhere;
    prize_from_ = steps_to_prize(view_, from, from);
    enemy_from_ = steps_to_nearest<7>(field_, from, enemies_);
  }

  void arrive(Cell to) {
    to_ = to;
    near_ = enemies_ & field_.within(to, 3);
    in_range_ = enemies_ & field_.within(to, view_.troops_at(from_).range);
    const int prize = steps_to_prize(view_, from_, to);
    const int enemy = steps_to_nearest<7>(field_, to, enemies_);
    Set friends = view_.state.units_of(side_) & field_.within(to, 1);
    friends.remove(from_);
    destination_ = rows::Destination::at(field_.ground(to).going(), slope(field_, from_, to),
                                         prize == 0, std::max(0, prize_from_ - prize + 2));
    company_ = rows::Company::at(enemy - 1, std::max(0, enemy_from_ - enemy + 1),
                                 (near_ & field_.within(to, 2)).size(), friends.size());
  }

  network::Row assault(Cell enemy, Facing facing) const {
    const int turn = (index_of(view_.state.unit_at(enemy).facing) - index_of(facing)) & 3;
    FacingSet others = Melee<Size>(view_).attackers(enemy);
    if (Grid::distance(enemy, from_) == 1) others.remove(Grid::way_to(enemy, from_));
    return rows::Assault::at(view_.troops_at(enemy).arm, std::max(0, view_.hits_left(enemy) - 1),
                             magnitude(turn - 2), others.any(),
                             view_.contacts(to_, side_).size() - 1);
  }

  network::Row aspect(Facing facing) const {
    const Set& arc = field_.arc(to_, facing);
    return rows::Aspect::at((in_range_ & arc).any(), (near_ & arc).size(), (near_ - arc).size(),
                            (enemies_ & arc).any());
  }

  View<Size> view_;
  const Field<Size>& field_;
  Side side_;
  const Set& enemies_;
  Cell from_ = kNowhere;
  Cell to_ = kNowhere;
  int prize_from_ = 0;
  int enemy_from_ = 0;
  Set near_;
  Set in_range_;
  network::Row destination_ = 0;
  network::Row company_ = 0;
};

}  // namespace vedette::hm
