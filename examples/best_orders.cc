#include "libai/best_orders.h"

#include <iostream>

int main() {
  absl::StatusOr<vedette::Position> position = vedette::Position::load("chessboard");
  if (!position.ok() || !position->begin_orders(/*points=*/5).ok()) return 1;

  const auto advice = vedette::best_orders(*position, {.time = std::chrono::milliseconds(100)});
  if (!advice.ok()) return 1;
  for (const auto& order : advice->orders) std::cout << order.sentence << '\n';
  std::cout << "Chance of winning: " << advice->win_probability << '\n';
}
