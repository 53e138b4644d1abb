// What may be done on the board under the 1846 rules. Nothing here changes anything.
#pragma once

#include "gamestate/kit/rules/trait.h"
#include "gamestate/mexican/rules/combat.h"
#include "gamestate/mexican/rules/words.h"

namespace vedette::mexican {

/// In the order of a scenario's figures for them.
struct HouseRules {
  explicit HouseRules(const Figures& figures)
      : reading(static_cast<Reading>(figures[0])),
        house_value(figures[1]),
        woods_closed(figures[2] != 0) {}

  Reading reading;
  int house_value;
  /// Cavalry and artillery may not enter woods even at a walk.
  bool woods_closed;
};

Ground ground_of(const TerrainType& terrain);
inline bool is_east(const Scenario& scenario, Square at) {
  return at.file >= scenario.map.files / 2;
}
inline bool is_east(const Field& field, Cell cell) {
  return is_east(field.scenario, hex::square(cell));
}

inline constexpr kit::Trait kQuality{.name = "quality", .words = kQualityNames, .figure = 6};
inline constexpr kit::Trait kWeapon{.name = "weapon", .words = kCarried, .figure = 7};

/// What a unit is, in the terms of the tables.
struct Troops {
  Nation nation{};
  Arm arm{};
  Quality quality{};
  Weapon weapon{};
  Paces paces{};
  /// Light foot, whom woods do not slow.
  bool nimble = false;
  /// What a scenario adds to each base in a melee.
  Points extra_power = 0;
};

/// But for its nation.
Troops troops_of(const Scenario& scenario, const Regiment& regiment);

/// A scenario in those terms.
struct Setup {
  explicit Setup(const Field& field);

  BySide<Nation> nations;
  std::vector<Troops> troops;
  HouseRules house_rules;
};

struct View : measured::View {
  const Setup& setup;

  const Troops& troops(UnitId id) const { return setup.troops[index_of(id)]; }
  /// Infantry in a village has no flanks, and fires all round.
  bool in_house(UnitId id) const {
    return troops(id).arm == Arm::foot && field[state[id].at].site >= 0;
  }
  /// A square has no flanks either.
  Aspect aspect(UnitId id, Cell from) const;

  // Movement.
  bool may_gallop(UnitId id) const;
  /// Whether a move that is not a charge is too long for a trot.
  bool is_gallop(UnitId id, Path path) const;
  /// The half inches that it has for a move or charge over that ground.
  int allowance(UnitId id, VerbId verb, Path path, const Going& going) const;
  /// Whether the ground lets it into the next hex at any pace, whoever may be there.
  bool can_step(UnitId id, Cell from, Hexside way) const;
  Objection objection_to_move(UnitId id, Hexside facing, VerbId verb, Path path) const;
  Objection objection(Order order) const;
  /// A victor's pursuit: the charge that catches an enemy or, failing that, the longest move.
  std::optional<Order> pursuit(UnitId id) const;
  bool may_occupy(UnitId id) const;

  // Fire.
  /// As the phase for its weapon begins.
  bool may_fire(UnitId id) const;
  Objection objection_to_shot(UnitId firer, UnitId target) const;
  UnitSet targets_of(UnitId firer) const;
  /// Requires that there is no objection.
  Volley volley(UnitId firer, UnitId target) const;

  // Melee.
  bool may_countercharge(UnitId defender) const;
  Fighter fighter(UnitId id) const;
  /// Those attackers need not have come into contact yet; any that has not is taken to charge.
  Melee melee(UnitSet attackers, UnitId defender) const;
  Melee melee_at(UnitId defender) const { return melee(attackers_of(defender), defender); }

 private:
  /// Those whose contact is left over from the last turn.
  UnitSet locked() const;
  Objection objection_to_shot(UnitId firer, UnitId target, UnitSet engaged, UnitSet locked) const;
  Objection objection_to_creeping(UnitId id) const;
  Objection objection_to_ride(int general, UnitId to) const;
  bool is_enfiladed(UnitId target, Cell from) const;
  int firing_bases(UnitId firer, UnitId target) const;
  Points support_for(UnitId battery) const;
};

}  // namespace vedette::mexican
