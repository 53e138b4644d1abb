// Who can attack whom, and the rolls of an attack: B6 to B12.
#pragma once

#include "gamestate/book/rules/view.h"

namespace vedette::book {

using mission::Objection;

/// B7.
bool is_in_sight(const Field& field, Cell from, Cell to, const auto& has_unit) {
  const Book& book = field.book;
  const int eye = std::max(field.ground(from).height, field.ground(to).height);
  return book.geometry.line_is_clear(from, to, [&](Cell cell) {
    const Ground ground = field.ground(cell);
    return ground.blocks_sight || (book.hills_block_sight && ground.height > eye) ||
           (book.units_block_sight && has_unit(cell));
  });
}

class Fighting {
 public:
  explicit Fighting(View view) : view_(view), book_(view.book()) {}

  /// The unit `but` is taken to be elsewhere.
  bool in_sight(Cell from, Cell to, UnitId but = UnitId::none) const;

  /// Whether the unit's orders leave it an attack in the attacks or the bombardment now in hand.
  bool has_its_attack(UnitId id) const;
  /// To its making that kind of attack at all at this point, whatever the target.
  Objection objection_to_manner(UnitId id, Manner manner) const;
  /// To an attack by a unit that stands so, whatever its orders.
  Objection objection_to_target(UnitId id, const Fighter& attacker, Manner manner,
                                const Fighter& target) const;

  /// Adds those that are open to the unit.
  void list_attacks(UnitId id, ActionList& list) const;
  bool has_attacks(Side side) const;

  /// B12.
  bool strikes_back(const Fighter& defender, const Fighter& attacker) const;

  /// Requires one in hand.
  Stroke stroke() const;
  /// For any roll of the attack in hand.
  void list_outcomes(OutcomeList& list) const;

 private:
  View view_;
  const Book& book_;
};

/// A d6 that needs that score.
inline void list_test(int score, Verb passed, Verb failed, OutcomeList& list) {
  const std::uint64_t too_low = score - 1;
  if (too_low > 0) list.push_back({Order{failed}, too_low});
  list.push_back({Order{passed}, 6 - too_low});
}

}  // namespace vedette::book
