#include "gamestate/measured/text/narrator.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "gamestate/battle/notation.h"
#include "gamestate/battle/wording.h"

namespace vedette::measured {

using absl::StrFormat;

Square Narrator::end_of(Order order) const {
  const Unit& unit = state[order.unit];
  const auto [across, north] = hex::offset_of(unit.at) + order.path().offset_from(unit.facing);
  return {across, north + across / 2};
}

std::string Narrator::notation(Order order) const {
  if (order.verb == Verb::end) return "end";
  const std::string from = place(order.unit);
  switch (order.verb) {
    case Verb::move:
    case Verb::charge:
      if (!field.scenario.map.contains(end_of(order))) return {};
      if (order.verb == Verb::charge)
        return StrFormat("charge %s %s", from, name_of(end_of(order)));
      return path_text(square(order.unit), end_of(order)) +
             facing_text(Tiling::hexes, *gesture(order).facing);
    case Verb::form: return StrFormat("%s %s", kFormationNames[order.number], from);
    case Verb::leave: return "exit " + from;
    case Verb::shoot: return StrFormat("%sx%s", from, place(order.as<UnitId>()));
    default: return (state.clock.step == Step::fire ? "hold " : "stand ") + from;
  }
}

std::string Narrator::instruction(Order order) const {
  switch (order.verb) {
    case Verb::move: {
      const std::string face = face_words(Tiling::hexes, *gesture(order).facing);
      return order.path().length() == 0 ? face
                                        : StrFormat("move to %s, %s", name_of(end_of(order)), face);
    }
    case Verb::charge:
      return "charge " + name_and_place(game_.view(state).unit_at(hex::cell(end_of(order))));
    case Verb::form:
      if (field.arm_of(order.unit) != Arm::guns)
        return StrFormat("form %s", kFormationNames[order.number]);
      return order.as<Formation>() == Formation::column ? "limber up in column" : "deploy";
    case Verb::leave: return kit::kLeaveTheField;
    case Verb::shoot: return "fire at " + name_and_place(order.as<UnitId>());
    default: return state.clock.step == Step::fire ? "hold fire" : "stay where it is";
  }
}

std::string Narrator::sentence(Order order) const {
  return order.verb == Verb::end ? kit::kNoMoreOrders
                                 : name_and_place(order.unit) + ": " + instruction(order);
}

Gesture Narrator::gesture(Order order) const {
  using Kind = Gesture::Kind;
  if (order.verb == Verb::end || order.verb == Verb::decline) return {};
  const Square from = square(order.unit);
  switch (order.verb) {
    case Verb::move:
      return {Kind::move, from, end_of(order),
              index_of(order.path().facing_from(state[order.unit].facing))};
    case Verb::charge: return {Kind::attack, from, end_of(order)};
    case Verb::shoot: return {Kind::attack, from, square(order.as<UnitId>())};
    default: return {Kind::other, from};
  }
}

std::string Narrator::reason_to_move(Order order) const {
  State after = state;
  game_.apply(after, order.action());
  const Side side = field.owner(order.unit);
  const Cell at = after[order.unit].at;
  if (!after[order.unit].on_field()) return "";
  const auto inches_to = [&](UnitId id) { return field.inches(hex::distance(at, state[id].at)); };
  UnitId mark = UnitId::none;
  for (const UnitId id : game_.view(after).on_field(enemy_of(side))) {
    if (!game_.objection_to_shot(after, order.unit, id).empty()) continue;
    if (mark == UnitId::none || inches_to(id) < inches_to(mark)) mark = id;
  }
  return mark == UnitId::none ? ""
                              : StrFormat("bears on %s at %d\"", field.name(mark), inches_to(mark));
}

std::string Narrator::reason(Order order) const {
  if (order.verb == Verb::end) return "the rest stay as they are";
  if (order.verb == Verb::leave) return kit::kGetsClear;
  if (order.verb != Verb::decline) return reason_to_move(order);
  return state.clock.step == Step::fire ? "keeps its fire" : "takes no risk";
}

UnitId Narrator::attacker_in(Order order) const {
  return order.verb == Verb::charge ? order.unit : UnitId::none;
}

std::optional<Odds> Narrator::odds_of_fighting(Order order) const {
  if (order.verb == Verb::shoot) return odds_of_shot(order.unit, order.as<UnitId>());
  const UnitId attacker = attacker_in(order);
  if (attacker == UnitId::none) return std::nullopt;
  State after = state;
  game_.apply(after, order.action());
  if (after[attacker].foe == UnitId::none) return std::nullopt;
  return odds_against_best(after, attacker);
}

std::string Narrator::reason_for(Order order) const {
  if (const std::optional<Odds> odds = odds_of_fighting(order)) {
    std::vector<std::string> chances;
    for (const Odds::Line& line : odds->summary) {
      chances.push_back(absl::StrReplaceAll(line.text, {{"-", " "}}) + " " +
                        percent(line.probability));
    }
    return absl::StrJoin(chances, ", ") +
           (odds->reaction.empty() ? "" : ", if the defender chooses to " + odds->reaction);
  }
  if (gesture(order).kind != Gesture::Kind::attack) return reason(order);
  State after = state;
  EventLog log;
  game_.apply(after, order.action(), &log);
  return log.empty() ? reason(order) : sentence_of(field, log.front());
}

std::string Narrator::task() const {
  const Clock& clock = state.clock;
  switch (clock.step) {
    case Step::orders: return "give orders";
    case Step::fire: return "fire with " + name_and_place(clock.unit);
    case Step::interval: return "the move is over for " + army(clock.side);
    default:
      return name_and_place(clock.unit) +
             (clock.step == Step::fire_roll ? " fires at " : " fights ") +
             name_and_place(clock.target);
  }
}

}  // namespace vedette::measured
