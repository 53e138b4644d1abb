#include "gamestate/hm/text/reasons.h"

#include <absl/strings/str_format.h>

#include "gamestate/core/text.h"
#include "gamestate/hm/rules/melee.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/hm/text/narrator.h"
#include "gamestate/hm/text/odds.h"
#include "gamestate/kit/text/words.h"

namespace vedette::hm {
namespace {

using absl::StrFormat;

constexpr std::string_view kNoEnemy = "takes post before any enemy is on the table";

/// Speaks of one side's units as they stand `before` and `after` its decisions.
template <class Size>
class Reasons {
 public:
  using Grid = typename Size::Grid;

  Reasons(const Rules<Size>& rules, const State<Size>& before, const State<Size>& after)
      : rules_(rules),
        before_(rules.view(before)),
        after_(rules.view(after)),
        side_(side_of(Rules<Size>::actor(before))),
        is_last_turn_(before_.clock().turn >= before_.field.scenario.turns) {}

  std::string of(Order order) const {
    switch (order.verb) {
      case Verb::end: return stopping();
      case Verb::move:
      case Verb::double_move: return of_move(order.from, order.to);
      case Verb::swap: return of_swap(order.from, order.to);
      case Verb::fire: return of_making_ready(order.from);
      case Verb::rally: return "recovers, and has " + hits_left(after_, order.from);
      case Verb::leave: return of_leaving(order.from);

      case Verb::ride: return of_ride(order.to);
      case Verb::shoot: return shot(before_, order.from, order.to);
      case Verb::square:
        return before_.state.step == Step::orders ? "has no flanks in square" : of_reaction(order);
      case Verb::stand:
      case Verb::defensive_fire:
      case Verb::face: return of_reaction(order);
      case Verb::evade: return "avoids the combat, and " + exposure(order.to);
      case Verb::fight: return attack_odds(before_.state, order.from);
      case Verb::allot: return of_allotment(order);
      case Verb::exploit: return of_exploit(order);
      default: return exposure(order.to);
    }
  }

 private:
  std::string name(Cell cell) const { return Narrator<Size>(before_).unit_on(cell); }
  static constexpr auto place = kit::place<Grid>;

  static std::string hits_left(View<Size> view, Cell cell) {
    return counted(view.hits_left(cell), "hit") + " left";
  }

  std::string stopping() const {
    if (before_.state.step == Step::artillery)
      return "a gun that holds its fire may move this turn";
    if (before_.state.step == Step::exploit) return "the cavalry is better where it stands";
    if (before_.state.step == Step::fire)
      return "no unit that was ordered to fire has a shot worth taking";
    return after_.state.points == 0 ? "no points are left" : "no further order was found to help";
  }

  std::string shot(View<Size> view, Cell from, Cell to) const {
    return StrFormat("%s to %s %s", percent(Shooting<Size>(view).hit_chance(from, to)),
                     view.hits_left(to) == 1 ? "destroy" : "hit", name(to));
  }

  std::optional<std::string> best_shot(Cell from) const {
    const Shooting<Size> shooting(after_);
    const auto merit = [&](Cell to) {
      return std::pair(shooting.hit_chance(from, to), -after_.hits_left(to));
    };
    std::optional<Cell> best;
    for (const Cell to : shooting.targets(from)) {
      if (!best || merit(to) > merit(*best)) best = to;
    }
    if (!best) return std::nullopt;
    return shot(after_, from, *best);
  }

  /// The target is chosen later.
  std::string of_making_ready(Cell from) const {
    const std::optional<std::string> aim = best_shot(from);
    return aim ? "can fire: " + *aim : "is ready if a target shows";
  }

  static double removed(const Chances& chances) {
    return chances[Result::defender_destroyed] + chances[Result::all_destroyed] +
           chances[Result::defender_surrenders];
  }

  /// Against the reaction that does most to keep the defender alive, short of evading.
  std::string attack_odds(const State<Size>& state, Cell defender) const {
    ActionList reactions;
    Melee<Size>(rules_.view(state)).reactions(defender, reactions);
    if (state.step == Step::choose_combat) {
      const bool fires = state.unit_at(defender).has(Mark::defensive_fire);
      reactions = {Order{fires ? Verb::defensive_fire : Verb::stand, defender, defender}};
    }
    std::optional<Chances> worst;
    bool may_evade = false;
    for (const Action reaction : reactions) {
      const Chances chances = combat_chances(rules_, state, Order::of(reaction));
      may_evade |= chances[Result::evaded] > 0;
      if (chances[Result::evaded] == 0 && (!worst || removed(chances) < removed(*worst)))
        worst = chances;
    }
    const double driven = (*worst)[Result::defender_retreats];
    return StrFormat("%s to destroy it%s%s", percent(removed(*worst)),
                     driven > 0 ? ", " + percent(driven) + " to force it back" : "",
                     may_evade ? ", unless it evades" : "");
  }

  std::optional<std::string> attack(Cell from) const {
    const Cell enemy = after_.front_of(from);
    if (!after_.enemies_of(side_).has(enemy) || !Melee<Size>(after_).will_attack(from))
      return std::nullopt;
    const Unit defender = after_.state.unit_at(enemy);
    const Facing side_hit = Grid::way_to(enemy, from);
    std::string how = "attacks " + name(enemy);
    if (side_hit != defender.facing && !defender.has(Mark::square)) {
      how = StrFormat("takes %s in the %s", name(enemy),
                      side_hit == opposite(defender.facing) ? "rear" : "flank");
    }
    return how + ": " + attack_odds(after_.state, enemy);
  }

  int shots_at(View<Size> view, Cell cell) const {
    int shots = 0;
    for (const Cell enemy : view.enemies_of(side_))
      shots += Shooting<Size>(view).targets(enemy).has(cell) ? 1 : 0;
    return shots;
  }

  std::string exposure(Cell cell) const {
    if (!after_.state.units_of(side_).has(cell)) return "gets clear of the enemy";
    const int shots = shots_at(after_, cell);
    const std::string cover = after_.field.cover.has(cell) ? "is in cover, " : "is ";
    return cover +
           (shots == 0 ? "out of the enemy's fire" : "under the fire of " + counted(shots, "unit"));
  }

  int steps_to_enemy(Cell cell) const {
    int steps = 2 * kMaxBoardSide;
    for (const Cell enemy : after_.enemies_of(side_))
      steps = std::min(steps, Grid::distance(cell, enemy));
    return steps;
  }

  bool takes_objective(Cell cell) const {
    return (before_.field.objective_bit(cell) & before_.objectives_to_take(side_)) != 0;
  }

  bool captures_general(Cell cell) const {
    const Side enemy = enemy_of(side_);
    for (int i = 0; i < kMaxGenerals; ++i) {
      const Cell was = before_.state.generals[enemy][i].at;
      if (on_map(was) && !on_map(after_.state.generals[enemy][i].at) &&
          Grid::distance(was, cell) <= 1)
        return true;
    }
    return false;
  }

  /// The first that is true, from the most telling down.
  std::string of_move(Cell from, Cell to) const {
    if (captures_general(to)) return "captures a general";
    if (auto fight = attack(to)) return *std::move(fight);

    if (before_.contacts(from, side_).any() && !after_.contacts(to, side_).any())
      return "breaks off from the enemy";
    if (const int was = shots_at(before_, from), now = shots_at(after_, to); now < was) {
      if (now == 0) return "gets out of the enemy's fire";
      return StrFormat("is under the fire of %s instead of %d", counted(now, "unit"), was);
    }
    if (after_.field.cover.has(to) && !after_.field.cover.has(from)) {
      // H18: light infantry has cover wherever it stands.
      return after_.troops_at(to).is(Arm::light_infantry) ? "is harder to attack there"
                                                          : "takes cover";
    }
    if (const auto aim = best_shot(to); aim && !is_last_turn_)
      return "lines up a shot for next turn: " + *aim;
    if (from != to && after_.state.units_of(side_).has(from)) return "makes room for another unit";
    return "";
  }

  std::string of_leaving(Cell exit) const {
    const int points = before_.field.regiment(before_.state.id_at(exit)).exit_points;
    if (points == 0) return kit::kGetsClear;
    return StrFormat("scores %s, and can no longer be lost", counted(points, "point"));
  }

  std::string of_swap(Cell a, Cell b) const {
    if (steps_to_enemy(b) < steps_to_enemy(a)) std::swap(a, b);
    if (auto fight = attack(a)) return StrFormat("%s %s", name(b), *fight);
    return StrFormat("puts a unit with %s on %s", hits_left(after_, a), place(a));
  }

  std::string of_ride(Cell to) const {
    if (!after_.enemies_of(side_).any()) return std::string(kNoEnemy);
    if (!after_.state.units_of(side_).has(to))
      return "stays " + counted(steps_to_enemy(to), "step") + " from the enemy";
    if (after_.contacts(to, side_).any()) return "adds 1 to the power of the unit in contact there";
    const UnitId id = after_.state.id_at(to);
    if (before_.state[id].hits > 0) return "joins a unit that he can rally";
    return "joins a unit with " + hits_left(after_, to);
  }

  std::string of_reaction(Order reaction) const {
    const Chances chances = combat_chances(rules_, before_.state, reaction);
    return StrFormat(
        "%s to hold its ground, %s to be lost",
        percent(chances[Result::attackers_retreat] + chances[Result::attackers_destroyed]),
        percent(removed(chances)));
  }

  std::string of_allotment(Order order) const {
    const int power = Melee<Size>(before_).defence(before_.state.combat.at);
    std::string targets = name(order.from) + " has " + hits_left(before_, order.from);
    if (order.to != order.from) {
      targets += StrFormat(", and %s has %d", name(order.to), before_.hits_left(order.to));
    }
    return StrFormat("%s to hit with each die; %s", percent(power / 6.0), targets);
  }

  std::string of_exploit(Order order) const {
    if (after_.state.units_of(side_).has(order.to)) {
      if (auto fight = attack(order.to)) return *std::move(fight);
    }
    return takes_objective(order.to) ? "takes the objective on " + place(order.to)
                                     : exposure(order.to);
  }

  const Rules<Size>& rules_;
  View<Size> before_;
  View<Size> after_;
  Side side_;
  bool is_last_turn_;
};

}  // namespace

template <class Size>
std::vector<std::string> reasons_for(const Rules<Size>& rules, const State<Size>& state,
                                     absl::Span<const Action> plan) {
  State<Size> after = state;
  for (const Action action : plan) {
    if (Order::of(action).verb != Verb::end) rules.apply(after, action);
  }
  const Reasons<Size> reasons(rules, state, after);
  std::vector<std::string> lines;
  for (const Action action : plan) lines.push_back(reasons.of(Order::of(action)));
  return lines;
}

using Lines = std::vector<std::string>;
template Lines reasons_for(const Rules<Small>&, const State<Small>&, absl::Span<const Action>);
template Lines reasons_for(const Rules<Medium>&, const State<Medium>&, absl::Span<const Action>);
template Lines reasons_for(const Rules<Large>&, const State<Large>&, absl::Span<const Action>);

}  // namespace vedette::hm
