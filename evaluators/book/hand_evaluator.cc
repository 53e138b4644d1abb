#include "evaluators/book/hand_evaluator.h"

#include "evaluators/mission/interludes.h"
#include "gamestate/core/portable_math.h"

namespace vedette::book {
namespace {

// In units.
constexpr float kAMove = 0.03F;
constexpr float kATurnOfFace = 0.008F;
constexpr float kAGeneral = 0.4F;
constexpr float kLeading = 0.03F;
// The shares that count of an attack in hand, and of one that a side could make next or later.
constexpr float kInHand = 0.9F;
constexpr float kNext = 0.3F;
constexpr float kLater = 0.2F;

constexpr float real(int number) { return static_cast<float>(number); }

float nearness(int steps) { return 0.4F / real(2 + steps); }

/// The objectives that the side would gain by, a bit for each.
unsigned prizes_of(View view, Side side) {
  const auto all = (1U << view.field.scenario.objectives.size()) - 1;
  return all & ~view.state.held[side] & ~view.field.settled(view.state.turn);
}

float worth_of(View view, int objective) {
  return real(std::clamp(view.field.scenario.objectives[objective].points, 1, 6));
}

float generals_place(View view, const Threats& threats, Cell at, Side side) {
  if (const std::optional<UnitId> id = view.unit_on(at, side))
    return (threats[*id].fighter.facts & kBelowHalf) != 0 ? 0 : kLeading;
  return -0.05F * real(std::max(0, 4 - mission::steps_to_nearest(view, enemy_of(side), at))) -
         0.003F * real(std::min(8, mission::steps_to_nearest(view, side, at)));
}

float worth_of_rallying(View view, UnitId id) {
  return Harm{real(kNever - view.book().generals.rallies_on) / 6}.worth(
      view.field.troops(id).strength);
}

}  // namespace

Scales::Scales(const Field& field) {
  for (const Side side : kSides) {
    Area starts;
    for (const Regiment& unit : field.scenario.armies[side].units) {
      if (!unit.gone) starts.push_back(field.scenario.place_of(unit));
    }
    homes_[side] =
        Grid::cell(starts.empty() ? Square() : middle_of(field.scenario.tiling(), starts));
  }
}

/// Nearness to the enemy would count for both sides alike, and neither would advance. So this is
/// the way to where he started, as far as the nearest of him allows.
float Scales::march(View view, UnitId id, Cell at, int facing, const Sighting& enemy) const {
  if (!on_map(enemy.at)) return 0;
  const Troops& troops = view.field.troops(id);
  const Cell home = homes_[enemy_of(view.field.owner(id))];
  const int steps =
      troops.reach() == 0 ? 0 : std::max(0, view.field.bearing(at, home).range - troops.reach());
  const bool has_arrived = enemy.range <= troops.reach();
  const int left =
      has_arrived ? std::min<int>(steps, view.field.bearing(enemy.at, home).range) : steps;
  return kAMove * real(left) / real(std::max<int>(1, troops.move)) +
         kATurnOfFace * real(askew(view.field, at, facing, enemy));
}

float Scales::pull(View view, Side side, Cell at) {
  float best = 0;
  for (unsigned bits = prizes_of(view, side); bits != 0; bits &= bits - 1) {
    const int index = std::countr_zero(bits);
    const bool is_in_it = view.field.objective_bit(at) == 1 << index;
    const int steps = view.field.steps(at, Grid::cell(view.field.middle_of(index)));
    best = std::max(best, worth_of(view, index) * (is_in_it ? 2 * nearness(0) : nearness(steps)));
  }
  return best;
}

float Scales::total(View view, const Threats& threats, Side side) const {
  const State& state = view.state;
  const bool moves_next = (side == state.side) == (state.step < Step::orders || state.bombarding);
  float sum = (1 - Harm::kWorthOfStrength) * real(view.units_lost(enemy_of(side))) +
              real(mission::exit_points(view, side) + mission::departed(view, side));
  for (const UnitId id : view.field.ids(side)) {
    const Unit unit = state[id];
    const int strength = view.field.troops(id).strength;
    if (unit.at != kNowhere) sum += Harm{real(strength - unit.hits)}.worth(strength);
    if (!on_map(unit.at)) continue;
    const Threats::Standing& standing = threats[id];
    sum += kInHand * standing.pending.gain() - standing.in_hand.worth(strength) +
           (moves_next ? kNext : kLater) *
               std::max(standing.possible.gain(), standing.possible.worth / 4) -
           march(view, id, unit.at, unit.facing, standing.enemy);
    if (unit.duty == Duty::rallying) sum += worth_of_rallying(view, id);
  }
  const float lateness = 0.5F + 0.5F * real(state.turn) / real(view.field.scenario.turns);
  for (unsigned held = state.held[side]; held != 0; held &= held - 1)
    sum += lateness * worth_of(view, std::countr_zero(held));
  for (unsigned bits = prizes_of(view, side); bits != 0; bits &= bits - 1) {
    const Cell at = Grid::cell(view.field.middle_of(std::countr_zero(bits)));
    sum += worth_of(view, std::countr_zero(bits)) *
           nearness(mission::steps_to_nearest(view, side, at));
  }
  for (const General general : state.generals[side]) {
    if (general.at != kNowhere) sum += kAGeneral;
    if (on_map(general.at)) sum += generals_place(view, threats, general.at, side);
  }
  return sum;
}

float Scales::log_odds(View view, const Threats& threats) const {
  constexpr float kAUnit = 0.9F;
  return kAUnit * (total(view, threats, Side::blue) - total(view, threats, Side::red));
}

float RulesOfThumb::rate(Order order) {
  switch (order.verb) {
    case Verb::end: return 0;
    case Verb::leave: return 1;
    case Verb::rally: return worth_of_rallying(view_, *view_.unit_on(order.from));
    case Verb::ride:
      return generals_place(view_, threats_, order.to, side_) -
             generals_place(view_, threats_, order.from, side_) - kATurnOfFace;
    case Verb::shoot:
    case Verb::charge:
      return threats_
                 .attack(order.manner(), view_.fighter_on(order.from), view_.fighter_on(order.to))
                 .gain() +
             kATurnOfFace;
    default: return gain(order);
  }
}

float RulesOfThumb::standing(const Prospect& prospect, Cell at, int facing) const {
  constexpr float kCaution = 0.1F;
  const bool is_exposed = (prospect.safe_facings >> facing & 1) == 0;
  return kNext * prospect.aims[facing] - kCaution * prospect.danger * (is_exposed ? 2.0F : 1.0F) +
         Scales::pull(view_, side_, at) -
         scales_.march(view_, prospector_.unit(), at, facing, prospect.enemy);
}

float RulesOfThumb::gain(Order order) {
  prospector_.look_at(order);
  const int was = view_.state[prospector_.unit()].facing;
  const int facing = prospector_.facing();
  if (std::exchange(from_, order.from) != order.from)
    before_ = standing(prospector_.before(), order.from, was);
  float gain = standing(prospector_.after(), order.to, facing) - before_;
  if (view_.state.step != Step::orders) return gain;
  gain += std::max(0.0F, prospector_.after().attacks[facing].gain());
  // It gives up the attack that it would have had with no order.
  if (!view_.field.needs_orders[side_])
    gain -= std::max(0.0F, prospector_.before().attacks[was].gain());
  return gain - kATurnOfFace / 4;
}

float HandEvaluator::value(const State& state) {
  threats_.take(rules_->view(state));
  return logistic(scales_.log_odds(rules_->view(state), threats_));
}

void HandEvaluator::prior(const State& state, absl::Span<const Action> actions,
                          absl::Span<float> merits) {
  const View view = rules_->view(state);
  if (is_interlude(state.step)) return mission::rate_between_turns(view, actions, merits);
  // Makes units the logarithms of weights.
  constexpr float kSharpness = 25;
  threats_.take(view);
  RulesOfThumb rules(view, threats_, scales_);
  for (std::size_t i = 0; i < actions.size(); ++i)
    merits[i] = kSharpness * rules.rate(Order::of(actions[i]));
}

}  // namespace vedette::book
