#include "evaluators/hm/rules_of_thumb.h"

#include "evaluators/hm/exit_march.h"
#include "evaluators/hm/landmarks.h"
#include "evaluators/mission/interludes.h"
#include "gamestate/hm/rules/melee.h"
#include "gamestate/hm/rules/rules.h"
#include "gamestate/hm/rules/shooting.h"

namespace vedette::hm {
namespace {

constexpr float kNever = -5;

template <class Size>
class RulesOfThumb {
 public:
  using Grid = typename Size::Grid;

  RulesOfThumb(View<Size> view, Side side)
      : view_(view), state_(view.state), side_(side), melee_(view), landmarks_(view, side) {}

  float rate(Order order) const {
    switch (order.verb) {
      case Verb::move:
      case Verb::double_move: return march(order) - (order.verb == Verb::double_move ? 1.0F : 0);
      case Verb::swap: return relief(order.from, order.to) + relief(order.to, order.from) - 1;
      case Verb::fire: return 3;
      case Verb::rally: return in_contact(order.from) ? 2 : 3.5F;
      case Verb::square: return state_.step == Step::reaction ? square_reaction(order.from) : -2;
      case Verb::leave: return ExitMarch<Size>(view_, order.from).is_pressing() ? 8 : kNever;
      case Verb::place: return march(order) + displaced(order.to, order.from);
      case Verb::post:
      case Verb::ride: return post(order.to) - post(order.from) - 0.5F;
      case Verb::shoot: return shot(order.from, order.to);
      case Verb::defensive_fire: return 3;
      case Verb::face: return view_.contacts(order.from, side_).has(facing(order.from)) ? 0.5F : 2;
      case Verb::evade: return (is_outmatched(order.from) ? 3.5F : -1) + 0.2F * shelter(order.to);
      case Verb::fight: return melee_.attackers(order.from).size();
      case Verb::allot: return -view_.hits_left(order.from) - view_.hits_left(order.to);
      case Verb::retreat: return shelter(order.to);
      case Verb::exploit: return march(order) - 0.5F;
      default: return 0;
    }
  }

 private:
  Facing facing(Cell cell) const { return state_.unit_at(cell).facing; }
  bool in_contact(Cell cell) const { return view_.contacts(cell, side_).any(); }
  bool is_shaken(Cell cell) const {
    return view_.hits_left(cell) == 1 && state_.unit_at(cell).hits > 0;
  }
  int steps_to_enemy(Cell cell) const { return landmarks_.steps_to(cell, view_.enemies_of(side_)); }

  float march(Order order) const {
    const float gain = standing(order.from, order.to, order.facing) -
                       standing(order.from, order.from, facing(order.from));
    return gain - 0.2F + (landmarks_.is_wanted_objective(order.to) ? 2 : 0);
  }

  /// What becomes of a unit that has to give up its square to one being deployed.
  float displaced(Cell from, Cell to) const {
    if (from == to || !state_.occupied().has(from)) return 0;
    const float given_up = landmarks_.is_wanted_objective(from) ? 2 : 0;
    return standing(from, to, facing(from)) - standing(from, from, facing(from)) - given_up;
  }

  /// How well the unit now on `unit` would be placed on `at`.
  float standing(Cell unit, Cell at, Facing way) const {
    const Troops& troops = view_.troops_at(unit);
    const auto& enemies = view_.enemies_of(side_);
    const Cell ahead = Grid::next(at, way);
    float sum =
        ground(troops, at) + (view_.field.has_missions ? duty(unit, at) : distance_kept(unit, at));
    sum -= 1.2F * view_.contacts(at, side_).without(way).size();
    if (enemies.has(ahead)) return sum + (troops.can_attack() ? charge(unit, at, ahead) : -1);
    const auto in_arc = enemies & view_.field.arc(at, way);
    const int nearest = std::min(steps_to_enemy(at) + 1, Grid::kMaxRadius);
    if ((in_arc & view_.field.within(at, nearest)).any()) sum += 0.8F;
    if ((in_arc & view_.field.within(at, troops.range)).any()) sum += 0.8F;
    return sum;
  }

  /// Make for the exit when it is time, and until then stand on what has to be held.
  float duty(Cell unit, Cell at) const {
    if (may_leave(view_, unit)) {
      const ExitMarch<Size> march(view_, unit);
      if (march.is_pressing()) {
        return 0.7F * std::min(steps_to_enemy(at), 3) - 1.5F * march.half_moves_from(at);
      }
    }
    const bool guards = (view_.field.objective_bit(at) & unsettled(view_)) != 0;
    return distance_kept(unit, at) + (guards ? 3 : 0);
  }

  /// Close to the range at which the unit fights best. The shaken and the wagons keep away.
  float distance_kept(Cell unit, Cell at) const {
    const Troops& troops = view_.troops_at(unit);
    if (troops.is(Arm::wagons) || is_shaken(unit)) return 0.7F * std::min(steps_to_enemy(at), 3);
    const int wanted = troops.is(Arm::artillery) ? troops.range / 2 : 2;
    const float crowded = troops.is(Arm::cavalry) ? 0.8F * std::max(0, 3 - steps_to_enemy(at)) : 0;
    const float pace = troops.is(Arm::cavalry) ? 0.4F : 0.9F;
    return -pace * std::max(0, landmarks_.steps_to_goal(at) - wanted + 1) - crowded;
  }

  float ground(const Troops& troops, Cell at) const {
    const Ground& ground = view_.field.ground(at);
    if (ground.going() == Terrain::river) return -0.4F;
    if (ground.terrain == Terrain::woods && troops.is(Arm::cavalry)) return -1;
    return (ground.gives_cover ? 0.6F : 0) + (ground.height > 0 ? 0.2F : 0);
  }

  /// Attack the weak, the pinned and the flank; leave fresh fronts and strong ground alone.
  float charge(Cell unit, Cell at, Cell enemy) const {
    const Troops& troops = view_.troops_at(unit);
    const Ground& ground = view_.field.ground(enemy);
    float edge = troops.melee + (view_.has_general(unit, side_) ? 1 : 0) - melee_.defence(enemy);
    edge += 1.5F * (view_.hits_left(unit) - view_.hits_left(enemy));
    if (view_.front_of(enemy) != at) edge += 1;
    edge += 2.5F * melee_.attackers(enemy).without(Grid::way_to(enemy, at)).size();
    if (ground.terrain == Terrain::town) edge -= 2;
    if (ground.terrain == Terrain::woods) edge -= troops.is(Arm::cavalry) ? 3 : 1;
    if (ground.height > view_.field.height(at)) edge -= 1;
    return 1 + edge + exit_points_at(view_, enemy);
  }

  /// A fresh unit takes the place of a shaken one in the line.
  float relief(Cell tired, Cell fresh) const {
    return is_shaken(tired) && !is_shaken(fresh) && steps_to_enemy(tired) < steps_to_enemy(fresh) &&
                   steps_to_enemy(tired) <= 2
               ? 2
               : 0;
  }

  /// A general belongs with a unit: one that he can rally in safety, or a strong one in a fight.
  float post(Cell at) const {
    if (!state_.units_of(side_).has(at)) return kNever;
    const Unit unit = state_.unit_at(at);
    if (in_contact(at)) return view_.hits_left(at) > 1 ? 1 : -2;
    return unit.hits > 0 && !unit.has(Mark::ordered | Mark::fired) ? 2.5F : 0;
  }

  float shot(Cell from, Cell to) const {
    const int left = view_.hits_left(to);
    if (left == 0) return -1;
    const float prize = (left == 1 ? 2 : 1) * (view_.has_general(to, enemy_of(side_)) ? 1.3F : 1);
    return 6 * (prize + 0.3F * exit_points_at(view_, to)) *
           Shooting<Size>(view_).hit_chance(from, to);
  }

  float square_reaction(Cell cell) const { return melee_.attackers(cell).size() > 1 ? 4 : 1; }

  bool is_outmatched(Cell cell) const {
    int power = 0;
    for (const Facing way : melee_.attackers(cell)) {
      power += melee_.attack(Grid::next(cell, way), cell);
    }
    return power > melee_.defence(cell) || view_.hits_left(cell) == 1;
  }

  float shelter(Cell at) const {
    return (view_.field.cover.has(at) ? 1 : 0) + 0.5F * std::min(steps_to_enemy(at), 4) -
           0.3F * (view_.enemies_of(side_) & view_.field.within(at, 2)).size();
  }

  View<Size> view_;
  const State<Size>& state_;
  Side side_;
  Melee<Size> melee_;
  Landmarks<Size> landmarks_;
};

}  // namespace

template <class Size>
void rate_by_rules_of_thumb(View<Size> view, absl::Span<const Action> actions,
                            absl::Span<float> merits) {
  if (mission::is_in(view, Interlude::entry))
    return mission::rate_between_turns(view, actions, merits);
  const RulesOfThumb<Size> rules(view, side_of(Rules<Size>::actor(view.state)));
  for (std::size_t i = 0; i < actions.size(); ++i) merits[i] = rules.rate(Order::of(actions[i]));
}

template void rate_by_rules_of_thumb(View<Small>, absl::Span<const Action>, absl::Span<float>);
template void rate_by_rules_of_thumb(View<Medium>, absl::Span<const Action>, absl::Span<float>);
template void rate_by_rules_of_thumb(View<Large>, absl::Span<const Action>, absl::Span<float>);

}  // namespace vedette::hm
