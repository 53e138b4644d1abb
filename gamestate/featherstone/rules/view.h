// What may be done on the board under Featherstone's rules. Nothing here changes anything.
#pragma once

#include "gamestate/featherstone/rules/tangled_mass.h"
#include "gamestate/featherstone/rules/words.h"
#include "gamestate/kit/rules/trait.h"

namespace vedette::featherstone {

/// The one house rule: Featherstone's own charges, or for 1 those of A Tangled Mass.
auto& rule_for_charges(auto& scenario) { return scenario.house_rules.front(); }
inline bool is_tangled(const Scenario& scenario) { return rule_for_charges(scenario) != 0; }
inline Side first_side(const Scenario& scenario) { return *scenario.first; }

inline constexpr kit::Trait kClass{
    .name = "class", .words = kClassNames, .usual = static_cast<int>(Class::c)};

/// What a unit is, in the terms of the tables.
struct Troops {
  Type type{};
  Class grade{};
  // In inches.
  int movement = 0;
  int short_range = 0;
  int long_range = 0;

  /// The next hex is always at short range.
  std::optional<Range> range_at(int inches) const {
    if (inches > long_range) return std::nullopt;
    return inches <= std::max(short_range, kInchesAHex) ? Range::close : Range::distant;
  }
};

Troops troops_of(const Scenario& scenario, const Regiment& regiment);

struct View : measured::View {
  const std::vector<Troops>& order_of_battle;

  const Troops& troops(UnitId id) const { return order_of_battle[index_of(id)]; }
  bool tangled() const { return is_tangled(field.scenario); }
  Arm arm(UnitId id) const { return field.arm_of(id); }
  /// A gun that has fired may turn, but never moves again.
  bool is_fixed(UnitId id) const { return arm(id) == Arm::guns && state[id].has(Mark::has_fired); }
  bool is_wagons(UnitId id) const { return troops(id).type == Type::wagons; }

  // Movement.
  /// In half inches.
  int allowance(UnitId id, VerbId verb, Path path) const;
  /// It is within 12" of an enemy that has fired.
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
    return test_under_fire(arm(target), arm(firer), range_of(firer, target),
                           cover_of(target, firer));
  }
  /// A charger that is met with fire has none.
  int cover_of(UnitId target, UnitId firer) const {
    const bool charging = state.clock.unit == firer && state.clock.target == target &&
                          field.owner(target) == state.clock.side;
    return charging ? 0 : field[state[target].at].protection;
  }
  /// Where it would stand after going straight that way until it met something.
  Cell end_of_run(UnitId id, Hexside way) const;
  bool may_follow_up(UnitId id, UnitId target) const;

  // Charges.
  /// The last hex before the charger's foe, if it is still straight ahead with nothing between.
  std::optional<Cell> closing_hex(UnitId charger) const;
  /// Requires a charger that has a foe.
  Charge charge_of(UnitId charger) const;
  bool is_in_front(UnitId id, UnitId of) const {
    return aspect_of(state[of], state[id].at) == Aspect::front;
  }
  /// Whether infantry is free to fire on that charger: in line, loaded, and fighting nobody else.
  /// Of several that come at once, it fires on the first that is in front of it.
  bool may_fire_on_charge(UnitId infantry, UnitId charger) const;

 private:
  Objection objection_to_charge(UnitId id, UnitId target) const;
  Objection objection_to_shot(UnitId firer, UnitId target, UnitSet engaged) const;
};

}  // namespace vedette::featherstone
