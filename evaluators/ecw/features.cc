#include "evaluators/ecw/features.h"

#include "evaluators/ecw/hand_evaluator.h"

namespace vedette::ecw {
namespace {

using network::Row;
using OrderRowSet = std::array<Row, network::kRowsPerOrder>;

constexpr std::uint8_t kGeneralsSort = 3;

int array_of(const Fighter& fighter) {
  return (fighter.troops.is_horse() ? 3 : 0) +
         std::min(static_cast<int>(fighter.unit.formation), 2);
}

int role_of(const State& state, Side side, bool unordered) {
  if (side != state.side) return 2;
  const bool may_order =
      state.step == Step::activation || (state.step == Step::orders && state.counters[side] > 0);
  return may_order && unordered ? 0 : 1;
}

int manner_of(const Threat& threat) { return threat.fire ? 0 : 1 + (threat.flank ? 1 : 0); }
int slope(Ground from, Ground to) { return 1 + std::clamp(to.height - from.height, -1, 1); }
int askew_from(Unit unit, Sighting place) {
  return on_map(place.at) ? askew(unit.at, unit.facing, place.at) : 0;
}

std::array<Row, 8> own_rows(const Field& field, const Fighter& fighter, Side side, bool led) {
  const auto& [troops, unit, ground] = fighter;
  const Ground ahead = field.ground(hex::next(unit.at, unit.facing));
  const int rank = hex::square(unit.at).rank;
  const Sighting prize = nearest_objective(field, unit.at, side);
  const Sighting charge = nearest_objective(field, unit.at, enemy_of(side));
  return {
      rows::Kind::at(troops.type > Type::cuirassiers ? Type::shot : troops.type, unit.formation,
                     fighter.bases_left()),
      rows::Spirit::at(troops.grade, unit.hits, led, troops.is_horse()),
      rows::Footing::at(array_of(fighter), ground.terrain, ground.road, ground.height),
      rows::Outlook::at(troops.is_horse(),
                        ahead.is_passable() ? static_cast<int>(ahead.terrain) : 7,
                        slope(ground, ahead), ahead.road),
      rows::Heading::at(turns_between(unit.facing, forward_for(side)),
                        side == Side::blue ? rank : field.scenario.map.ranks - 1 - rank),
      on_map(prize.at) ? rows::Prize::at(troops.is_horse(), prize.steps, askew_from(unit, prize))
                       : Row{},
      on_map(charge.at) ? rows::Charge::at(charge.steps) : Row{},
      troops.type > Type::cuirassiers ? rows::Novelty::at(troops.type == Type::dragoons, unit.fired,
                                                          unit.formation, fighter.bases_left() - 1)
                                      : Row{}};
}

Row steadiness(View view, const hex::Set& empty, const Fighter& fighter, Side side) {
  int room = 0;
  for (const int turn : {2, 3, 4}) {
    const Cell behind = hex::next(fighter.unit.at, clockwise(forward_for(side), turn));
    room += empty.has(behind) ? 1 : 0;
  }
  return rows::Steadiness::at(fighter.stands_fast() ? 0 : room,
                              Fighting(view).flags_to_ignore(fighter.unit.at, side),
                              hexes_a_flag(fighter.troops));
}

Row part_in_combat(View view, Cell at) {
  const Step step = view.state.step;
  const Combat& combat = view.state.combat;
  if (at == combat.victim)
    return rows::Fighting::at(step, 2, combat.defender_rolls(), combat.flags + combat.hexes);
  if (at != combat.from && at != combat.at) return 0;
  return rows::Fighting::at(step, at == combat.at, at == combat.roller(),
                            step <= Step::battle_roll ? Fighting(view).battle_dice() : 0);
}

Row reacting(View view, Cell at) {
  const Combat& combat = view.state.combat;
  if (view.state.step != Step::reaction_roll || at != combat.at) return 0;
  return rows::Reacting::at(
      combat.formation, turns_between(combat.facing, hex::way_to(at, combat.from)),
      Fighting(view).reaction_score(), view.fighter_on(combat.from).troops.is_horse());
}

std::array<Row, 9> relation_rows(View view, const hex::Set& empty, const Fighter& fighter,
                                 Side side, const Threats::Standing& standing) {
  const auto& [enemy, pending, possible, coming, threats, worst] = standing;
  const int role = role_of(view.state, side, fighter.unit.duty == Duty::idle);
  const int left = fighter.bases_left() - 1;
  std::array<Row, 9> found{
      rows::Nearness::at(array_of(fighter), enemy.steps, askew_from(fighter.unit, enemy)),
      rows::Readiness::at(role, array_of(fighter), left, enemy.steps)};
  if (pending.dice > 0)
    found[2] = rows::Pending::at(pending.dice, manner_of(pending), pending.bases_left - 1,
                                 pending.on_horse);
  if (possible.dice > 0)
    found[3] =
        rows::Possible::at(role, possible.dice, manner_of(possible), possible.bases_left - 1);
  if (coming > 0) found[4] = rows::Coming::at(coming, left, fighter.troops.is_horse());
  if (threats > 0) found[5] = rows::Threatened::at(role, threats, worst.dice, worst.flank, left);
  if (threats > 0 || coming > 0) found[6] = steadiness(view, empty, fighter, side);
  if (in_combat(view.state.step)) {
    found[7] = part_in_combat(view, fighter.unit.at);
    found[8] = reacting(view, fighter.unit.at);
  }
  return found;
}

Row stakes(View view, Side side) {
  const Scenario& scenario = view.field.scenario;
  int nearest = kBeyondTheMap;
  Row row = 0;
  for (int index = 0; index < std::ssize(scenario.objectives); ++index) {
    const Objective& objective = scenario.objectives[index];
    const Cell at = hex::cell(view.field.middle_of(index));
    if (!objective.counts_for(side) || (view.state.held[side] & view.field.objective_bit(at)) != 0)
      continue;
    const int steps = view.nearest_unit(at, side).steps;
    if (steps >= nearest) continue;
    nearest = steps;
    const bool wins = view.banners(side) + objective.points >= *view.field.target[side];
    row = rows::Stakes::at(side != view.state.side, wins ? 0 : std::clamp(objective.points, 1, 2),
                           steps, (view.nearest_unit(at, enemy_of(side)).steps + 2) / 3);
  }
  return row;
}

std::array<Row, 14> situation_rows(View view, const Threats& threats) {
  const State& state = view.state;
  const Scenario& scenario = view.field.scenario;
  const int own = view.banners(state.side);
  const int other = view.banners(enemy_of(state.side));
  const int turns = scenario.turns - state.turn;
  const Step step = std::max(state.step, Step::activation);
  const float opinion = log_odds_of(view, threats) * (state.side == Side::blue ? 1.0F : -1.0F);
  std::array<Row, 14> found{
      rows::Phase::at(step, state.side != scenario.first),
      rows::Race::at(std::max(0, *view.field.target[state.side] - own),
                     std::max(0, *view.field.target[enemy_of(state.side)] - other)),
      rows::Clock::at(turns < 6 ? turns : 4 + turns / 3, std::clamp(own - other + 3, 0, 6)),
      rows::Opinion::at(std::max(0.0F, 24 + 5 * opinion))};
  Row* row = &found[4];
  for (const Side side : kSides) {
    const bool enemy = side != state.side;
    int present = 0;
    int to_come = 0;
    int wait = kMaxTurns;
    for (const UnitId id : view.field.ids(side)) {
      present += on_map(state[id].at) ? 1 : 0;
      if (state[id].at != kInReserve) continue;
      ++to_come;
      wait = std::clamp(view.field.regiment(id).arrives - state.turn, 0, wait);
    }
    *row++ = rows::Counters::at(enemy ? 0 : 1 + static_cast<int>(step), state.counters[side]);
    *row++ = rows::Generals::at(enemy, view.generals_left(side));
    *row++ = rows::Numbers::at(enemy, present);
    *row++ = rows::Reserves::at(enemy, to_come, wait / 2);
    *row++ = stakes(view, side);
  }
  return found;
}

Row assault(const Threat& attack) {
  return rows::Assault::at(attack.dice, manner_of(attack), attack.bases_left - 1, attack.on_horse);
}

OrderRowSet journey(Order order, const Prospect& prospect) {
  const auto& [troops, unit, ground] = prospect.after;
  const int nearer = std::max(0, prospect.enemy_before.steps - prospect.enemy.steps + 3);
  const int prize = std::max(0, prospect.objective_before.steps - prospect.objective.steps + 2);
  return {rows::Path::at(order.verb, unit.formation, hex::distance(order.from, order.to),
                         turns_between(unit.facing, prospect.before.unit.facing)),
          prospect.attack.dice > 0 ? assault(prospect.attack)
                                   : rows::Aspect::at(prospect.enemy.steps, prospect.askew(),
                                                      prospect.after.is(Formation::line)),
          rows::Destination::at(ground.terrain, ground.road, slope(prospect.before.ground, ground),
                                prospect.objective.steps == 0, prize),
          rows::Company::at(prospect.enemy.steps, nearer, prospect.friends)};
}

/// For all but the decisions that move a unit.
OrderRowSet plain_order(View view, Order order, Side side) {
  const State& state = view.state;
  switch (order.verb) {
    case Verb::end:
      return {rows::OrderKind::at(order.verb, state.step == Step::orders
                                                  ? std::min<int>(state.counters[side], 6)
                                                  : std::max(7, static_cast<int>(state.step)))};
    case Verb::ignore:
      return {rows::OrderKind::at(order.verb, state.combat.flags - order.number())};
    case Verb::ride: {
      const std::optional<UnitId> joined = view.unit_on(order.to, side);
      const int before = view.nearest_unit(order.from, enemy_of(side)).steps;
      const int steps = view.nearest_unit(order.to, enemy_of(side)).steps;
      return {rows::OrderKind::at(order.verb, state.step == Step::retire),
              rows::Ride::at(joined ? view.fighter(*joined).bases_left() : 0, steps,
                             std::max(0, before - steps + 1))};
    }
    case Verb::attack: {
      if (!view.unit_on(order.to)) return {rows::OrderKind::at(order.verb, 1)};
      const Fighter attacker = view.fighter_on(order.from);
      return {rows::OrderKind::at(order.verb, 0),
              assault(threat_of(Fighting(view).dice_for(attacker, side, order.to), attacker,
                                view.fighter_on(order.to)))};
    }
    case Verb::react:
      return {rows::OrderKind::at(order.verb, view.fighter_on(state.combat.from).troops.is_horse()),
              rows::Response::at(
                  order.formation,
                  turns_between(order.facing, hex::way_to(order.from, state.combat.from)),
                  !view.fighter_on(order.from).is(order.formation))};
    default: return {rows::OrderKind::at(order.verb, 0)};
  }
}

}  // namespace

Features::Features(const Rules& rules)
    : rules_(&rules), neighbours_(rules.field().pieces().size()) {
  for (const Side side : kSides) {
    const Army& army = rules.field().scenario.armies[side];
    pieces_[side] = army.units.size() + army.generals.size();
  }
  portraits_.resize(pieces_[Side::blue] + pieces_[Side::red]);
  // Room for every piece to lose and gain every row, and its place among all of the others.
  changes_ =
      network::ChangeList((portraits_.size() + 1) * (sizeof(Portrait) + 4 * portraits_.size()));
}

int Features::piece_of(UnitId id) const {
  const auto generals =
      static_cast<int>(rules_->field().scenario.armies[Side::blue].generals.size());
  return index_of(id) + (rules_->field().owner(id) == Side::blue ? 0 : generals);
}

int Features::piece_of(Side side, int general) const {
  return (side == Side::blue ? 0 : pieces_[Side::blue]) +
         static_cast<int>(rules_->field().ids(side).size()) + general;
}

absl::Span<const network::Change> Features::look_at(const State& state) {
  const View view = rules_->view(state);
  changes_.clear();
  threats_.take(view);
  empty_ = view.field.passable;
  for (const UnitId id : view.field.ids()) {
    if (on_map(state[id].at)) empty_.remove(state[id].at);
  }
  for (const UnitId id : view.field.ids()) revise_unit(view, id);
  for (const Side side : kSides) {
    const auto generals = static_cast<int>(view.field.scenario.armies[side].generals.size());
    for (int number = 0; number < generals; ++number) revise_general(view, side, number);
  }
  changes_.revise(lineup(state).situation(), situation_, situation_rows(view, threats_));
  return changes_.changes();
}

void Features::revise_unit(View view, UnitId id) {
  const int piece = piece_of(id);
  Portrait& portrait = portraits_[piece];
  const Unit unit = view.state[id];
  const bool changed = !(std::exchange(portrait.unit, unit) == unit);
  if (!on_map(unit.at)) {
    if (!changed) return;
    changes_.revise(piece, portrait.own, {});
    changes_.revise(piece, portrait.relations, {});
    return neighbours_.move(piece, {}, changes_);
  }
  const Fighter fighter = view.fighter(id);
  const Side side = view.field.owner(id);
  const bool led = view.general_on(unit.at, side).has_value();
  if (std::exchange(portrait.led, led) != led || changed) {
    changes_.revise(piece, portrait.own, own_rows(view.field, fighter, side, led));
    const std::uint8_t sort = fighter.troops.is_horse() ? 2 : (fighter.is(Formation::line) ? 0 : 1);
    neighbours_.move(piece, {unit.at, unit.facing, side, sort, fighter.bases_left() == 1},
                     changes_);
  }
  const std::array<Row, 9> relations = relation_rows(view, empty_, fighter, side, threats_[id]);
  if (relations != portrait.relations) changes_.revise(piece, portrait.relations, relations);
}

/// One who is with a unit shows in that unit's rows, and has no neighbours of his own.
void Features::revise_general(View view, Side side, int number) {
  const int piece = piece_of(side, number);
  const General general = view.state.generals[side][number];
  std::array<Row, 9> relations{};
  network::HexFigure figure;
  if (on_map(general.at)) {
    const std::optional<UnitId> with = view.unit_on(general.at, side);
    const Sighting enemy =
        with ? threats_[*with].enemy : view.nearest_unit(general.at, enemy_of(side));
    relations = {rows::Leading::at(role_of(view.state, side, !general.ordered),
                                   with ? view.fighter(*with).bases_left() : 0, enemy.steps),
                 part_in_combat(view, general.at)};
    if (!with) figure = {general.at, forward_for(side), side, kGeneralsSort};
  }
  changes_.revise(piece, portraits_[piece].relations, relations);
  neighbours_.move(piece, figure, changes_);
}

void Features::describe(const State& state, absl::Span<const Action> actions,
                        network::OrderRows* orders) const {
  const View view = rules_->view(state);
  const Side side = side_of(Rules::actor(state));
  Prospector prospector(view, side);
  for (const Action action : actions) {
    const Order order = Order::of(action);
    int piece = lineup(state).situation();
    if (order.verb == Verb::leave) {
      orders->rows = {};
      piece = piece_of(*view.unit_on(order.from));
    } else if ((order.verb >= Verb::hold && order.verb <= Verb::reform) ||
               order.verb >= Verb::retreat) {
      orders->rows = journey(order, prospector(order));
      piece = piece_of(prospector.unit());
    } else {
      orders->rows = plain_order(view, order, side);
      if (order.verb == Verb::ride) {
        piece = piece_of(side, *view.general_on(order.from, side));
      } else if (order.verb != Verb::end) {
        piece =
            piece_of(*view.unit_on(order.verb == Verb::ignore ? state.combat.victim : order.from));
      }
    }
    orders++->piece = static_cast<std::uint8_t>(piece);
  }
}

}  // namespace vedette::ecw
