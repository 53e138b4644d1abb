#include "gamestate/hm/narrator.h"

#include <absl/strings/str_format.h>

#include "gamestate/core/text.h"
#include "gamestate/hm/arrivals.h"
#include "gamestate/hm/combat_choices.h"
#include "gamestate/hm/rules.h"
#include "gamestate/hm/victory.h"

namespace vedette::hm {
namespace {

using absl::StrFormat;

template <class Size>
std::string place(Cell cell) {
  return name_of(Size::Grid::square(cell));
}

std::string face(Facing facing) { return StrFormat("face %s", kFacingNames[index_of(facing)]); }

}  // namespace

template <class Size>
std::string Narrator<Size>::unit(UnitId id) const {
  const Regiment& regiment = view_.field.regiment(id);
  if (!regiment.name.empty()) return regiment.name;
  return StrFormat("%s %s", name_of(State<Size>::owner_of(id)),
                   view_.field.scenario.types[regiment.type].name);
}

template <class Size>
std::string Narrator<Size>::unit_on(Cell cell) const {
  return unit(state_.id_at(cell)) + " on " + place<Size>(cell);
}

template <class Size>
std::string Narrator<Size>::column() const {
  const Column units = next_column(view_);
  return unit(units.front()) +
         (units.size() > 1 ? StrFormat(" and %d more", units.size() - 1) : "");
}

template <class Size>
std::string Narrator<Size>::sentence(Order order) const {
  if (order.verb >= Verb::goes_first) return rolled(order);
  switch (order.verb) {
    case Verb::end:
      if (state_.step == Step::exploit) return "Do not exploit";
      if (state_.step == Step::deployment) return "Finish deploying";
      return state_.step == Step::orders ? "No more orders" : "No more shots";
    case Verb::ride:
      return StrFormat("General on %s: ride to %s", place<Size>(order.from), place<Size>(order.to));
    case Verb::post:
      return StrFormat("General on %s: take post on %s", place<Size>(order.from),
                       place<Size>(order.to));
    case Verb::fight: return "Fight the combat against " + unit_on(order.from);
    case Verb::allot:
      if (order.from == order.to) return "Roll both dice against " + unit_on(order.from);
      return StrFormat("Roll one die against %s, one against %s", unit_on(order.from),
                       unit_on(order.to));
    default: return unit_on(order.from) + ": " + instruction(order);
  }
}

template <class Size>
std::string Narrator<Size>::instruction(Order order) const {
  const std::string to = place<Size>(order.to);
  switch (order.verb) {
    case Verb::swap: return "change places with " + unit_on(order.to);
    case Verb::fire: return "make ready to fire";
    case Verb::rally: return "rally, removing a hit";
    case Verb::square: return "form square";
    case Verb::shoot: return "fire at " + unit_on(order.to);
    case Verb::stand: return "stand as it is";
    case Verb::defensive_fire: return "give defensive fire";
    case Verb::face: return "turn to " + face(order.facing);
    case Verb::evade: return StrFormat("evade to %s, %s", to, face(order.facing));
    case Verb::retreat: return "retreat to " + to;
    case Verb::exploit: return StrFormat("exploit into %s, %s", to, face(order.facing));
    case Verb::leave: return "leave the field";
    case Verb::place: return placing(order);
    default: return march(order);
  }
}

template <class Size>
std::string Narrator<Size>::placing(Order order) const {
  const bool exchange = order.to != order.from && state_.occupied().has(order.to);
  return StrFormat("deploy on %s%s, %s", place<Size>(order.to),
                   exchange ? " in place of " + unit(state_.id_at(order.to)) : "",
                   face(order.facing));
}

template <class Size>
std::string Narrator<Size>::march(Order order) const {
  if (order.from == order.to) {
    const bool in_square = state_.unit_at(order.from).has(Mark::square);
    return (in_square ? "leave square, " : "turn to ") + face(order.facing);
  }
  const int ahead = bearing(Size::Grid::square(order.from), forward_for(state_.side),
                            Size::Grid::square(order.to))
                        .ahead;
  std::string_view verb = "move";
  if (ahead != 0) verb = ahead > 0 ? "advance" : "fall back";
  return StrFormat("%s to %s%s, %s", verb, place<Size>(order.to),
                   order.verb == Verb::double_move ? " at the double" : "", face(order.facing));
}

template <class Size>
std::string Narrator<Size>::rolled(Order roll) const {
  if (roll.verb == Verb::goes_first) {
    return army(kSides[roll.number()]) +
           (state_.step == Step::roll_off ? " to fire first" : " to move first");
  }
  if (roll.verb == Verb::points) {
    return army(state_.side) + ": " + counted(roll.number(), "activation point");
  }
  if (roll.verb == Verb::arrives) return "In sight: " + column();
  if (roll.verb == Verb::delayed) return "No sign yet of " + column();
  if (roll.verb == Verb::miss) return "The shot misses";
  if (!in_close_combat(state_.step)) {
    return roll.to == state_.shot.to ? "The shot hits" : "The shot strays, and hits";
  }
  const CombatChoices<Size> combat(view_);
  return StrFormat(
      "%s rolls 2 dice, hitting on %d or less: %s", unit_on(combat.roller()), combat.power(),
      roll.verb == Verb::hit ? "1 hit, on " + place<Size>(roll.to) : counted(roll.number(), "hit"));
}

template <class Size>
std::string Narrator<Size>::sentence(const Event& event) const {
  using Kind = Event::Kind;
  const std::string at = place<Size>(event.at);
  const auto subject = [&] { return unit(event.unit) + " on " + at; };
  switch (event.kind) {
    case Kind::arrives: return StrFormat("%s arrives on %s", unit(event.unit), at);
    case Kind::takes_hits: return subject() + " takes " + counted(event.number, "hit");
    case Kind::destroyed: return subject() + " is destroyed";
    case Kind::surrenders: return subject() + " cannot retreat, and surrenders";
    case Kind::retreats: return StrFormat("%s is driven back to %s", unit(event.unit), at);
    case Kind::cannot_retreat: return subject() + " cannot retreat";
    case Kind::general_falls: return StrFormat("%s general on %s falls", name_of(event.side), at);
    case Kind::general_captured:
      return StrFormat("%s general on %s is captured", name_of(event.side), at);
    case Kind::objective_taken:
      return StrFormat("The objective on %s passes to %s", at, army(event.side));
    case Kind::combat_begins: return subject() + " is attacked";
    case Kind::leaves:
      return StrFormat("%s leaves by %s, for %s", unit(event.unit), at,
                       counted(event.number, "point"));
    case Kind::general_leaves: return StrFormat("%s general leaves by %s", name_of(event.side), at);
    case Kind::objective_settled:
      return StrFormat("The objective on %s goes to %s for good", at, army(event.side));
    case Kind::combat_ends: break;
  }
  return "";
}

template <class Size>
std::string Narrator<Size>::task() const {
  switch (state_.step) {
    case Step::deployment: return "deploy";
    case Step::arrival_roll: return "roll for the arrival of " + column();
    case Step::roll_off: return "roll off for the first artillery fire";
    case Step::initiative: return "roll for initiative";
    case Step::activation: return "roll the activation dice for " + army(state_.side);
    case Step::artillery_roll:
    case Step::fire_roll: return "roll for the shot at " + place<Size>(state_.shot.to);
    case Step::defender_roll:
    case Step::attacker_roll: return "roll for the combat on " + place<Size>(state_.combat.at);
    case Step::artillery: return "fire artillery";
    case Step::orders: return "give orders, with " + counted(state_.points, "point");
    case Step::fire: return "fire small arms";
    case Step::reaction: return "react to the attack on " + place<Size>(state_.combat.at);
    case Step::choose_combat: return "choose the next combat";
    case Step::allot_dice: return "allot the dice of " + place<Size>(state_.combat.at);
    case Step::exploit: return "exploit into " + place<Size>(state_.combat.at);
    default: return "retreat";
  }
}

template <class Size>
std::string Narrator<Size>::verdict() const {
  const double score = final_score(view_);
  const Side winner = score > 0.5 ? Side::blue : Side::red;
  const Side loser = enemy_of(winner);
  if (score == 0.5)
    return StrFormat("a draw, at %s each", counted(victory_points(view_, winner), "point"));
  if (is_broken(view_, loser) && !is_broken(view_, winner)) {
    return StrFormat("victory for %s, whose enemy broke after losing %s", army(winner),
                     counted(state_.lost[loser], "unit"));
  }
  if (victory_points(view_, winner) == victory_points(view_, loser)) {
    return StrFormat("victory for %s, on a tie at %s each", army(winner),
                     counted(victory_points(view_, winner), "point"));
  }
  return StrFormat("victory for %s, by %s to %d", army(winner),
                   counted(victory_points(view_, winner), "point"), victory_points(view_, loser));
}

template <class Size>
std::string Narrator<Size>::headline() const {
  const std::string turn = StrFormat("Turn %d of %d: ", state_.turn, view_.field.scenario.turns);
  const Actor actor = Rules<Size>::actor(state_);
  if (actor == Actor::nobody) return turn + verdict();
  return turn + (actor == Actor::dice ? "" : army(side_of(actor)) + " to ") + task();
}

template class Narrator<Small>;
template class Narrator<Large>;

}  // namespace vedette::hm
