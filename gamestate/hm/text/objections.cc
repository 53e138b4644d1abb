#include "gamestate/hm/text/objections.h"

#include <absl/strings/str_format.h>

#include "gamestate/battle/notation.h"
#include "gamestate/core/text.h"
#include "gamestate/hm/rules/melee.h"
#include "gamestate/hm/rules/orders.h"
#include "gamestate/hm/rules/rules.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/hm/text/narrator.h"
#include "gamestate/kit/text/words.h"

namespace vedette::hm {
namespace {

using absl::StrFormat;

/// What forbids a decision. Empty if nothing does.
using Cause = std::string;

/// As for `match_notation`. Any move is a `Verb::move`.
struct Form {
  std::string_view pattern;
  Verb verb;
};

constexpr std::array<Form, 18> kForms{{{"end", Verb::end},
                                       {"##/^", Verb::move},
                                       {"#/^", Verb::move},
                                       {"swap##", Verb::swap},
                                       {"fire#", Verb::fire},
                                       {"rally#", Verb::rally},
                                       {"square#", Verb::square},
                                       {"g##", Verb::ride},
                                       {"#x#", Verb::shoot},
                                       {"stand#", Verb::stand},
                                       {"defensivefire#", Verb::defensive_fire},
                                       {"face#/^", Verb::face},
                                       {"evade##/^", Verb::evade},
                                       {"fight#", Verb::fight},
                                       {"allot##", Verb::allot},
                                       {"retreat##", Verb::retreat},
                                       {"exploit##/^", Verb::exploit},
                                       {"exit#", Verb::leave}}};

/// Why no such decision can be made at this step. The square is both an order and a reaction.
Cause out_of_phase(Verb verb, Step step) {
  const auto unless = [](bool in_phase, const char* cause) { return in_phase ? "" : cause; };
  switch (verb) {
    case Verb::end:
      if (step == Step::reaction) return R"(a defender that does nothing must "stand" (H21))";
      if (step == Step::choose_combat) return "every attack must be fought out (H20)";
      if (step == Step::allot_dice) return "the defender must allot its dice (H22)";
      return unless(step != Step::defender_retreat && step != Step::attacker_retreat,
                    "a beaten unit must retreat (H25)");
    case Verb::shoot:
      return unless(step == Step::artillery || step == Step::fire,
                    R"(guns shoot before the orders, and units told to "fire" after them (H5))");
    case Verb::stand:
    case Verb::defensive_fire:
    case Verb::face:
    case Verb::evade:
      return unless(step == Step::reaction, "a defender reacts as close combat begins (H21)");
    case Verb::fight: return unless(step == Step::choose_combat, "no combat is to be chosen (H21)");
    case Verb::allot: return unless(step == Step::allot_dice, "no dice are to be allotted (H22)");
    case Verb::retreat:
      return unless(step == Step::defender_retreat || step == Step::attacker_retreat,
                    "a unit retreats only when it has just lost a combat (H24)");
    case Verb::exploit:
      return unless(step == Step::exploit, "cavalry exploits only a combat just won (H26)");
    default:
      return unless(step == Step::orders || (verb == Verb::square && step == Step::reaction),
                    "orders are given only in a side's orders phase (H5)");
  }
}

/// Requires a decision of the right kind for the step, on squares of the map. Each `of_...` judges
/// one kind of decision, and each `if_...` is a test that several of them share.
template <class Size>
class Objections {
 public:
  using Grid = typename Size::Grid;

  Objections(View<Size> view, Order order)
      : view_(view),
        field_(view.field),
        state_(view.state),
        side_(side_of(Rules<Size>::actor(view.state))),
        order_(order),
        from_(order.from),
        to_(order.to) {}

  Cause cause() const {
    switch (order_.verb) {
      case Verb::end: return "";
      case Verb::ride: return of_ride();

      case Verb::fight: return of_fight();
      case Verb::allot: return of_allotment();
      default: break;
    }
    if (!state_.occupied().has(from_)) return no_unit(from_);
    if (state_.side_at(from_) != side_) {
      return StrFormat("%s is the enemy's, and it is for %s to decide (H5)", name(from_),
                       field_.scenario.armies[side_].name);
    }
    switch (state_.step) {
      case Step::orders: {
        const Cause cause = of_order();
        return cause.empty() ? Cause(limit_on(view_, order_)) : cause;
      }
      case Step::artillery:
      case Step::fire: return of_shot();
      case Step::reaction: return of_reaction();
      case Step::exploit: return of_exploit();
      default: return of_retreat();
    }
  }

 private:
  static constexpr auto place = kit::place<Grid>;
  static Cause no_unit(Cell cell) { return "there is no unit on " + place(cell); }
  std::string name(Cell cell) const { return Narrator<Size>(view_).unit_on(cell); }
  Unit unit() const { return state_.unit_at(from_); }
  const Troops& troops() const { return view_.troops_at(from_); }

  Cause if_spent(Cell cell) const {
    const Unit unit = state_.unit_at(cell);
    if (unit.has(Mark::fired)) return name(cell) + " has fired, and takes no order this turn (H6)";
    return unit.has(Mark::ordered) ? name(cell) + " has had its order for this turn (H7)" : "";
  }

  Cause if_dearer_than(int cost, std::string_view what, int rule) const {
    if (state_.points >= cost) return "";
    return StrFormat("%s costs %s, and the side has %d left (H%d)", what, counted(cost, "point"),
                     state_.points, rule);
  }

  Cause if_closed(int rule) const {
    if (!field_.passable.has(to_)) return place(to_) + " is impassable (H2)";
    return state_.occupied().has(to_) ? StrFormat("%s is in the way (H%d)", name(to_), rule) : "";
  }

  Cause if_facing_away() const {
    if (view_.facings_on_arrival(to_, side_).has(order_.facing)) return "";
    return "a unit that stops beside the enemy must face an adjacent enemy unit (H9)";
  }

  // Orders.

  Cause of_order() const {
    if (Cause cause = if_spent(from_); !cause.empty()) return cause;
    if (Cause cause = if_dearer_than(1, "an order", 7); !cause.empty()) return cause;
    switch (order_.verb) {
      case Verb::swap: return of_swap();
      case Verb::fire: return of_fire();
      case Verb::rally: return of_rally();
      case Verb::square:
        if (!troops().is(Arm::line_infantry)) return "only line infantry forms square (H13)";
        return unit().has(Mark::square) ? "it is in square already (H13)" : "";
      case Verb::leave: return Cause(mission::objection_to_leaving(view_, state_.id_at(from_)));
      default: return from_ == to_ ? of_turn() : of_move();
    }
  }

  Cause of_turn() const {
    const bool idle = order_.facing == unit().facing && !unit().has(Mark::square);
    return idle ? "it faces that way already (H9)" : "";
  }

  Cause of_move() const {
    if (Cause cause = if_closed(8); !cause.empty()) return cause;
    const Movement<Size> movement(view_, side_);
    if (!troops().can_attack() && movement.contact_zone().has(to_)) {
      return "artillery and wagons never move adjacent to the enemy (H9)";
    }
    const auto [single, twice] = movement.reach(from_, troops(), true);
    if (!single.has(to_) && !twice.has(to_)) return obstacle();
    Cause cause = if_dearer_than(single.has(to_) ? 1 : 2, "that is a double move, which", 8);
    return cause.empty() ? if_facing_away() : cause;
  }

  /// Takes one hindrance after another off the table, and names the one that opens the way.
  Cause obstacle() const {
    const int steps = Grid::distance(from_, to_);
    const int most = troops().movement * (troops().double_move ? 2 : 1);
    const bool on_road = field_.roads.has(from_) && field_.roads.has(to_) && most > 0;
    Cause too_far = StrFormat("that is %s, and it moves at most %d%s (H8)", counted(steps, "step"),
                              most, on_road ? ", or one more if it keeps to the road" : "");
    if (steps > most + (on_road ? 1 : 0)) return too_far;

    Field<Size> field = field_;
    State<Size> state = state_;
    const auto is_open = [&] {
      const auto reach = Movement<Size>({field, state}, side_).reach(from_, troops(), true);
      return (reach.single | reach.twice).has(to_);
    };
    const auto lift = [&](Side side) {
      for (const Cell cell : state_.units_of(side)) state.put(state_.id_at(cell), Unit{});
    };
    field.has_closed_ground = false;
    if (is_open()) return "the ground on the way is closed to it (S32)";
    field.hilly = false;
    field.as_high_as = {};
    if (is_open()) return "a move climbs one level at most (H10)";
    field.woods = {};
    if (is_open()) return "cavalry enters only one woods square in a turn (H10)";
    field.halts -= field.rivers;
    if (is_open()) return "a move ends on entering a river (H9)";
    field.halts = {};
    if (is_open()) return "the ground on the way ends a move in this scenario";
    lift(side_);
    if (is_open()) return "units of its own side are in the way (H8)";
    lift(enemy_of(side_));
    if (is_open())
      return "a move cannot pass through the enemy, or on past a square beside it (H9)";
    return steps > most ? too_far : "impassable ground is in the way (H8)";
  }

  Cause of_swap() const {
    if (!state_.occupied().has(to_)) return no_unit(to_);
    if (state_.side_at(to_) != side_ || Grid::distance(from_, to_) != 1) {
      return "a swap is between two adjacent units of one side (H11)";
    }
    if (!troops().is_infantry() || !view_.troops_at(to_).is_infantry()) {
      return "only line and light infantry can swap (H11)";
    }
    if (Cause cause = if_spent(to_); !cause.empty()) return cause;
    if (magnitude(field_.height(from_) - field_.height(to_)) > 1) {
      return "their heights differ by more than one level (H11)";
    }
    return if_dearer_than(2, "a swap", 11);
  }

  Cause of_fire() const {
    if (troops().is(Arm::artillery))
      return "a gun fires in the artillery phase, with no order (H6)";
    if (troops().range == 0) return "it has no range (H12)";
    if (unit().has(Mark::square)) return "a square does not shoot (H16)";
    if (view_.contacts(from_, side_).any()) return "it is adjacent to an enemy unit (H16)";
    return Shooting<Size>(view_).has_target(from_)
               ? ""
               : "it has no target within its arc, range and sight (H12)";
  }

  Cause of_rally() const {
    if (unit().hits == 0) return "it has no hit to shed (H13)";
    if (!view_.has_general(from_, side_))
      return "a rally needs a general in the unit's square (H13)";
    for (const General general : state_.generals[side_]) {
      if (general.at == from_ && !general.rallied) return "";
    }
    return "a general rallies only one unit in a turn (H13)";
  }

  Cause if_no_general() const {
    if (view_.has_general(from_, side_)) return "";
    return StrFormat("there is no %s general on %s", name_of(side_), place(from_));
  }

  Cause of_ride() const {
    if (Cause cause = if_no_general(); !cause.empty()) return cause;
    const auto is_free = [&](General general) { return general.at == from_ && !general.moved; };
    if (std::none_of(state_.generals[side_].begin(), state_.generals[side_].end(), is_free)) {
      return "he has moved in this turn already, alone or with his unit (H15)";
    }
    if (Cause cause = if_dearer_than(1, "a general's ride", 14); !cause.empty()) return cause;
    const Movement<Size> movement(view_, side_);
    if (movement.general_reach(from_).has(to_)) return "";
    if (to_ == from_) return "he is there already (H14)";
    if (const int steps = Grid::distance(from_, to_); steps > kGeneralMovement) {
      return StrFormat("that is %d steps, and a general rides at most 3 (H14)", steps);
    }
    if (!state_.units_of(side_).has(to_)) {
      if (Cause cause = if_closed(14); !cause.empty()) return cause;
      if (movement.contact_zone().has(to_))
        return "a general never rides alone beside the enemy (H14)";
    }
    return "every way there is impassable, or too near the enemy (H14)";
  }

  // Shooting.

  Cause of_shot() const {
    if (!state_.occupied().has(to_)) return no_unit(to_);
    const bool gun = troops().is(Arm::artillery);
    if (state_.step == Step::artillery && !gun)
      return "only guns shoot in the artillery phase (H6)";
    if (state_.step == Step::fire && !unit().has(Mark::smoke)) {
      return gun ? "guns shoot only in the artillery phase (H6)"
                 : "it was not ordered to fire, or has had its shot (H12)";
    }
    return why_no_shot(view_, from_, to_);
  }

  // Close combat.

  Cause of_reaction() const {
    if (from_ != state_.combat.at) {
      return StrFormat("it is %s that is to react now (H38)", name(state_.combat.at));
    }
    if (order_.verb == Verb::stand) return "";
    if (unit().has(Mark::square)) return "infantry that is in square does not react (H21)";
    const FacingSet attackers = Melee<Size>(view_).attackers(from_);
    switch (order_.verb) {
      case Verb::defensive_fire:
        if (!troops().has_defensive_fire()) {
          return "only artillery, and infantry with firearms, give defensive fire (H21)";
        }
        return attackers.has(unit().facing) ? "" : "no attacker is to its front (H21)";
      case Verb::face:
        if (order_.facing == unit().facing) return "it faces that way already (H21)";
        return attackers.has(order_.facing) ? "" : "it can turn only towards an attacker (H21)";
      case Verb::evade: return of_evasion();
      default: return of_hasty_square(attackers);
    }
  }

  Cause of_hasty_square(FacingSet attackers) const {
    if (!troops().squares_when_charged()) {
      return "only regular or elite line infantry forms square as a reaction (H21)";
    }
    for (const Facing way : attackers) {
      if (view_.troops_at(Grid::next(from_, way)).is(Arm::cavalry)) continue;
      return "it can form square only if every attacker is cavalry (H21)";
    }
    return "";
  }

  Cause if_no_refuge() const {
    if (Cause cause = if_closed(25); !cause.empty()) return cause;
    return view_.contacts(to_, side_).any() ? place(to_) + " is adjacent to an enemy unit (H25)"
                                            : "";
  }

  Cause of_evasion() const {
    if (!troops().evades) return "troops of this type do not evade (H21)";
    if (to_ == from_) return "an evasion is of one step at least (H21)";
    if (Cause cause = if_no_refuge(); !cause.empty()) return cause;
    const auto ends = Movement<Size>(view_, side_).evasions(from_);
    if (ends[index_of(order_.facing)].has(to_)) return "";
    if ((ends[0] | ends[1] | ends[2] | ends[3]).has(to_)) {
      return "it must face the square from which it takes its last step (H50)";
    }
    return StrFormat("it evades at most %s, each as in a retreat, and a river halts it (H21)",
                     counted(troops().movement, "step"));
  }

  Cause of_fight() const {
    if (!state_.occupied().has(from_)) return no_unit(from_);
    if (Melee<Size>(view_).defenders(side_).has(from_)) return "";
    return "a combat is named by its defender, and no attack on this unit is to come (H20)";
  }

  bool is_among(FacingSet ways, Cell cell) const {
    const Cell centre = state_.combat.at;
    return Grid::distance(centre, cell) == 1 && ways.has(Grid::way_to(centre, cell));
  }

  Cause of_allotment() const {
    for (const Cell cell : {from_, to_}) {
      if (!is_among(state_.combat.attackers, cell)) {
        return StrFormat("no attacker in this combat is on %s (H22)", place(cell));
      }
      if (!is_among(Melee<Size>(view_).dice_targets(state_.combat), cell)) {
        return "both dice go against the attacker to the defender's front (H22)";
      }
    }
    return "";
  }

  Cause of_retreat() const {
    const bool beaten = state_.step == Step::defender_retreat
                            ? from_ == state_.combat.at
                            : is_among(state_.combat.attackers, from_);
    if (!beaten) return name(from_) + " is not one that has to retreat (H24)";
    if (Grid::distance(from_, to_) != 1) return "a retreat is one step (H25)";
    if (Cause cause = if_no_refuge(); !cause.empty()) return cause;
    if (Movement<Size>(view_, side_).retreats(from_).has(Grid::way_to(from_, to_))) return "";
    return "a unit retreats towards the enemy's baseline only if it has no other way (H25)";
  }

  Cause of_exploit() const {
    if (!is_among(state_.combat.attackers, from_)) return "it did not attack in this combat (H26)";
    if (!troops().is(Arm::cavalry) || troops().movement == 0) {
      return "only cavalry that can move exploits (H26)";
    }
    if (to_ != state_.combat.at) {
      return StrFormat("it can advance only into %s, where the defender was (H26)",
                       place(state_.combat.at));
    }
    if (unit().has(Mark::exploited)) return "a unit exploits once in a turn (H26)";
    if (field_.height(to_) > field_.height(from_) + 1) return "it can climb only one level (H44)";
    if (!Movement<Size>(view_, side_).can_exploit(from_, to_)) {
      return "it has already entered a woods square in this turn (H43)";
    }
    const Cause cause = if_facing_away();
    return cause.empty() ? Cause(mission::objection_to_going(view_, state_.id_at(from_), to_))
                         : cause;
  }

  View<Size> view_;
  const Field<Size>& field_;
  const State<Size>& state_;
  Side side_;
  Order order_;
  Cell from_;
  Cell to_;
};

/// For a decision that the rules allow, but that the notation writes in only one way.
template <class Size>
std::optional<std::string> misspelling(Order order, const Typed& typed) {
  const bool pair = order.verb == Verb::swap || order.verb == Verb::allot;
  if (pair ? order.from <= order.to : order.from != order.to || typed.cells < 2) {
    return std::nullopt;
  }
  std::swap(order.from, order.to);
  return "the rules allow it, but it is written " + in_quotes(Narrator<Size>::notation(order));
}

}  // namespace

template <class Size>
std::string why_no_shot(View<Size> view, Cell from, Cell to) {
  const Unit unit = view.state.unit_at(from);
  const Side side = view.state.side_at(from);
  const int range = view.troops_at(from).range;
  const int steps = Size::Grid::distance(from, to);
  if (view.state.side_at(to) == side) return "they are on the same side (H16)";
  if (range == 0) return "it has no range (H12)";
  if ((unit.flags & kWaiting) != 0)
    return std::string(mission::objection_to_ordering(view, view.state.id_at(from)));
  if (unit.has(Mark::fired)) return "it has already fired this turn (H6)";
  if (unit.has(Mark::square)) return "a square does not shoot (H16)";
  if (view.contacts(from, side).any()) return "it is adjacent to an enemy unit (H16)";
  if (steps > range) return StrFormat("that is %d steps, and its range is %d (H16)", steps, range);
  if (!view.field.arc(from, unit.facing).has(to)) return "the target is outside its arc (H16)";
  return Shooting<Size>(view).targets(from).has(to) ? "" : "its sight is blocked (H17)";
}

template <class Size>
Fault objection_to(View<Size> view, std::string_view text, const std::string& headline) {
  std::optional<Typed> typed;
  const auto form = std::find_if(kForms.begin(), kForms.end(), [&](const Form& each) {
    return (typed = match_notation(each.pattern, text, Tiling::squares)).has_value();
  });
  if (!typed) return std::nullopt;
  const Actor actor = Rules<Size>::actor(view.state);
  Cause untimely =
      actor == Actor::dice ? "dice are to be thrown first (H5)" : "the battle is over (H29)";
  if (is_side(actor)) untimely = out_of_phase(form->verb, view.state.step);
  if (!untimely.empty()) return untimely + ". " + headline;
  for (const Square at : {typed->from, typed->to}) {
    if (!view.field.scenario.map.contains(at)) return name_of(at) + " is not on this map (H1)";
  }
  const Order order{form->verb, Size::Grid::cell(typed->from), Size::Grid::cell(typed->to),
                    kFacings[typed->facing]};
  Cause cause = Objections<Size>(view, order).cause();
  return cause.empty() ? misspelling<Size>(order, *typed) : std::move(cause);
}

template std::string why_no_shot(View<Small>, Cell, Cell);
template std::string why_no_shot(View<Medium>, Cell, Cell);
template std::string why_no_shot(View<Large>, Cell, Cell);
template Fault objection_to(View<Small>, std::string_view, const std::string&);
template Fault objection_to(View<Medium>, std::string_view, const std::string&);
template Fault objection_to(View<Large>, std::string_view, const std::string&);

}  // namespace vedette::hm
