#include "gamestate/measured/battle.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/battle/notation.h"
#include "gamestate/core/status.h"
#include "gamestate/measured/file/position.h"
#include "gamestate/measured/rules/invariants.h"

namespace vedette::measured {
namespace {

/// The first hex that a text names, as in "charge c2 c4" or "c2-c3/N".
std::optional<Square> first_place_in(const std::string& text) {
  const std::size_t digit = text.find_first_of("0123456789");
  if (digit == std::string::npos || digit == 0) return std::nullopt;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", digit), text.size());
  return parse_square(text.substr(digit - 1, end - digit + 1));
}

/// Such as "c2-c4/n".
bool is_move(const std::string& text) {
  const std::vector<std::string> parts = absl::StrSplit(text, absl::ByAnyChar("-/"));
  return parts.size() == 3 && parse_square(parts[0]) && parse_square(parts[1]) &&
         parse_facing(Tiling::hexes, parts[2]);
}

}  // namespace

// Decisions and rolls.

std::string MeasuredBattle::text(Action action) const {
  const Order order = Order::of(action);
  if (order.verb != Verb::roll) return words()->notation(order);
  return state().clock.step == Step::interval ? "next" : words()->result(order).notation;
}

std::string MeasuredBattle::sentence(Action action) const {
  const Order order = Order::of(action);
  if (order.verb != Verb::roll) return words()->sentence(order);
  std::string task = words()->task();
  task[0] = absl::ascii_toupper(task[0]);
  return state().clock.step == Step::interval ? task : task + ": " + words()->result(order).words;
}

std::vector<Blow> MeasuredBattle::blows(Action outcome) const {
  std::vector<Blow> blows;
  for (const Event& event : events(outcome)) {
    if (event.kind == Saying::Kind::hits)
      blows.push_back({index_of(event.other), index_of(event.piece), event.number});
  }
  return blows;
}

Action MeasuredBattle::throw_for(Dice& dice) const {
  return state().clock.step == Step::interval ? outcomes().front().action
                                              : words()->throw_for_result(dice).action();
}

std::optional<Odds> MeasuredBattle::forecast(Action action) const {
  const std::optional<Odds> odds = odds_of_fighting(action);
  return odds ? odds : words()->odds_of_declining(Order::of(action));
}

std::optional<Odds> MeasuredBattle::standing_attack(Square from) const {
  const UnitId id = view().unit_at(hex::cell(from));
  if (id == UnitId::none || state()[id].foe == UnitId::none) return std::nullopt;
  return words()->odds_against_best(state(), id);
}

std::optional<Odds> MeasuredBattle::odds_of_fighting(Action action) const {
  const Order order = Order::of(action);
  if (order.verb == Verb::shoot) return words()->odds_of_shot(order.unit, order.as<UnitId>());
  const UnitId attacker = words()->attacker_in(order);
  if (attacker == UnitId::none) return std::nullopt;
  State after = state();
  game().apply(after, action);
  if (after[attacker].foe == UnitId::none) return std::nullopt;
  return words()->odds_against_best(after, attacker);
}

std::string MeasuredBattle::reason(Action action) const {
  if (const std::optional<Odds> odds = odds_of_fighting(action)) {
    std::vector<std::string> chances;
    for (const Odds::Line& line : odds->summary) {
      chances.push_back(line.text + " " + percent(line.probability));
    }
    return absl::StrJoin(chances, ", ");
  }
  const Order order = Order::of(action);
  if (gesture(action).kind == Gesture::Kind::attack) {
    const std::vector<std::string> told = consequences(action);
    if (!told.empty()) return told.front();
  }
  return words()->reason(order);
}

std::vector<std::string> MeasuredBattle::reasons(const std::vector<Action>& plan) const {
  const std::unique_ptr<Battle> ahead = clone();
  std::vector<std::string> lines;
  for (const Action action : plan) {
    lines.push_back(static_cast<const MeasuredBattle&>(*ahead).reason(action));
    ahead->apply(action);
  }
  return lines;
}

// What a person typed.

absl::StatusOr<UnitId> MeasuredBattle::unit_on(const absl::StatusOr<Square>& at) const {
  VEDETTE_TRY(at.status());
  const UnitId id = view().unit_at(hex::cell(*at));
  if (id == UnitId::none) return bad_input("there is no unit on %s", name_of(*at));
  return id;
}

absl::StatusOr<std::pair<UnitId, UnitId>> MeasuredBattle::read_shot(std::string_view shot) const {
  const absl::StatusOr<Typed> ends = shot_named(scenario(), shot);
  VEDETTE_TRY(ends.status());
  const absl::StatusOr<UnitId> firer = unit_on(ends->from);
  VEDETTE_TRY(firer.status());
  const absl::StatusOr<UnitId> target = unit_on(ends->to);
  VEDETTE_TRY(target.status());
  const Field& field = game().field();
  if (field.owner(*firer) == field.owner(*target)) return bad_input("they are on the same side");
  const Objection cause = game().objection_to_shot(state(), *firer, *target);
  if (!cause.empty()) return bad_input("%s cannot fire: %s", field.name(*firer), cause);
  return std::pair(*firer, *target);
}

std::optional<std::string> MeasuredBattle::objection_to_order(std::string_view text) const {
  const std::string wanted = canonical(text);
  const std::optional<Square> at = first_place_in(wanted);
  if (!at) return std::nullopt;
  const absl::StatusOr<UnitId> id = unit_on(cell_named(scenario(), name_of(*at)));
  if (!id.ok()) return message_of(id.status());
  bool ready = false;
  for (const Repertoire repertoire : game().roster(state())) {
    for (const Order order : repertoire) {
      ready |= order.unit == *id && words()->gesture(order).kind != Gesture::Kind::ride;
      if (canonical(words()->notation(order)) != wanted) continue;
      return std::string(game().objection(state(), order));
    }
  }
  if (ready && wanted.starts_with("exit"))
    return std::string(mission::objection_to_leaving(view(), *id));
  if (ready && (wanted.starts_with("charge") || is_move(wanted)))
    return words()->why_out_of_reach(*id, wanted.starts_with("charge"));
  if (ready) return std::nullopt;
  const Unit& unit = state()[*id];
  if (game().field().owner(*id) != state().clock.side) return "that is the enemy's unit";
  if (unit.is_lost()) return "it is leaving the field";
  if (unit.has(Mark::ordered)) return "it has had its move";
  if (const Objection limit = mission::objection_to_ordering(view(), *id); !limit.empty())
    return std::string(limit);
  if (view().engaged().has(*id)) return "it is held by the enemy in contact with it";
  return std::string(words()->why_idle());
}

std::optional<std::string> MeasuredBattle::objection(std::string_view text) const {
  if (state().clock.step == Step::orders) return objection_to_order(text);
  if (state().clock.step != Step::fire || canonical(text).find('x', 1) == std::string::npos) {
    return std::nullopt;
  }
  const auto shot = read_shot(text);
  if (!shot.ok()) return message_of(shot.status());
  return words()->name_and_place(state().clock.unit) + " is the one to fire now";
}

absl::StatusOr<Odds> MeasuredBattle::shot_odds(std::string_view shot) const {
  const auto ends = read_shot(shot);
  VEDETTE_TRY(ends.status());
  return words()->odds_of_shot(ends->first, ends->second);
}

absl::StatusOr<Odds> MeasuredBattle::melee_odds(std::string_view defender,
                                                std::string_view reaction) const {
  const absl::StatusOr<UnitId> target = unit_on(cell_named(scenario(), defender));
  VEDETTE_TRY(target.status());
  for (const UnitId id : game().field().units()) {
    if (state()[id].foe != *target) continue;
    if (canonical(reaction) == kBestReaction) return words()->odds_against_best(state(), id);
    State met = state();
    if (canonical(reaction) != "none") VEDETTE_TRY(words()->react(met, *target, reaction));
    return words()->odds_of_attack(met, id);
  }
  return bad_input("no unit is charging or fighting %s; give the charge first",
                   words()->name_and_place(*target));
}

absl::Status MeasuredBattle::begin_orders(std::optional<Side> side, int /*points*/) {
  const Clock& clock = state().clock;
  if (clock.step == Step::orders && side.value_or(clock.side) == clock.side)
    return absl::OkStatus();
  if (!game().precedes_orders(clock.step))
    return bad_input("orders cannot be given at this point (%s)", headline());
  State ordering = state();
  game().begin_orders(ordering, side.value_or(clock.side));
  set_state(ordering);
  return absl::OkStatus();
}

// The position.

Scene::Unit MeasuredBattle::standing(UnitId id) const {
  const Unit& unit = state()[id];
  Scene::Unit shown{.hits = unit.hits};
  if (unit.formation != Formation::line)
    shown.formation = kFormationNames[static_cast<int>(unit.formation)];
  if (unit.on_field() && unit.is_lost())
    shown.formation = kStatusNames[static_cast<int>(unit.status)];
  if (unit.has(Mark::fired)) shown.markers.emplace_back("smoke");
  if (unit.in_contact() || view().attackers_of(id).any()) shown.markers.emplace_back("melee");
  if (unit.guns_lost > 0) shown.markers.emplace_back("gun-lost");
  if (unit.has(Mark::ordered)) shown.markers.emplace_back("ordered");
  if (unit.has(Mark::charging)) shown.markers.emplace_back("charging");
  if (unit.has(Mark::declared)) shown.markers.emplace_back("declared");
  return shown;
}

std::optional<std::string> MeasuredBattle::fault() const { return first_fault(view()); }

}  // namespace vedette::measured
