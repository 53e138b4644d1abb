#include "gamestate/hm/text/narrator.h"

#include <absl/strings/str_format.h>

#include "gamestate/battle/wording.h"
#include "gamestate/core/text.h"
#include "gamestate/hm/rules/combat_choices.h"

namespace vedette::hm {
namespace {

using absl::StrFormat;

std::string face(Facing facing) { return face_words(Tiling::squares, index_of(facing)); }

}  // namespace

template <class Size>
std::string Narrator<Size>::unit_on(Cell cell) const {
  return kit::name_and_place(view_, state_.id_at(cell));
}

template <class Size>
std::string Narrator<Size>::notation(Order order) {
  const std::string from = place(order.from);
  const std::string to = place(order.to);
  const std::string facing = facing_text(Tiling::squares, index_of(order.facing));
  const std::string path = path_text(Size::Grid::square(order.from), Size::Grid::square(order.to));
  switch (order.verb) {
    case Verb::move:
    case Verb::double_move: return path + facing;
    case Verb::swap: return "swap " + from + " " + to;
    case Verb::fire: return "fire " + from;
    case Verb::rally: return "rally " + from;
    case Verb::square: return "square " + from;
    case Verb::ride: return "G" + path;
    case Verb::shoot: return from + "x" + to;
    case Verb::stand: return "stand " + from;
    case Verb::defensive_fire: return "defensive-fire " + from;
    case Verb::face: return "face " + from + facing;
    case Verb::evade: return "evade " + path + facing;
    case Verb::fight: return "fight " + from;
    case Verb::allot: return "allot " + from + " " + to;
    case Verb::retreat: return "retreat " + path;
    case Verb::exploit: return "exploit " + path + facing;
    case Verb::leave: return "exit " + from;
    case Verb::goes_first: return "first " + std::string(kSideNames[order.number()]);
    case Verb::points: return "points " + std::to_string(order.number());
    case Verb::miss: return "miss";
    case Verb::hit: return "hit " + to;
    case Verb::hits: return "hits " + std::to_string(order.number());
    default: break;
  }
  return "end";
}

template <class Size>
std::string Narrator<Size>::rider_on(Cell cell) const {
  const std::vector<Piece>& generals = view_.field.scenario.armies[state_.side].generals;
  for (std::size_t i = 0; i < generals.size(); ++i) {
    const General general = state_.generals[state_.side][i];
    if (general.at == cell && !general.moved) return name_or(generals[i], "General");
  }
  return "General";
}

template <class Size>
std::string Narrator<Size>::sentence(Order order) const {
  if (order.verb >= Verb::goes_first) return rolled(order);
  switch (order.verb) {
    case Verb::end:
      if (state_.step == Step::exploit) return "Do not exploit";
      return state_.step == Step::orders ? kit::kNoMoreOrders : "No more shots";
    case Verb::ride:
      return StrFormat("%s on %s: ride to %s", rider_on(order.from), place(order.from),
                       place(order.to));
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
  const std::string to = place(order.to);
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
    case Verb::leave: return kit::kLeaveTheField;
    default: return march(order);
  }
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
  return StrFormat("%s to %s%s, %s", verb, place(order.to),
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
  if (roll.verb == Verb::miss) return "The shot misses";
  if (!in_close_combat(state_.step)) {
    return roll.to == state_.shot.to ? "The shot hits" : "The shot strays, and hits";
  }
  const CombatChoices<Size> combat(view_);
  return StrFormat(
      "%s rolls 2 dice, hitting on %d or less: %s", unit_on(combat.roller()), combat.power(),
      roll.verb == Verb::hit ? "1 hit, on " + place(roll.to) : counted(roll.number(), "hit"));
}

template <class Size>
std::string Narrator<Size>::task() const {
  switch (state_.step) {
    case Step::roll_off: return "roll off for the first artillery fire";
    case Step::initiative: return "roll for initiative";
    case Step::activation: return "roll the activation dice for " + army(state_.side);
    case Step::artillery_roll:
    case Step::fire_roll: return "roll for the shot at " + place(state_.shot.to);
    case Step::defender_roll:
    case Step::attacker_roll: return "roll for the combat on " + place(state_.combat.at);
    case Step::artillery: return "fire artillery";
    case Step::orders: return "give orders, with " + counted(state_.points, "point");
    case Step::fire: return "fire small arms";
    case Step::reaction: return "react to the attack on " + place(state_.combat.at);
    case Step::choose_combat: return "choose the next combat";
    case Step::allot_dice: return "allot the dice of " + place(state_.combat.at);
    case Step::exploit: return "exploit into " + place(state_.combat.at);
    default: return "retreat";
  }
}

template <class Size>
Gesture Narrator<Size>::gesture(Order order) const {
  using Kind = Gesture::Kind;
  const Square from = Size::Grid::square(order.from);
  const Square to = Size::Grid::square(order.to);
  switch (order.verb) {
    case Verb::end: return {};
    case Verb::move:
    case Verb::double_move:
    case Verb::face:
    case Verb::evade:
    case Verb::retreat:
    case Verb::exploit: return {Kind::move, from, to, index_of(order.facing)};
    case Verb::ride: return {Kind::ride, from, to};
    case Verb::shoot: return {Kind::attack, from, to};
    default: return {Kind::other, from, from == to ? std::nullopt : std::optional(to)};
  }
}

template class Narrator<Small>;
template class Narrator<Medium>;
template class Narrator<Large>;

}  // namespace vedette::hm
