#include "gamestate/mexican/rules/view.h"

namespace vedette::mexican {
namespace {

constexpr int kHex = half_inches(kInchesAHex);
constexpr Path kOneHex{1};

/// A file names a weapon from the first three, or else none.
Weapon weapon_of(Type type, int named) {
  const Weapon carried = named <= 2 ? static_cast<Weapon>(named) : Weapon::none;
  switch (type) {
    case Type::horse_artillery: return Weapon::horse_artillery;
    case Type::field_artillery: return Weapon::field_artillery;
    case Type::heavy_artillery: return Weapon::heavy_artillery;
    case Type::howitzer: return Weapon::howitzer;
    case Type::skirmishers:
      if (carried == Weapon::none) return carried;
      return carried == Weapon::rifle ? Weapon::rifle_skirmishers : Weapon::skirmishers;
    default: return carried;
  }
}

}  // namespace

Ground ground_of(const TerrainType& terrain) {
  return {.blocks_sight = terrain.figures[0] != 0,
          .rough = terrain.figures[1] != 0,
          .is_site = static_cast<Terrain>(terrain.row) == Terrain::village,
          .protection = static_cast<std::uint8_t>(terrain.figures[2])};
}

Troops troops_of(const Scenario& scenario, const Regiment& regiment) {
  const UnitType& kind = scenario.types[regiment.type];
  const auto type = static_cast<Type>(kind.row);
  const Figures& figures = kind.figures;
  const auto quality = kQuality.of<Quality>(scenario, regiment);
  const int carried = kWeapon.of(scenario, regiment);
  if (kind.branch == Branch::guns && kCarried[carried] != "none")
    regiment.source.fail("a battery's weapon is given by its type", "weapon");
  return {
      .arm = arm_of(kind.branch),
      .quality = quality,
      .weapon = weapon_of(type, carried),
      .paces = {figures[0], figures[1], figures[2], figures[3], figures[4]},
      .nimble = type == Type::skirmishers || (type == Type::infantry && quality == Quality::light),
      .extra_power = points(figures[5])};
}

Setup::Setup(const Field& field) : house_rules(field.scenario.house_rules) {
  for (const Side side : kSides) {
    nations[side] =
        field.scenario.armies[side].own.choice("nation", kNationNames, static_cast<Nation>(side));
  }
  for (const UnitId id : field.units()) {
    troops.emplace_back(troops_of(field.scenario, field.regiment(id))).nation =
        nations[field.owner(id)];
  }
}

Aspect View::aspect(UnitId id, Cell from) const {
  const bool all_round = state[id].formation == Formation::square || in_house(id);
  return all_round ? Aspect::front : aspect_of(state[id], from);
}

// Movement.

bool View::may_gallop(UnitId id) const {
  const Arm arm = troops(id).arm;
  return arm == Arm::foot || state[id].gallops < gallops_in_succession(arm);
}

bool View::is_gallop(UnitId id, Path path) const {
  return troops(id).arm != Arm::foot && state[id].formation == Formation::line &&
         path.length() * kInchesAHex > troops(id).paces.trot;
}

int View::allowance(UnitId id, VerbId verb, Path path, const Going& going) const {
  const Unit& unit = state[id];
  const Troops& kind = troops(id);
  const bool by_road = verb == Verb::move && unit.formation == Formation::column && going.road;
  int inches = std::max(kind.paces.walk, kind.paces.trot);
  if (unit.formation == Formation::square) {
    inches = kSquarePace;
  } else if (verb != Verb::move || is_gallop(id, path)) {
    inches = kind.paces.charge;
  } else if (unit.formation == Formation::column) {
    inches = by_road ? kind.paces.road_column : kind.paces.march_column;
  }
  if (going.rough && !by_road && !kind.nimble) {
    if (kind.arm != Arm::foot && setup.house_rules.woods_closed) return 0;
    inches = std::min(inches, kind.arm == Arm::foot ? kInfantryInWoods : kind.paces.walk);
  }
  if (going.contours > 1) return 0;
  if (going.contours > 0) inches = std::min(inches, kAcrossAContour);
  return half_inches(inches) + unit.carry;
}

bool View::can_step(UnitId id, Cell from, Hexside way) const {
  const Going going = trace(id, from, way, kOneHex);
  return going.open && allowance(id, Verb::move, kOneHex, going) > 0;
}

Objection View::objection_to_move(UnitId id, Hexside facing, VerbId verb, Path path) const {
  if (path.length() == 0) return {};
  const Going going = trace(id, state[id].at, facing, path);
  if (!going.open) return "the way is blocked";
  if (verb == Verb::charge) {
    if (!is_enemy_at(going.end, field.owner(id))) return "there is no enemy there";
    if (troops(id).arm == Arm::horse && field[going.end].site >= 0) {
      return "cavalry may not attack buildings";
    }
  } else if (state.occupied.has(going.end)) {
    return "there is a unit there";
  }
  if (path.length() * kHex > allowance(id, verb, path, going)) {
    return "that is too far for its pace over that ground";
  }
  const bool gallops = verb != Verb::move || is_gallop(id, path);
  return gallops && !may_gallop(id) ? "it has galloped as often in succession as it may" : "";
}

Objection View::objection_to_creeping(UnitId id) const {
  if (!can_step(id, state[id].at, state[id].facing)) return "the way is blocked";
  const int allowed = allowance(id, Verb::move, kOneHex, trace(id, kOneHex));
  return allowed < kHex ? "" : "it has the move to enter the next hex";
}

Objection View::objection_to_ride(int general, UnitId to) const {
  const Side side = field.owner(to);
  const UnitId from = state.generals[side][general].with;
  if (from == to) return "he is there already";
  if (!state[to].on_field() || state[to].is_lost()) return "that unit is out of the fight";
  if (general_with(side, UnitSet::of(to)) >= 0) return "that unit has a general";
  for (int senior = 0; senior < general; ++senior) {
    const General other = state.generals[side][senior];
    if (other.with == from && !other.ordered) return "the senior general there rides first";
  }
  return distance(from, to) * kInchesAHex > kStaffGallop ? "staff ride 24 inches at most" : "";
}

Objection View::objection(Order order) const {
  const Unit& unit = state[order.unit];
  switch (order.verb) {
    case Verb::move:
    case Verb::charge: return objection_to_move(order.unit, unit.facing, order.verb, order.path());
    case Verb::retire: {
      const Hexside back = opposite(unit.facing);
      const bool clear =
          can_step(order.unit, unit.at, back) && !state.occupied.has(hex::next(unit.at, back));
      return clear ? "" : "the way is blocked";
    }
    case Verb::creep: return objection_to_creeping(order.unit);
    case Verb::ride: return objection_to_ride(order.number, order.unit);
    default:
      return order.as<Formation>() == Formation::square && in_house(order.unit)
                 ? "there is no room for a square among houses"
                 : "";
  }
}

std::optional<Order> View::pursuit(UnitId id) const {
  const Hexside way = state[id].way;
  const int turn = turns_clockwise(state[id].facing, way);
  for (int hexes = troops(id).paces.charge / kInchesAHex; hexes > 0; --hexes) {
    for (const VerbId verb : {Verb::charge, Verb::pursue}) {
      if (!objection_to_move(id, way, verb, {hexes}).empty()) continue;
      const Going going = trace(id, state[id].at, way, {hexes});
      const Objection limit =
          verb == Verb::charge
              ? mission::objection_to_attacking<measured::View>(*this, id, going.short_of_end)
              : mission::objection_to_going<measured::View>(*this, id, going.end);
      if (limit.empty()) return Order::along(verb, id, {0, turn, hexes});
    }
  }
  return std::nullopt;
}

bool View::may_occupy(UnitId id) const {
  const Unit& unit = state[id];
  const Cell ground = hex::next(unit.at, unit.way);
  return can_step(id, unit.at, unit.way) && !state.occupied.has(ground) &&
         mission::objection_to_going<measured::View>(*this, id, ground).empty();
}

// Fire.

bool View::may_fire(UnitId id) const {
  const Unit& unit = state[id];
  if (unit.status > Status::retiring || troops(id).weapon == Weapon::none) return false;
  if ((unit.flags & kWaiting) != 0 || unit.has(Mark::working)) return false;
  if (troops(id).arm != Arm::guns) return true;
  return unit.formation == Formation::line && !unit.has(Mark::faced) &&
         !(unit.has(Mark::moved) && unit.has(Mark::unready));
}

UnitSet View::locked() const {
  UnitSet both;
  for (const UnitId id : field.units()) {
    if (!state[id].in_contact() || state[id].has(Mark::charging)) continue;
    both.add(id);
    both.add(state[id].foe);
  }
  return both;
}

Objection View::objection_to_shot(UnitId firer, UnitId target, UnitSet engaged,
                                  UnitSet locked) const {
  const Unit& from = state[firer];
  const Unit& to = state[target];
  if (!band_at(troops(firer).weapon, kInchesAHex * distance(firer, target))) {
    return "its weapon has no effect at that range";
  }
  if (aspect(firer, to.at) != Aspect::front) return "the target is outside its arc";
  if (locked.has(firer) || locked.has(target)) return "there is no firing into or out of a melee";
  const bool opponents = from.foe == target || to.foe == firer;
  if (engaged.has(firer) && !opponents) return "it may fire only on the enemy in its own charge";
  if (from.is_lost() && !opponents) return "it is leaving the field, and fights only if attacked";
  if (to.hits >= roster_of(troops(target).arm) || to.guns_lost >= kGunsABattery) {
    return "there is nothing left to hit";
  }
  return sees(from.at, to.at) ? "" : "its sight is blocked";
}

Objection View::objection_to_shot(UnitId firer, UnitId target) const {
  if (state[firer].status == Status::routed) return "it is routing";
  if (troops(firer).arm == Arm::guns && state[firer].formation == Formation::column) {
    return "it is limbered";
  }
  return objection_to_shot(firer, target, engaged(), locked());
}

UnitSet View::targets_of(UnitId firer) const {
  const UnitSet in_contact = engaged();
  const UnitSet in_melee = in_contact.any() ? locked() : UnitSet();
  UnitSet targets;
  for (const UnitId id : on_field(enemy_of(field.owner(firer)))) {
    targets.add(id, objection_to_shot(firer, id, in_contact, in_melee).empty());
  }
  return targets;
}

/// Fire enfilades a unit when it goes down its length.
bool View::is_enfiladed(UnitId target, Cell from) const {
  if (in_house(target)) return false;
  const Formation formation = state[target].formation;
  if (formation == Formation::square) return true;
  return (aspect(target, from) == Aspect::flank) == (formation == Formation::line);
}

/// A column's front rank is one base, and so is the face of a square.
int View::firing_bases(UnitId firer, UnitId target) const {
  const Unit& unit = state[firer];
  const int bases = unit.volley > 0 ? unit.volley : counting_bases(troops(firer).arm, unit.hits);
  const bool uphill = field[state[target].at].height > field[unit.at].height;
  const bool all_ranks = unit.formation == Formation::line || in_house(firer) ||
                         (unit.formation == Formation::column && uphill);
  return all_ranks ? bases : std::min(bases, 1);
}

Volley View::volley(UnitId firer, UnitId target) const {
  const Troops& kind = troops(firer);
  const Unit& to = state[target];
  const Arm arm = troops(target).arm;
  return {.nation = kind.nation,
          .weapon = kind.weapon,
          .band = *band_at(kind.weapon, kInchesAHex * distance(firer, target)),
          .bases = firing_bases(firer, target),
          .enfilade = is_enfiladed(target, state[firer].at),
          .first_fire = !state[firer].has(Mark::has_fired),
          .six_tells = state[firer].foe == target || to.foe == firer,
          .figures = roster_of(arm) - to.hits,
          .guns = arm == Arm::guns ? kGunsABattery - to.guns_lost : 0};
}

// Melee.

bool View::may_countercharge(UnitId defender) const {
  const Unit& unit = state[defender];
  if (troops(defender).arm != Arm::horse || unit.status != Status::steady ||
      unit.has(Mark::fired) || unit.in_contact() || !may_gallop(defender)) {
    return false;
  }
  for (const UnitId id : attackers_of(defender)) {
    const bool head_on = aspect(defender, state[id].at) == Aspect::front;
    if (!state[id].has(Mark::charging) || !head_on) return false;
  }
  return true;
}

Fighter View::fighter(UnitId id) const {
  const Unit& unit = state[id];
  const Troops& kind = troops(id);
  const Aspect flank = unit.has(Mark::hit_in_flank) ? Aspect::flank : Aspect::front;
  return {.nation = kind.nation,
          .arm = kind.arm,
          .quality = kind.quality,
          .casualties = unit.hits,
          .fired = unit.has(Mark::fired),
          .disordered = unit.has(Mark::disordered),
          .square = unit.formation == Formation::square,
          .routed = unit.status == Status::routed,
          .struck = unit.has(Mark::hit_in_rear) ? Aspect::rear : flank,
          .guns = kGunsABattery - unit.guns_lost,
          .extra_power = kind.extra_power};
}

Points View::support_for(UnitId battery) const {
  const Unit& guns = state[battery];
  const UnitSet busy = engaged();
  Points support = 0;
  for (const Hexside way : kHexsides) {
    const UnitId id = unit_at(hex::next(guns.at, way));
    if (id == UnitId::none || field.owner(id) != field.owner(battery)) continue;
    if (busy.has(id) || state[id].is_lost() || state[id].has(Mark::beaten)) continue;
    const Arm arm = troops(id).arm;
    const bool supports = arm == Arm::horse || (arm == Arm::foot && way == opposite(guns.facing));
    if (supports) support += support_from(fighter(id));
  }
  return support;
}

Melee View::melee(UnitSet attackers, UnitId defender) const {
  const Clock& clock = state.clock;
  const bool under_way = clock.target == defender;
  const Hex& ground = field[state[defender].at];
  Melee fight{.defender = fighter(defender),
              .works = points(ground.protection),
              .support = troops(defender).arm == Arm::guns ? support_for(defender) : 0,
              .attacker_leads = under_way && clock.facts.has(Fact::attacker_leads),
              .defender_leads = under_way && clock.facts.has(Fact::defender_leads)};
  fight.defender.charging = under_way && clock.facts.has(Fact::countercharged);
  if (in_house(defender))
    fight.house = std::max(0, setup.house_rules.house_value - state.sites[ground.site]);
  for (const UnitId id : attackers) {
    Fighter& attacker = fight.attackers.emplace_back(fighter(id));
    attacker.charging = state[id].has(Mark::charging) || !state[id].in_contact();
    const Aspect from = aspect(defender, state[id].at);
    fight.defender.flanked |= from == Aspect::flank;
    fight.defender.struck = std::max(fight.defender.struck, from);
  }
  return fight;
}

}  // namespace vedette::mexican
