// Says which rule forbids a decision.
#include <absl/strings/str_split.h>

#include "gamestate/measured/text/narrator.h"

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

Fault Narrator::objection_to_order(std::string_view text) const {
  const View view = game_.view(state);
  const std::string wanted = canonical(text);
  const std::optional<Square> at = first_place_in(wanted);
  if (!at) return std::nullopt;
  const absl::StatusOr<UnitId> id = kit::unit_named(view, name_of(*at));
  if (!id.ok()) return message_of(id.status());
  bool ready = false;
  for (const Repertoire repertoire : game_.roster(state)) {
    for (const Order order : repertoire) {
      ready |= order.unit == *id && gesture(order).kind != Gesture::Kind::ride;
      if (canonical(notation(order)) != wanted) continue;
      return std::string(game_.objection(state, order));
    }
  }
  if (ready && wanted.starts_with("exit"))
    return std::string(mission::objection_to_leaving(view, *id));
  if (ready && (wanted.starts_with("charge") || is_move(wanted)))
    return why_out_of_reach(*id, wanted.starts_with("charge"));
  if (ready) return std::nullopt;
  const Unit& unit = state[*id];
  if (field.owner(*id) != state.clock.side) return "that is the enemy's unit";
  if (unit.is_lost()) return "it is leaving the field";
  if (unit.has(Mark::ordered)) return "it has had its move";
  if (const Objection limit = mission::objection_to_ordering(view, *id); !limit.empty())
    return std::string(limit);
  if (view.engaged().has(*id)) return "it is held by the enemy in contact with it";
  return std::string(why_idle());
}

absl::StatusOr<kit::Opponents> Narrator::read_shot(std::string_view shot) const {
  absl::StatusOr<kit::Opponents> ends = kit::opponents_named(game_.view(state), shot);
  VEDETTE_TRY(ends.status());
  const auto [firer, target] = *ends;
  if (field.owner(firer) == field.owner(target)) return bad_input("they are on the same side");
  const Objection cause = game_.objection_to_shot(state, firer, target);
  if (!cause.empty()) return bad_input("%s cannot fire: %s", field.name(firer), cause);
  return ends;
}

Fault Narrator::objection(std::string_view text) const {
  if (state.clock.step == Step::orders) return objection_to_order(text);
  if (state.clock.step != Step::fire || canonical(text).find('x', 1) == std::string::npos) {
    return std::nullopt;
  }
  const auto shot = read_shot(text);
  if (!shot.ok()) return message_of(shot.status());
  return name_and_place(state.clock.unit) + " is the one to fire now";
}

}  // namespace vedette::measured
