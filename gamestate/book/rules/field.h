#pragma once

#include "gamestate/book/rules/order.h"
#include "gamestate/book/rules/troops.h"
#include "gamestate/kit/rules/activation.h"
#include "gamestate/kit/rules/field.h"

namespace vedette::book {

class Field : public kit::Field<Grid, Ground, Troops, 2 * kMaxUnits> {
 public:
  explicit Field(Scenario described)
      : kit::Field<Grid, Ground, Troops, 2 * kMaxUnits>(std::move(described), ground_at, troops_of),
        book(book_of(scenario)),
        activation(scenario, book.orders.value_or(Orders()).die,
                   book.orders ? book.orders->dice : 0,
                   [](int total) -> Action { return Order::counting(Verb::orders, total); }) {
    for (const Side side : kSides)
      needs_orders[side] = book.orders || scenario.armies[side].most_orders;
  }

  const Bearing& bearing(Cell from, Cell to) const { return book.geometry.bearing(from, to); }
  int steps(Cell from, Cell to) const { return bearing(from, to).steps; }

  /// The side that fires first, and that moves first unless dice say.
  Side opener() const { return scenario.first.value_or(Side::blue); }

  const Book& book;
  /// Before the book's own additions.
  kit::Activation activation;
  /// B3: only a unit that has had an order may attack.
  BySide<bool> needs_orders;
};

}  // namespace vedette::book
