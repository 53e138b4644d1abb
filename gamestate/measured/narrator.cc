#include "gamestate/measured/narrator.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

namespace vedette::measured {

using absl::StrFormat;

std::string Narrator::name(UnitId id) const {
  const Regiment& regiment = field.regiment(id);
  if (!regiment.name.empty()) return regiment.name;
  return StrFormat("%s %s", name_of(regiment.side), field.type_of(id).name);
}

std::string Narrator::name_and_place(UnitId id) const { return name(id) + " on " + place(id); }

Square Narrator::end_of(Order order) const {
  const Unit& unit = state[order.unit];
  const auto [across, north] = hex::offset_of(unit.at) + order.path().offset_from(unit.facing);
  return {across, north + across / 2};
}

Square Narrator::origin_of(Order order) const {
  const UnitId id = order.verb == Verb::ride
                        ? state.generals[field.side_of(order.unit)][order.number].with
                        : order.unit;
  return hex::square(state[id].at);
}

std::string Narrator::notation(Order order) const {
  if (order.verb == Verb::end) return "end";
  if (order.verb == Verb::choose_half) return order.as<bool>() ? "east" : "west";
  if (order.verb == Verb::ride && !state[order.unit].on_field()) return {};
  const std::string from = name_of(origin_of(order));
  switch (order.verb) {
    case Verb::move:
    case Verb::charge: {
      if (!field.scenario.map.contains(end_of(order))) return {};
      const std::string to = name_of(end_of(order));
      if (order.verb == Verb::charge) return StrFormat("charge %s %s", from, to);
      const Hexside facing = order.path().facing_from(state[order.unit].facing);
      return StrFormat("%s%s/%s", from, to == from ? "" : "-" + to,
                       kHexsideLetters[index_of(facing)]);
    }
    case Verb::retire: return "retire " + from;
    case Verb::creep: return "creep " + from;
    case Verb::form: return StrFormat("%s %s", kFormationNames[order.number], from);
    case Verb::ride: return StrFormat("G%s-%s", from, place(order.unit));
    case Verb::shoot: return StrFormat("%sx%s", from, place(order.as<UnitId>()));
    case Verb::occupy: return "occupy " + from;
    case Verb::pursue: return "pursue " + from;
    case Verb::countercharge: return "countercharge " + from;
    case Verb::forfeit: return "forfeit";
    case Verb::lead: return "lead";
    case Verb::follow_up: return StrFormat("charge %s %s", from, place(order.as<UnitId>()));
    default:
      if (state.clock.step == Step::forfeit) return "fight";
      return (state.clock.step == Step::fire ? "hold " : "stand ") + from;
  }
}

std::string Narrator::declining() const {
  switch (state.clock.step) {
    case Step::fire: return "hold fire";
    case Step::victors_option: return "rally where it is";
    case Step::countercharge: return "receive the charge at the halt";
    case Step::forfeit: return "refuse the forfeit and fight, at the risk of double losses";
    case Step::follow_up: return "stay where it is";
    default: return "the general stays out of the melee";
  }
}

std::string Narrator::instruction(Order order) const {
  switch (order.verb) {
    case Verb::move: {
      const Path path = order.path();
      const std::string_view way =
          kHexsideNames[index_of(path.facing_from(state[order.unit].facing))];
      if (path.length() == 0) return StrFormat("face %s", way);
      return StrFormat("move to %s, face %s", name_of(end_of(order)), way);
    }
    case Verb::charge: return "charge " + name_and_place(unit_at(hex::cell(end_of(order))));
    case Verb::retire: return "retire one hex, keeping its front";
    case Verb::creep: return "edge forward, to enter the next hex later";
    case Verb::form:
      if (field.arm_of(order.unit) != Arm::guns)
        return StrFormat("form %s", kFormationNames[order.number]);
      return order.as<Formation>() == Formation::column ? "limber up in column" : "deploy";
    case Verb::shoot: return "fire at " + name_and_place(order.as<UnitId>());
    case Verb::occupy: return "occupy the ground that it has won";
    case Verb::pursue: return "pursue";
    case Verb::countercharge: return "countercharge";
    case Verb::forfeit: return "take the forfeit, and lose by a difference of 1";
    case Verb::lead: return "the general leads in person";
    case Verb::follow_up: return "advance and attack " + name_and_place(order.as<UnitId>());
    default: return declining();
  }
}

std::string Narrator::sentence(Order order) const {
  switch (order.verb) {
    case Verb::end: return "No more orders";
    case Verb::choose_half: return StrFormat("The %sern half moves first", notation(order));
    case Verb::ride:
      return StrFormat("General on %s: ride to %s", name_of(origin_of(order)),
                       name_and_place(order.unit));
    default: return name_and_place(order.unit) + ": " + instruction(order);
  }
}

Gesture Narrator::gesture(Order order) const {
  using Kind = Gesture::Kind;
  if (order.verb == Verb::end || order.verb == Verb::decline) return {};
  if (order.verb == Verb::choose_half) return {Kind::other};
  const Unit& unit = state[order.unit];
  const Square from = origin_of(order);
  switch (order.verb) {
    case Verb::move:
      return {Kind::move, from, end_of(order), index_of(order.path().facing_from(unit.facing))};
    case Verb::retire:
      return {Kind::move, from, hex::square(hex::next(unit.at, opposite(unit.facing))),
              index_of(unit.facing)};
    case Verb::occupy:
      return {Kind::move, from, hex::square(hex::next(unit.at, unit.way)), index_of(unit.way)};
    case Verb::charge: return {Kind::attack, from, end_of(order)};
    case Verb::shoot:
    case Verb::follow_up: return {Kind::attack, from, hex::square(state[order.as<UnitId>()].at)};
    case Verb::ride: return {Kind::ride, from, hex::square(unit.at)};
    default: return {Kind::other, from};
  }
}

std::string Narrator::reason_to_move(Order order) const {
  State after = state;
  game_.apply(after, order.action());
  const Side side = field.side_of(order.unit);
  const Cell at = after[order.unit].at;
  if (after.held[side] != state.held[side]) return "takes the objective on " + hex::name_of(at);
  const UnitId enemy = nearest(enemy_of(side), at);
  if (enemy == UnitId::none || !after[order.unit].on_field()) return "has the field to itself";
  const auto inches_to = [&](UnitId id) { return field.inches(hex::distance(at, state[id].at)); };
  UnitId mark = UnitId::none;
  for (const UnitId id : game_.view(after).on_field(enemy_of(side))) {
    if (!game_.objection_to_shot(after, order.unit, id).empty()) continue;
    if (mark == UnitId::none || inches_to(id) < inches_to(mark)) mark = id;
  }
  if (mark != UnitId::none) return StrFormat("bears on %s at %d\"", name(mark), inches_to(mark));
  const int gained = field.inches(distance(order.unit, enemy)) - inches_to(enemy);
  const char* how = gained > 0 ? "closes to" : "draws off to";
  return StrFormat("%s %d\" from %s", gained == 0 ? "stays" : how, inches_to(enemy), name(enemy));
}

std::string Narrator::reason(Order order) const {
  switch (order.verb) {
    case Verb::end: return "the rest stay as they are";
    case Verb::choose_half: return "the enemy must move there first";
    case Verb::ride: return "he can add a die to its melees";
    case Verb::forfeit: return "avoids the risk of double losses";
    case Verb::decline: return state.clock.step == Step::fire ? "keeps its fire" : "takes no risk";
    default: return reason_to_move(order);
  }
}

std::string Narrator::sentence(const Event& event) const {
  std::string pattern(event.pattern);
  return absl::StrReplaceAll(pattern,
                             {{"{unit}", name(event.unit)},
                              {"{other}", event.other == UnitId::none ? "" : name(event.other)},
                              {"{place}", hex::name_of(event.place)},
                              {"{casualties}", counted(event.casualties, "figure")}});
}

std::string Narrator::task() const {
  const Clock& clock = state.clock;
  const auto unit = [&] { return name_and_place(clock.unit); };
  const auto target = [&] { return name_and_place(clock.target); };
  switch (clock.step) {
    case Step::orders: return "give orders";
    case Step::choice_of_half: return "choose which half of the table moves first";
    case Step::victors_option: return "choose what the victorious " + unit() + " does";
    case Step::fire: return "fire with " + unit();
    case Step::follow_up: return "choose whether " + unit() + " follows up";
    case Step::countercharge: return "choose whether " + unit() + " countercharges";
    case Step::forfeit: return "take or refuse the forfeit in the attack on " + target();
    case Step::attacker_leads:
    case Step::defender_leads: return "choose whether the general leads " + unit();
    case Step::interval: return army(clock.side) + " has moved";
    case Step::initiative: return "the roll for the choice of half";
    case Step::recovery: return "the gunners of " + unit() + " throw to recover";
    case Step::face_roll: return unit() + " has changed face, and throws to fire";
    case Step::range_roll: return unit() + " throws for the range at which it fires";
    case Step::fire_roll: return unit() + " fires at " + target();
    case Step::charge_roll: return unit() + " charges " + target();
    case Step::loss_roll: return "the loser's dice in the attack on " + target();
    default: return unit() + " fights " + target();
  }
}

std::string Narrator::verdict() const {
  if (score() == 0.5)
    return StrFormat("a draw, with %s each", counted(points(Side::blue), "point"));
  const Side winner = score() == 1 ? Side::blue : Side::red;
  const Side loser = enemy_of(winner);
  if (is_broken(loser) && !is_broken(winner)) {
    return StrFormat("%s wins; %s has broken", army(winner), army(loser));
  }
  return StrFormat("%s wins on points, %d to %d", army(winner), points(winner), points(loser));
}

std::string Narrator::headline() const {
  const Clock& clock = state.clock;
  const std::string turn = StrFormat("Turn %d of %d: ", clock.turn, field.scenario.turns);
  const Actor actor = game_.actor(state);
  if (actor == Actor::nobody) return turn + verdict();
  return turn + (actor == Actor::dice ? "" : army(side_of(actor)) + " to ") + task();
}

}  // namespace vedette::measured
