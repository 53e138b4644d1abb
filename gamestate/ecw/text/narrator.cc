#include "gamestate/ecw/text/narrator.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/battle/wording.h"
#include "gamestate/core/dice.h"
#include "gamestate/core/text.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/rules/movement.h"
#include "gamestate/kit/text/words.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

std::string face(Hexside facing) { return face_words(Tiling::hexes, index_of(facing)); }

std::string form(Formation formation) {
  if (formation == Formation::unformed) return "break ranks";
  return formation == Formation::pikes ? "form a stand of pikes"
                                       : StrFormat("form %s", name_of(formation));
}

}  // namespace

std::string Narrator::general_on(Cell cell) const {
  const Side side = view_.general_on(cell, Side::blue) ? Side::blue : Side::red;
  return kit::name_and_place(view_, general_id(side, view_.general_on(cell, side).value()));
}

std::string Narrator::piece_on(Cell cell) const {
  const std::optional<UnitId> id = view_.unit_on(cell);
  return id ? kit::name_and_place(view_, *id) : general_on(cell);
}

std::string Narrator::notation(Order order) {
  const std::string from = hex::name_of(order.from);
  const std::string path = path_text(hex::square(order.from), hex::square(order.to));
  const std::string facing = facing_text(Tiling::hexes, index_of(order.facing));
  const std::string array = StrFormat("%s %s", order.formation == Formation::pikes ? "" : facing,
                                      name_of(order.formation));
  switch (order.verb) {
    case Verb::hold: return "hold " + from;
    case Verb::move: return path + facing;
    case Verb::reform: return path + array;
    case Verb::ride: return "G" + path;
    case Verb::attack: return from + "x" + hex::name_of(order.to);
    case Verb::leave: return "exit " + from;
    case Verb::stand: return "stand " + from;
    case Verb::react: return "react " + from + array;
    case Verb::ignore: return StrFormat("ignore %d", order.number());
    case Verb::retreat: return "retreat " + path;
    case Verb::advance: return "advance " + path + facing;
    case Verb::counters: return StrFormat("counters %d", order.number());
    case Verb::pass: return "pass";
    case Verb::fail: return "fail";
    case Verb::hits: return StrFormat("hits %d flags %d", order.number(), order.flags());
    case Verb::falls: return "falls";
    case Verb::escapes: return "escapes";
    case Verb::end: break;
  }
  return "end";
}

std::string Narrator::sentence(Order order) const {
  if (is_roll(order.verb)) return rolled(order);
  switch (order.verb) {
    case Verb::end:
      if (state_.step == Step::orders) return kit::kNoMoreOrders;
      if (state_.step == Step::attacks) return "No more attacks";
      return piece_on(combat_.from) +
             (state_.step == Step::second_melee ? ": do not melee again" : ": stay there");
    case Verb::ride:
      return StrFormat("%s: %s to %s", general_on(order.from),
                       state_.step == Step::retire ? "retire" : "ride", hex::name_of(order.to));
    case Verb::ignore:
      return StrFormat("%s: ignore %d of %s", piece_on(combat_.victim), order.number(),
                       counted(combat_.flags, "flag"));
    default: return piece_on(order.from) + ": " + instruction(order);
  }
}

std::string Narrator::instruction(Order order) const {
  const std::string to = hex::name_of(order.to);
  switch (order.verb) {
    case Verb::hold: return "hold its ground, ready to attack";
    case Verb::attack:
      return (hex::distance(order.from, order.to) > 1 ? "fire at " : "attack ") +
             piece_on(order.to);
    case Verb::leave: return kit::kLeaveTheField;
    case Verb::stand: return "stand as it is";
    case Verb::react: return "try to " + march(order);
    case Verb::retreat: return "retreat to " + to;
    case Verb::advance: return StrFormat("advance into %s, %s", to, face(order.facing));
    default: return march(order);
  }
}

std::string Narrator::march(Order order) const {
  const UnitId id = *view_.unit_on(order.from);
  const Unit unit = state_[id];
  std::vector<std::string> parts;
  if (order.formation != unit.formation) parts.push_back(form(order.formation));
  if (order.from != order.to) {
    const bool charge = Movement(view_, state_.side).duty_after(id, order) == Duty::charging &&
                        view_.unit_on(hex::next(order.to, order.facing), enemy_of(state_.side));
    parts.push_back((charge ? "charge to " : "move to ") + hex::name_of(order.to));
  }
  const bool new_front = order.facing != unit.facing || unit.formation == Formation::pikes;
  if (new_front || order.from != order.to) parts.push_back(face(order.facing));
  return absl::StrJoin(parts, ", ");
}

std::string Narrator::stroke() const {
  constexpr std::array kVerbs{"attacks", "fires", "strikes first", "battles back"};
  return StrFormat("%s %s with %s", piece_on(combat_.roller()),
                   kVerbs[static_cast<int>(combat_.stroke)],
                   dice_text(Fighting(view_).battle_dice()));
}

std::string Narrator::reckoning() const {
  const Fighter roller = view_.fighter_on(combat_.roller());
  const bool fire = combat_.stroke == Stroke::fire;
  const std::optional<UnitId> enemy = view_.unit_on(combat_.target());
  std::vector<std::string> parts;
  int dice = 0;
  const auto add = [&](int more, std::string_view why) {
    if (more != 0)
      parts.push_back(StrFormat("%s%d %s", more > 0 && dice > 0 ? "+" : "", more, why));
    dice += more;
  };
  const int own = fire ? own_fire_dice(roller, hex::distance(combat_.from, combat_.at))
                       : own_melee_dice(roller, !combat_.defender_rolls());
  if (enemy && roller.troops.is_horse() && view_.fighter(*enemy).is(Formation::pikes)) {
    add(1, "against pikes");
  } else if (!roller.is(Formation::line)) {
    add(own, "as it is not in line");
  } else if (fire || roller.troops.type == Type::guns) {
    add(own, fire ? "at that range" : "of its own");
  } else {
    add(roller.bases_left(), "for its bases");
    add(own - dice, "for its type");
  }
  if (enemy && !fire && !combat_.defender_rolls() &&
      !view_.fighter(*enemy).has_in_front(hex::way_to(combat_.at, combat_.from)))
    add(1, "for the flank or rear");
  add(Fighting(view_).battle_dice() - dice, "for the ground");
  return absl::StrJoin(parts, ", ");
}

std::string Narrator::rolled(Order roll) const {
  switch (roll.verb) {
    case Verb::counters: return army(state_.side) + ": " + counted(roll.number(), "new counter");
    case Verb::pass:
    case Verb::fail:
      return StrFormat("%s %s its reaction test, needing %d or more", piece_on(combat_.at),
                       roll.verb == Verb::pass ? "passes" : "fails",
                       Fighting(view_).reaction_score());
    case Verb::hits:
      return StrFormat("%s: %s%s", stroke(), counted(roll.number(), "hit"),
                       roll.flags() > 0 ? " and " + counted(roll.flags(), "flag") : "");
    default:
      if (state_.step == Step::battle_roll)
        return stroke() + (roll.verb == Verb::falls ? ": sabres" : ": no sabres");
      return general_on(combat_.victim) + (roll.verb == Verb::falls ? " is hit" : " is unhurt");
  }
}

std::string Narrator::task() const {
  switch (state_.step) {
    case Step::activation: return "roll for the counters of " + army(state_.side);
    case Step::orders:
      return "give orders, with " + counted(state_.counters[state_.side], "counter");
    case Step::attacks: return "choose the next attack";
    case Step::reaction:
      return StrFormat("react on %s to the attack from %s", hex::name_of(combat_.at),
                       hex::name_of(combat_.from));
    case Step::reaction_roll: return "roll the reaction test on " + hex::name_of(combat_.at);
    case Step::battle_roll: return "roll the battle dice against " + hex::name_of(combat_.target());
    case Step::general_roll: return "roll for " + general_on(combat_.victim);
    case Step::retire: return "retire " + general_on(combat_.victim);
    case Step::flags: return "choose how many flags to ignore on " + hex::name_of(combat_.victim);
    case Step::retreat:
      return StrFormat("retreat from %s, with %s to go", hex::name_of(combat_.victim),
                       hexes_text(combat_.hexes));
    case Step::advance: return "choose whether to take " + hex::name_of(combat_.at);
    case Step::breakthrough:
      return "choose whether to break through from " + hex::name_of(combat_.from);
    default: return "choose whether to melee again from " + hex::name_of(combat_.from);
  }
}

Gesture Narrator::gesture(Order order) const {
  using Kind = Gesture::Kind;
  const Square from = hex::square(order.from);
  const Square to = hex::square(order.to);
  switch (order.verb) {
    case Verb::end: return {};
    case Verb::ignore: return {Kind::other, hex::square(combat_.victim)};
    case Verb::hold:
    case Verb::leave:
    case Verb::stand: return {Kind::other, from};
    case Verb::ride: return {Kind::ride, from, to};
    case Verb::attack: return {Kind::attack, from, to};
    case Verb::retreat: return {Kind::move, from, to};
    default:
      if (order.formation == Formation::pikes) return {Kind::other, from};
      return {Kind::move, from, to, index_of(order.facing)};
  }
}

}  // namespace vedette::ecw
