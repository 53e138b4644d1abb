#include "evaluators/book/features.h"

namespace vedette::book {
namespace {

using network::Row;

/// A step of `rows::Thumb`, in units, and the step for no gain.
constexpr float kAThumb = 0.008F;
constexpr int kThumbOfNothing = 12;

int role_of(View view, Side side, bool is_unordered) {
  const State& state = view.state;
  if (side != state.side) return 2;
  const bool is_to_order = state.step < Step::orders || state.bombarding;
  return is_unordered && (is_to_order || (state.step == Step::orders && view.has_orders())) ? 0 : 1;
}

/// 0 for none, and then by thirds.
int thirds_of(float chance) {
  return (chance > 0.02F ? 1 : 0) + (chance > 0.3F ? 1 : 0) + (chance > 0.65F ? 1 : 0);
}

int half_level_of(float worth) { return (level_of(worth) + 1) / 2; }

/// 0 to `parts - 1`.
int parts_left(const Fighter& fighter, int parts) {
  return (parts * fighter.left - 1) / fighter.troops->strength;
}

int style_of(const Troops& troops) {
  return (troops.range > 0 ? 1 : 0) + (troops.arms[Manner::close_combat].attacks ? 2 : 0);
}

int beyond(int range, int reach) { return std::max(0, range - reach + 2); }

Row after_the_dice(const State& state, Unit unit) {
  if (unit.duty == Duty::rallying) return rows::Shaken::at(3, 0);
  if (state.step < Step::general_roll || !in_combat(state.step)) return 0;
  if (unit.at != state.combat.attacker.at && unit.at != state.combat.defender.at) return 0;
  return rows::Shaken::at(static_cast<int>(state.step) - static_cast<int>(Step::general_roll),
                          unit.at == state.combat.defender.at);
}

Row assault(const Threat& attack) {
  return rows::Assault::at(level_of(attack.worth), thirds_of(attack.kill),
                           half_level_of(attack.reply));
}

/// Takes so much off all but the best of each run of orders that are alike.
void discount_runs(absl::Span<const Action> actions, absl::Span<float> merits, float discount,
                   const auto& are_alike) {
  for (std::size_t first = 0, end = 0; first < actions.size(); first = end) {
    std::size_t best = first;
    for (end = first + 1;
         end < actions.size() && are_alike(Order::of(actions[first]), Order::of(actions[end]));
         ++end)
      best = merits[end] > merits[best] ? end : best;
    for (std::size_t i = first; i < end; ++i) merits[i] -= i == best ? 0 : discount;
  }
}

}  // namespace

Features::Features(const Rules& rules)
    : rules_(&rules),
      profiles_(rules.field()),
      scales_(rules.field()),
      threats_(rules.field().book),
      portraits_(rules.field().pieces().size()),
      // Room for every piece to lose and gain every row.
      changes_((portraits_.size() + 1) * 2 * std::tuple_size_v<Portrait>) {
  for (const Side side : kSides)
    pieces_[side] = rules.field().ids(side).size() + rules.field().generals(side).size();
}

int Features::piece_of(PieceId id) const {
  const Field& field = rules_->field();
  const Side side = field.owner(id);
  return (side == Side::blue ? 0 : pieces_[Side::blue]) + field.number_of(id) +
         (is_general(id) ? static_cast<int>(field.ids(side).size()) : 0);
}

absl::Span<const network::Change> Features::look_at(const State& state) {
  const View view = rules_->view(state);
  changes_.clear();
  threats_.take(view);
  opinion_ = scales_.log_odds(view, threats_);
  for (const PieceId id : view.field.pieces()) {
    Portrait fresh{};
    if (on_map(view.place_of(id)))
      fresh = is_general(id) ? portrait_of_general(view, id) : portrait_of_unit(view, id);
    const int piece = piece_of(id);
    if (fresh != portraits_[piece]) changes_.revise(piece, portraits_[piece], fresh);
  }
  changes_.revise(lineup(state).situation(), situation_, situation_of(view));
  return changes_.changes();
}

Features::Portrait Features::portrait_of_unit(View view, UnitId id) const {
  using enum Manner;
  const Threats::Standing& it = threats_[id];
  const Troops& troops = *it.fighter.troops;
  const UnitProfile& profile = profiles_[id];
  const Unit unit = view.state[id];
  const Ground ground = view.field.ground(unit.at);
  const int role = role_of(view, view.field.owner(id), unit.duty == Duty::idle);
  const int eighths = parts_left(it.fighter, 8);
  Portrait found{
      rows::Punch::at(profile.punch[shooting], profile.punch[close_combat], eighths),
      rows::Frailty::at(profile.frailty[shooting], profile.frailty[close_combat], eighths),
      rows::Legs::at(troops.move, troops.range,
                     troops.range > 0 && troops.arms[shooting].after_moving,
                     troops.arms[close_combat].attacks && troops.arms[close_combat].after_moving),
      rows::Footing::at(profile.cover[ground.terrain][shooting],
                        profile.cover[ground.terrain][close_combat], ground.height,
                        ground.ends_move, (it.fighter.facts & kGeneralNear) != 0),
      rows::Nearness::at(style_of(troops), role, it.enemy.range - 1,
                         askew(view.field, unit.at, unit.facing, it.enemy)),
      after_the_dice(view.state, unit)};
  if (it.enemy.id == UnitId::none) return found;
  found[6] =
      rows::Margin::at(role, beyond(it.enemy.range, Threats::menace(troops)),
                       beyond(it.enemy.range, Threats::menace(view.field.troops(it.enemy.id))));
  if (const Threat& now = it.pending; now.worth > 0)
    found[7] = rows::Pending::at(level_of(now.worth), thirds_of(now.kill), now.is_close,
                                 half_level_of(now.reply));
  if (const Threat& next = it.possible; next.worth > 0)
    found[8] = rows::Possible::at(role, level_of(next.worth), thirds_of(next.kill), next.needs_move,
                                  half_level_of(next.reply));
  if (it.coming > 0)
    found[9] = rows::Coming::at(level_of(it.coming), thirds_of(it.doom), eighths / 2);
  if (it.threats > 0)
    found[10] = rows::Threatened::at(role, level_of(it.danger), eighths / 2, it.is_outflanked,
                                     it.threats - 1);
  if (it.foes_beside > 0)
    found[11] = rows::Grips::at(role, it.foes_beside - 1, view.book().contact.pins,
                                view.book().contact.forbids_shooting && troops.range > 0);
  if (const float worth = it.in_hand.worth(troops.strength); worth > 0)
    found[12] = rows::Struck::at(unit.at == view.state.combat.defender.at, level_of(worth),
                                 thirds_of(it.in_hand.kill), thirds_of(it.in_hand.recoil));
  return found;
}

Features::Portrait Features::portrait_of_general(View view, PieceId id) const {
  const General general = general_in(view.state, id);
  const Side side = view.field.owner(id);
  const Book& book = view.book();
  const std::optional<UnitId> with = view.unit_on(general.at, side);
  const int range = with ? threats_[*with].enemy.range
                         : mission::steps_to_nearest(view, enemy_of(side), general.at);
  return {rows::Leading::at(
      role_of(view, side, !general.ordered), with ? 1 + parts_left(threats_[*with].fighter, 4) : 0,
      range - 1, book.generals.falls_on != kNever, book.orders && book.orders->each_general > 0)};
}

Features::SituationRows Features::situation_of(View view) const {
  const State& state = view.state;
  const Book& book = view.book();
  const float opinion = opinion_ * (state.side == Side::blue ? 1.0F : -1.0F);
  const int turns = view.field.scenario.turns - state.turn;
  SituationRows found{rows::Phase::at(std::max(state.step, Step::initiative), state.is_second,
                                      state.bombarding, book.dices_for_initiative),
                      rows::Opinion::at(std::clamp(32 + 8 * opinion, 0.0F, 63.0F)),
                      rows::Outlook::at(std::clamp(8 + 2 * opinion, 0.0F, 15.0F), (turns + 2) / 3),
                      rows::Tempo::at(profiles_.tempo, (turns + 1) / 2, book.diagonals)};
  if (state.step == Step::orders && book.orders) {
    const auto is_idle = [&](UnitId id) {
      return on_map(state[id].at) && state[id].duty == Duty::idle;
    };
    found.back() =
        rows::Command::at(state.orders, std::ranges::count_if(view.field.ids(state.side), is_idle));
  }
  return found;
}

Features::RowsOfOrder Features::journey(View view, Order order,
                                        const Prospector& prospector) const {
  const UnitId id = prospector.unit();
  const Prospect& before = prospector.before();
  const Prospect& after = prospector.after();
  const int facing = prospector.facing();
  const int was = view.state[id].facing;
  const Ground start = view.field.ground(order.from);
  const Ground end = view.field.ground(order.to);
  const bool attacks = after.attacks[facing].worth > 0 && order.verb <= Verb::move;
  return {0,
          attacks
              ? assault(after.attacks[facing])
              : rows::Aim::at(half_level_of(after.aims[facing]), half_level_of(before.aims[was]),
                              askew(view.field, order.to, facing, after.enemy)),
          rows::Peril::at(half_level_of(after.danger), half_level_of(before.danger),
                          (after.safe_facings >> facing & 1) == 0),
          rows::Approach::at(beyond(after.enemy.range, view.field.troops(id).reach()),
                             std::max(0, before.enemy.range - after.enemy.range + 2),
                             1 + std::clamp(end.height - start.height, -1, 1),
                             view.field.objective_bit(order.to) != 0)};
}

Features::RowsOfOrder Features::ride(View view, Order order) const {
  const Side side = view.state.side;
  const Row kind = rows::OrderKind::at(order.verb, view.unit_on(order.from, side).has_value());
  const std::optional<UnitId> joined = view.unit_on(order.to, side);
  if (!joined)
    return {0, kind,
            rows::Ride::at(0, 0, mission::steps_to_nearest(view, enemy_of(side), order.to))};
  const Threats::Standing& it = threats_[*joined];
  return {0, kind,
          rows::Ride::at(1 + parts_left(it.fighter, 4), half_level_of(it.possible.worth),
                         half_level_of(it.danger))};
}

void Features::describe(const State& state, absl::Span<const Action> actions,
                        network::OrderRows* orders) const {
  const View view = rules_->view(state);
  RulesOfThumb thumb(view, threats_, scales_);
  for (const Action action : actions) {
    const Order order = Order::of(action);
    const float gain = thumb.rate(order);
    int piece = lineup(state).situation();
    if (order.verb == Verb::end) {
      const int variant = state.step == Step::orders ? std::min<int>(state.orders, 6)
                                                     : (state.step == Step::attacks ? 7 : 8);
      orders->rows = {0, rows::OrderKind::at(order.verb, variant)};
    } else if (order.verb == Verb::ride) {
      orders->rows = ride(view, order);
      piece = piece_of(general_id(state.side, *view.general_on(order.from, state.side)));
    } else if (order.verb >= Verb::rally && order.verb <= Verb::charge) {
      const UnitId id = *view.unit_on(order.from);
      orders->rows = {};
      if (is_attack(order.verb))
        orders->rows[1] = assault(
            threats_.attack(order.manner(), threats_[id].fighter, view.fighter_on(order.to)));
      piece = piece_of(id);
    } else {
      orders->rows = journey(view, order, thumb.prospector());
      piece = piece_of(thumb.prospector().unit());
    }
    orders->rows[0] =
        rows::Thumb::at(order.verb, std::max(0.0F, kThumbOfNothing + 0.5F + gain / kAThumb));
    orders++->piece = static_cast<std::uint8_t>(piece);
  }
}

void Features::sway(absl::Span<const Action> actions, const network::OrderRows* orders,
                    absl::Span<float> merits) {
  // In the logarithms of weights.
  constexpr float kForAThumb = 0.1F;
  constexpr float kForAnotherFacing = 2;
  constexpr float kForAnotherOrder = 1;
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const int thumb = orders[i].rows[0] - rows::Thumb::at(0, 0);
    if (thumb >= 0)
      merits[i] += kForAThumb * static_cast<float>(thumb % rows::kThumbs - kThumbOfNothing);
  }
  discount_runs(actions, merits, kForAnotherFacing, [](Order a, Order b) {
    return a.from == b.from && a.to == b.to && a.verb == b.verb;
  });
  discount_runs(actions, merits, kForAnotherOrder, [](Order a, Order b) {
    return a.from == b.from && (a.verb == Verb::ride) == (b.verb == Verb::ride);
  });
}

}  // namespace vedette::book
