// What may be done on the board under Featherstone's rules. Nothing here changes anything.
#pragma once

#include "gamestate/featherstone/tangled_mass.h"
#include "gamestate/measured/terms.h"

namespace vedette::featherstone {

using namespace measured::terms;

/// The places of the house rules among a scenario's options.
enum class Option : std::uint8_t { charges, first };

inline bool is_tangled(const measured::Scenario& scenario) {
  return scenario.options[static_cast<int>(Option::charges)] != 0;
}
inline Side first_side(const measured::Scenario& scenario) {
  return static_cast<Side>(scenario.options[static_cast<int>(Option::first)]);
}

struct Survey : measured::View {
  bool tangled() const { return is_tangled(field.scenario); }
  Arm arm(UnitId id) const { return field.arm_of(id); }

  // Movement.
  /// In half inches.
  int allowance(UnitId id, Verb verb, Path path) const;
  /// F6: it is within 12" of an enemy that has fired.
  bool is_near_firing(UnitId id) const;
  Objection objection(Order order) const;

  // Fire.
  /// As its side's fire begins.
  bool may_fire(UnitId id) const;
  Objection objection_to_shot(UnitId firer, UnitId target) const {
    return objection_to_shot(firer, target, engaged());
  }
  UnitSet targets_of(UnitId firer) const;
  /// Requires a target within range, or a charger.
  Range range_of(UnitId firer, UnitId target) const;
  Test test_of(UnitId target, UnitId firer) const {
    return test_under_fire(arm(target), arm(firer), range_of(firer, target));
  }

  // Charges.
  /// The last hex before the charger's foe, if it is still straight ahead with nothing between.
  std::optional<Cell> closing_hex(UnitId charger) const;
  /// Requires a charger that has a foe.
  Charge charge_of(UnitId charger) const;
  bool is_in_front(UnitId id, UnitId of) const {
    return measured::aspect_of(state[of], state[id].at) == Aspect::front;
  }
  /// Whether infantry is free to fire on that charger: in line, loaded, and fighting nobody else.
  /// Of several that come at once, it fires on the first that is in front of it.
  bool may_fire_on_charge(UnitId infantry, UnitId charger) const;

 private:
  Objection objection_to_charge(UnitId id, UnitId target) const;
  Objection objection_to_shot(UnitId firer, UnitId target, UnitSet engaged) const;
};

}  // namespace vedette::featherstone
