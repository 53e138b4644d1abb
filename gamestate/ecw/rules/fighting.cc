#include "gamestate/ecw/rules/fighting.h"

namespace vedette::ecw {
namespace {

std::uint64_t power(std::uint64_t base, int exponent) {
  std::uint64_t result = 1;
  while (exponent-- > 0) result *= base;
  return result;
}

std::uint64_t choose(int from, int taken) {
  std::uint64_t ways = 1;
  for (int i = 1; i <= taken; ++i) ways = ways * (from - taken + i) / i;
  return ways;
}

void list_fate(std::uint64_t falls, std::uint64_t out_of, OutcomeList& list) {
  list.push_back({Order{Verb::escapes}, out_of - falls});
  list.push_back({Order{Verb::falls}, falls});
}

/// Out of 6 to the power of `dice`.
void list_battle_results(int dice, int hitting, int bases_left, OutcomeList& list) {
  const int blank = 6 - hitting - 1;
  for (int hits = 0; hits <= dice && hits < bases_left; ++hits) {
    for (int flags = 0; hits + flags <= dice; ++flags) {
      list.push_back({battle_result(hits, flags, bases_left),
                      choose(dice, hits) * choose(dice - hits, flags) * power(hitting, hits) *
                          power(blank, dice - hits - flags)});
    }
  }
  if (dice >= bases_left) {
    list.push_back({battle_result(bases_left, 0, bases_left), power(6, dice) - total_weight(list)});
  }
}

}  // namespace

bool Fighting::in_sight(Cell from, Cell to) const {
  const Field& field = view_.field;
  const int eye = std::max(field.ground(from).height, field.ground(to).height);
  return hex::line_is_clear(from, to, [&](Cell cell) {
    const Ground ground = field.ground(cell);
    return ground.blocks_sight || ground.height > eye || view_.unit_on(cell).has_value();
  });
}

int Fighting::dice_for(const Fighter& attacker, Side side, Cell target) const {
  const Unit unit = attacker.unit;
  const int steps = hex::distance(unit.at, target);
  if (unit.duty < Duty::holding || (steps > 1 && steps > attacker.troops.range)) return 0;
  const std::optional<UnitId> enemy = view_.unit_on(target, enemy_of(side));
  if (steps > 1) {
    const bool can_fire =
        enemy && is_free_to_fire(attacker) && own_fire_dice(attacker, steps) > 0 &&
        hex::in_arc(unit.at, unit.facing, target) &&
        view_.adjacent_units(unit.at, enemy_of(side)) == 0 && in_sight(unit.at, target);
    return can_fire ? fire_dice(attacker, view_.field.ground(target), steps) : 0;
  }
  if (mission::is_exhausted(view_, side)) return 0;
  const Hexside way = hex::way_to(unit.at, target);
  if (unit.duty == Duty::charging ? way != unit.facing : !attacker.has_in_front(way)) return 0;
  return enemy ? attack_dice(attacker, view_.fighter(*enemy), way)
               : dice_against_general(attacker, view_.field.ground(target));
}

void Fighting::list_attacks(UnitId id, ActionList& list) const {
  if (view_.state[id].duty < Duty::holding) return;
  const Fighter attacker = view_.fighter(id);
  const Side side = view_.field.owner(id);
  const auto offer = [&](Cell target) {
    if (dice_for(attacker, side, target) > 0)
      list.push_back(Order{Verb::attack, attacker.unit.at, target});
  };
  for (const UnitId enemy : view_.field.ids(enemy_of(side))) {
    if (on_map(view_.state[enemy].at)) offer(view_.state[enemy].at);
  }
  for (const General general : view_.state.generals[enemy_of(side)]) {
    const bool adjacent = on_map(general.at) && hex::distance(general.at, attacker.unit.at) == 1;
    if (adjacent && !view_.unit_on(general.at)) offer(general.at);
  }
}

std::optional<Order> Fighting::strongest_attack(UnitId id) const {
  ActionList attacks;
  list_attacks(id, attacks);
  if (attacks.empty()) return std::nullopt;
  const auto dice = [&](Action attack) {
    return dice_for(view_.fighter(id), view_.field.owner(id), Order::of(attack).to);
  };
  return Order::of(*std::max_element(attacks.begin(), attacks.end(),
                                     [&](Action a, Action b) { return dice(a) < dice(b); }));
}

void Fighting::list_reactions(Cell defender, ActionList& list) const {
  list.push_back(Order{Verb::stand, defender, defender});
  const auto [troops, unit, ground] = view_.fighter_on(defender);
  const bool may_reform = !troops.is_foot() || !ground.is_close();
  for (const Formation formation : {Formation::line, Formation::column, Formation::pikes,
                                    Formation::unformed, Formation::undeclared}) {
    const bool same = formation == unit.formation;
    if (!same &&
        (!may_reform || formation == Formation::undeclared || !can_form(troops.type, formation))) {
      continue;
    }
    for (const Hexside facing : kHexsides) {
      // A stand of pikes has no front to change.
      if (facing == unit.facing ? same : formation == Formation::pikes) continue;
      list.push_back(Order{Verb::react, defender, defender, facing, formation});
    }
  }
}

int Fighting::flags_to_ignore(Cell cell, Side side) const {
  return (view_.general_on(cell, side) ? 1 : 0) + (view_.adjacent_units(cell, side) >= 2 ? 1 : 0) +
         (view_.fighter_on(cell).troops.grade == 1 ? 1 : 0);
}

int Fighting::battle_dice() const {
  const Fighter attacker = view_.fighter_on(combat_.from);
  const Ground ground = view_.field.ground(combat_.at);
  if (combat_.stroke == Stroke::fire)
    return fire_dice(attacker, ground, hex::distance(combat_.from, combat_.at));
  const std::optional<UnitId> defender = view_.unit_on(combat_.at);
  if (!defender) return dice_against_general(attacker, ground);
  const Hexside way = hex::way_to(combat_.from, combat_.at);
  return combat_.defender_rolls() ? battle_back_dice(view_.fighter(*defender), attacker, way)
                                  : attack_dice(attacker, view_.fighter(*defender), way);
}

int Fighting::reaction_score() const {
  const Fighter defender = view_.fighter_on(combat_.at);
  return ecw::reaction_score(defender.troops.grade, defender.unit.hits,
                             view_.general_on(combat_.at, enemy_of(view_.state.side)).has_value());
}

void Fighting::list_outcomes(OutcomeList& list) const {
  if (view_.state.step == Step::reaction_roll) {
    const std::uint64_t failing = reaction_score() - 1;
    list.push_back({Order{Verb::pass}, 6 - failing});
    list.push_back({Order{Verb::fail}, failing});
    return;
  }
  if (view_.state.step == Step::general_roll) {
    return list_fate(1, view_.unit_on(combat_.victim) ? 36 : 6, list);
  }
  const int dice = battle_dice();
  const std::optional<UnitId> target = view_.unit_on(combat_.target());
  if (!target) return list_fate(power(6, dice) - power(5, dice), power(6, dice), list);
  const Fighter victim = view_.fighter(*target);
  list_battle_results(dice, hitting_faces(victim.troops, combat_.stroke != Stroke::fire),
                      victim.bases_left(), list);
}

}  // namespace vedette::ecw
