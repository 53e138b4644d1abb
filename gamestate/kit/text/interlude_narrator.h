// The decisions and rolls of an interlude, for people.
#pragma once

#include <absl/strings/str_format.h>

#include "gamestate/battle/notation.h"
#include "gamestate/battle/wording.h"
#include "gamestate/core/dice.h"
#include "gamestate/kit/text/throws.h"
#include "gamestate/mission/interludes.h"

namespace vedette::kit {

template <mission::View V>
class InterludeNarrator {
 public:
  using Order = mission::Order;
  using Verb = mission::Verb;

  explicit InterludeNarrator(const V& view)
      : view_(view), side_(view.clock().side), tiling_(view.field.scenario.tiling()) {}

  std::string text(Order order) const {
    const std::string path = path_text(square(order.from), square(order.to));
    switch (order.verb) {
      case Verb::place: return "place " + path + facing_text(tiling_, order.facing);
      case Verb::post: return "place G" + path;
      case Verb::arrives: return "arrives";
      case Verb::delayed: return "delayed";
      case Verb::enter: return "enter " + path;
      case Verb::night_falls: return "battle-ends";
      case Verb::goes_on: return "battle-goes-on";
      default: return "end";
    }
  }

  std::string sentence(Order order) const {
    switch (order.verb) {
      case Verb::place: return placing(order);
      case Verb::post: return posting(order);
      case Verb::arrives: return "In sight: " + column();
      case Verb::delayed: return "No sign yet of " + column();
      case Verb::enter:
        return entering() + (is_random() ? " comes on by " : ": come on by ") + place(order.to);
      case Verb::night_falls: return "The battle ends";
      case Verb::goes_on: return "The battle goes on";
      default: return "Finish deploying";
    }
  }

  std::string task() const {
    switch (static_cast<Interlude>(view_.clock().step)) {
      case Interlude::deployment: return "deploy";
      case Interlude::arrivals: return "roll for the arrival of " + column();
      case Interlude::entry: return "choose where " + entering() + " comes on";
      case Interlude::entry_roll: return "roll for where " + entering() + " comes on";
      default: break;
    }
    return "roll to see whether the battle ends";
  }

  Gesture gesture(Order order) const {
    if (order.verb == Verb::end) return {};
    if (order.verb == Verb::enter) return {Gesture::Kind::other, square(order.to)};
    if (order.verb == Verb::post)
      return {Gesture::Kind::ride, square(order.from), square(order.to)};
    return {Gesture::Kind::move, square(order.from), square(order.to), order.facing};
  }

  std::string reason(Order order) const {
    if (order.verb == Verb::end) return "the rest are left where they stand";
    if (order.verb != Verb::post && view_.field.objective_bit(order.to) != 0) {
      return "starts on the objective on " + place(order.to);
    }
    if (view_.units_standing(enemy_of(side_)) == 0)
      return "takes post before any enemy is on the table";
    const int steps = mission::steps_to_nearest(view_, enemy_of(side_), order.to);
    return "starts " + counted(steps, "step") + " from the enemy";
  }

  Action throw_for(Dice& dice) const {
    if (is_random()) return throw_for_entry(dice);
    if (mission::is_in(view_, Interlude::ending)) {
      const int needed = view_.field.scenario.ends->on;
      const std::string purpose =
          absl::StrFormat("the end of the battle, which comes on %d or more", needed);
      return Order{passes(dice, needed, purpose) ? Verb::night_falls : Verb::goes_on};
    }
    const int needed = view_.field.piece(mission::next_column(view_).front()).arrives_on;
    const std::string purpose = absl::StrFormat("%s, arriving on %d or more", column(), needed);
    return Order{passes(dice, needed, purpose) ? Verb::arrives : Verb::delayed};
  }

  /// To placing a piece, at any time; and to anything else, while an army deploys.
  Fault objection(std::string_view text) const {
    if (mission::is_in(view_, Interlude::entry))
      return why_not_enter(match_notation("enter#", text, tiling_));
    const std::optional<Typed> general = match_notation("placeg##", text, tiling_);
    std::optional<Typed> typed = general ? general : match_notation("place##/^", text, tiling_);
    if (!typed) typed = match_notation("place#/^", text, tiling_);
    const bool deploying = mission::is_in(view_, Interlude::deployment);
    if (deploying && !typed && !squeezed(text).starts_with("place") && squeezed(text) != "end") {
      return R"(an army that is deploying can only "place" its units, or "end" (S14))";
    }
    if (!typed) return std::nullopt;
    if (!deploying) return "units are placed only in deployment, before the battle (S14)";
    for (const Square at : {typed->from, typed->to}) {
      if (!view_.field.scenario.map.contains(at)) return name_of(at) + " is not on this map";
    }
    return general ? why_not_post(*typed) : why_not_place(*typed);
  }

 private:
  static Square square(Cell cell) { return V::Grid::square(cell); }
  static std::string place(Cell cell) { return name_of(square(cell)); }
  UnitId unit_on(Square at) const { return mission::unit_of(view_, side_, V::Grid::cell(at)); }
  std::string named(Square at) const {
    return view_.field.name(unit_on(at)) + " on " + name_of(at);
  }
  bool is_in_zone(Square at) const { return view_.field.deployment[side_].has(V::Grid::cell(at)); }

  bool is_random() const { return mission::is_in(view_, Interlude::entry_roll); }
  std::string entering() const { return view_.field.name(mission::next_in_sight(view_)); }

  Order throw_for_entry(Dice& dice) const {
    const mission::Entries open = mission::entries_for(view_, mission::next_in_sight(view_));
    const std::vector<Cell> cells(open.begin(), open.end());
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), place);
    const Cell cell = cells[throw_for_one_of(dice, names, "where " + entering() + " comes on")];
    return {Verb::enter, cell, cell};
  }

  Fault why_not_enter(const std::optional<Typed>& typed) const {
    if (!typed) return entering() + R"( must first "enter" by one of its cells (S12))";
    const PieceId id = mission::next_in_sight(view_);
    if (!is_in(view_.field.piece(id).enters, typed->to)) {
      return absl::StrFormat("%s enters by %s (S12)", entering(),
                             area_text(view_.field.piece(id).enters));
    }
    return mission::can_enter(view_, id, V::Grid::cell(typed->to))
               ? Fault()
               : "that cell is taken, closed to it, or beside the enemy (S12)";
  }

  /// "1st Hussars and 2 more".
  std::string column() const {
    const mission::Column pieces = mission::next_column(view_);
    return view_.field.name(pieces.front()) +
           (pieces.size() > 1 ? absl::StrFormat(" and %d more", pieces.size() - 1) : "");
  }

  std::string placing(Order order) const {
    const UnitId other = order.to == order.from ? UnitId::none : unit_on(square(order.to));
    return absl::StrFormat("%s: deploy on %s%s, %s", named(square(order.from)), place(order.to),
                           other == UnitId::none ? "" : " in place of " + view_.field.name(other),
                           face_words(tiling_, order.facing));
  }

  Fault why_not_place(const Typed& typed) const {
    const auto [from, to, facing, cells] = typed;
    const auto is_placed = [&](Square at) {
      return unit_on(at) != UnitId::none && !mission::has_flag(view_, unit_on(at), kPending);
    };
    if (unit_on(from) == UnitId::none) {
      return absl::StrFormat("%s has no unit on %s", name_of(side_), name_of(from));
    }
    if (!is_in_zone(from)) return "a unit that starts outside the zone stays there (S13)";
    if (view_.field.regiment(unit_on(from)).tether)
      return "a unit with a tether stays where it starts (S17)";
    if (is_placed(from)) return named(from) + " has been placed already (S14)";
    if (!is_in_zone(to)) return name_of(to) + " is outside the side's zone (S14)";
    if (is_placed(to)) return named(to) + " has been placed, and keeps its place (S14)";
    if (mission::Deployment(view_).is_closed(V::Grid::cell(from), V::Grid::cell(to)))
      return "that would put a unit on ground that is closed to it (S32)";
    if (to != from) return std::nullopt;
    if (facing == view_.facing_of(unit_on(from))) return "it stands so already (S14)";
    return cells == 1 ? Fault() : "the rules allow it, but it is written with one cell";
  }

  std::string posting(Order order) const {
    const PieceId id = mission::Deployment(view_).general_to_place(order.from);
    return absl::StrFormat("%s on %s: take post on %s", name_or(view_.field.piece(id), "General"),
                           place(order.from), place(order.to));
  }

  Fault why_not_post(const Typed& typed) const {
    const PieceId id = mission::Deployment(view_).general_to_place(V::Grid::cell(typed.from));
    if (id == PieceId::none)
      return "no general on " + name_of(typed.from) + " has yet to be placed (S14)";
    if (typed.to == typed.from) return "he is there already (S14)";
    if (!is_in_zone(typed.to)) return name_of(typed.to) + " is outside the side's zone (S14)";
    return view_.has_room(id, V::Grid::cell(typed.to)) ? Fault()
                                                       : "the rules let no general stand there";
  }

  V view_;
  Side side_;
  Tiling tiling_;
};

}  // namespace vedette::kit
