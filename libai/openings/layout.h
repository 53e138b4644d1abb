// What a turn of orders comes to on the table, and when two are the same.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette {

/// Equal for orders that leave the same troops in the same state, whatever their sequence, and for
/// those whose results are mirror images on a map that is its own.
std::string outcome_key(const Battle& position, const std::vector<Action>& orders);

/// How many units stand, in one scene, where the other has none of their type.
int units_apart(const Chart& chart, const Scene& a, const Scene& b);

enum class Wing : std::uint8_t { left, centre, right };

/// The field as one side sees it, facing the enemy.
class Outlook {
 public:
  Outlook(const Chart& chart, const Scene& scene, Side side);

  Wing wing_of(Square place) const;
  /// In ranks or files; negative for a withdrawal.
  int advance(Square from, Square to) const;
  /// Whether it is more than a right angle from the way to the enemy.
  bool is_to_the_rear(int facing) const;

 private:
  int files_;
  int ranks_;
  int facings_;
  /// One step towards the enemy.
  Square ahead_{0, 1};
};

}  // namespace vedette
