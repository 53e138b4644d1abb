// The orders and rolls for events, demolitions, blinds and diced armies, for people.
#pragma once

#include <absl/strings/str_format.h>

#include <string>
#include <vector>

#include "gamestate/battle/scene.h"
#include "gamestate/battle/wording.h"
#include "gamestate/kit/text/throws.h"
#include "gamestate/kit/text/words.h"
#include "gamestate/mission/interludes.h"

namespace vedette::kit {

/// Whether the state is at one of those rolls.
template <mission::View V>
bool awaits_surprise(const V& view) {
  return view.ledger().is_interrupted() || mission::is_in(view, Interlude::events) ||
         mission::is_in(view, Interlude::armies);
}

template <mission::View V>
class SurpriseNarrator {
 public:
  using Order = mission::Order;
  using Verb = mission::Verb;

  /// `open` holds the decisions that are.
  SurpriseNarrator(const V& view, std::vector<Action> open)
      : view_(view),
        scenario_(view.field.scenario),
        now_(view.ledger().surprises),
        open_(std::move(open)) {}

  std::string text(Order order) const {
    switch (order.verb) {
      case Verb::demolish:
        return "demolish " + place(order.to) +
               (first_sapper_for(order.to) == order.from ? "" : " with " + place(order.from));
      case Verb::reveal: return "reveal " + place(order.to);
      case Verb::happens: return event().is_demolition ? "succeeds" : "happens";
      case Verb::fails: return event().is_demolition ? "fails" : "not-yet";
      case Verb::finds:
        return absl::StrFormat("finds %d",
                               view_.field.number_of(static_cast<UnitId>(order.from)) + 1);
      case Verb::empty: return "empty";
      default: return absl::StrFormat("army %d", index_of(order.to) + 1);
    }
  }

  std::string sentence(Order order) const {
    switch (order.verb) {
      case Verb::demolish:
        return absl::StrFormat("%s: demolish %s, on %s", name_and_place(view_, sapper_in(order)),
                               target_of(order).name, place(order.to));
      case Verb::reveal: return "Turn up the blind on " + place(order.to);
      case Verb::happens:
        return event().is_demolition ? "The demolition succeeds" : "It is time for " + event().name;
      case Verb::fails:
        return event().is_demolition ? "The demolition fails, and may be tried again"
                                     : "No sign yet of " + event().name;
      case Verb::finds:
        return "The blind on " + place(order.to) + " hides " +
               view_.field.name(static_cast<UnitId>(order.from));
      case Verb::empty:
        return "The blind on " + place(order.to) + " hides nobody, and is taken off";
      default: return army_with(index_of(order.to));
    }
  }

  Gesture gesture(Order order) const { return {Gesture::Kind::other, V::Grid::square(order.from)}; }

  std::string reason(Order order) const {
    if (order.verb == Verb::reveal) return "brings out whoever is there, to fight at once";
    const ScenarioEvent& target = target_of(order);
    return absl::StrFormat(
        "%s to demolish %s",
        target.on == 1 ? "is sure" : "has a chance of " + percent((7 - target.on) / 6.0),
        target.name);
  }

  /// Requires a roll.
  std::string task() const {
    if (mission::is_in(view_, Interlude::armies)) return "roll for the army of " + army().name;
    if (now_.interruption > Interruption::demolition)
      return "roll for the blind on " + name_of(blind().at);
    if (event().is_demolition) return "roll to demolish " + event().name;
    return event().on > 1 ? "roll for " + event().name : "the ground changes with " + event().name;
  }

  Action throw_for(Dice& dice) const {
    if (now_.interruption > Interruption::demolition) return throw_for_blind(dice);
    if (mission::is_in(view_, Interlude::armies)) {
      return mission::throw_of(view_.field, *mission::side_to_muster(view_),
                               dice.roll(1, kD6, "the army of " + army().name).front() - 1);
    }
    const std::string purpose =
        event().is_demolition
            ? absl::StrFormat("the demolition of %s, which takes %d or more", event().name,
                              event().on)
            : absl::StrFormat("%s, which comes on %d or more", event().name, event().on);
    return Order{passes(dice, event().on, purpose) ? Verb::happens : Verb::fails};
  }

  /// To either order; and to any other whose words end on a blind or on closed ground.
  Fault objection(std::string_view text) const {
    const auto typed = [&](std::string_view pattern) {
      return match_notation(pattern, text, scenario_.tiling());
    };
    const std::optional<Typed> blind = typed("reveal#");
    std::optional<Typed> work = typed("demolish#with#");
    if (!work) work = typed("demolish#");
    if (!blind && !work) return why_not_there(typed("##/^") ? typed("##/^") : typed("##"));
    const Typed& cells = blind ? *blind : *work;
    for (const Square at : {cells.from, cells.to}) {
      if (!scenario_.map.contains(at)) return name_of(at) + " is not on this map";
    }
    if (!view_.is_giving_orders() || awaits_surprise(view_))
      return "that is given only among a side's orders (S26, S29)";
    if (blind)
      return absl::StrFormat("%s has no blind on %s (S29)", name_of(view_.clock().side),
                             name_of(cells.to));
    return why_not_demolish(V::Grid::cell(cells.from),
                            cells.cells > 1 ? V::Grid::cell(cells.to) : kNowhere);
  }

 private:
  static std::string place(Cell cell) { return name_of(V::Grid::square(cell)); }
  const ScenarioEvent& event() const { return scenario_.events[now_.subject]; }
  const mission::Blind& blind() const { return view_.field.blinds[now_.subject]; }
  const Army& army() const { return scenario_.armies[*mission::side_to_muster(view_)]; }
  const ScenarioEvent& target_of(Order order) const {
    return scenario_.events[*mission::demolition_on(view_, order.to)];
  }
  UnitId sapper_in(Order order) const {
    return mission::unit_of(view_, view_.clock().side, order.from);
  }

  /// Where the first stands of those that may demolish that cell.
  Cell first_sapper_for(Cell target) const {
    for (const Action action : open_) {
      const Order order = Order::of(action);
      if (mission::is_common_order(action) && order.verb == Verb::demolish && order.to == target)
        return order.from;
    }
    return kNowhere;
  }

  std::string army_with(int face) const {
    const Side side = *mission::side_to_muster(view_);
    std::vector<std::string> names;
    for (const UnitId id : view_.field.diced[side]) {
      if ((view_.field.piece(id).present_on >> face & 1) != 0)
        names.push_back(view_.field.name(id));
    }
    return absl::StrFormat("A throw of %s for %s brings %s",
                           scores_text(mission::faces_like(view_.field, side, face)), army().name,
                           names.empty() ? "nobody more" : listed(names));
  }

  Action throw_for_blind(Dice& dice) const {
    OutcomeList finds;
    mission::list_finds(view_, finds);
    if (finds.size() == 1) return finds.front().action;
    std::vector<std::string> names;
    for (const Outcome& outcome : finds) {
      const Order find = Order::of(outcome.action);
      if (find.verb == Verb::finds)
        names.push_back(view_.field.name(static_cast<UnitId>(find.from)));
    }
    names.resize(total_weight(finds));
    const std::size_t index = throw_for_one_of(dice, names, "the blind on " + name_of(blind().at));
    return finds[std::min(index, finds.size() - 1)].action;
  }

  Fault why_not_there(const std::optional<Typed>& move) const {
    if (!move || !scenario_.map.contains(move->from) || !scenario_.map.contains(move->to))
      return std::nullopt;
    const Cell to = V::Grid::cell(move->to);
    if (mission::blind_on(view_, to)) return "nobody enters a blind until it is turned up (S28)";
    const absl::StatusOr<UnitId> id = unit_named(view_, move->from);
    const bool is_a_step = steps_between(scenario_.tiling(), move->from, move->to) == 1;
    if (!id.ok() || move->from == move->to ||
        !view_.field.is_closed(*id, is_a_step ? V::Grid::cell(move->from) : to, to))
      return std::nullopt;
    return absl::StrFormat("%s is closed to %s, unless it comes by road (S32)",
                           scenario_.terrain_at(move->to).name,
                           scenario_.types[view_.field.regiment(*id).type].name);
  }

  /// `sapper` may be nowhere, if none was named.
  Fault why_not_demolish(Cell target, Cell sapper) const {
    if (!mission::demolition_on(view_, target))
      return absl::StrFormat("%s has nothing to demolish on %s (S26)", name_of(view_.clock().side),
                             place(target));
    if (!mission::is_empty(view_, target)) return place(target) + " must be empty first (S26)";
    if (on_map(sapper) && sapper == first_sapper_for(target))
      return "the rules allow it, but it is written " + in_quotes("demolish " + place(target));
    return absl::StrFormat("it takes a unit beside %s that can still be given an order (S26)",
                           place(target));
  }

  V view_;
  const Scenario& scenario_;
  Surprises now_;
  std::vector<Action> open_;
};

}  // namespace vedette::kit
