#include "gamestate/book/text/objections.h"

#include "gamestate/battle/notation.h"
#include "gamestate/book/rules/fighting.h"
#include "gamestate/book/rules/movement.h"
#include "gamestate/kit/text/words.h"

namespace vedette::book {
namespace {

Fault fault_of(Objection cause) { return cause.empty() ? Fault() : std::string(cause); }

class Objector {
 public:
  Objector(View view, Verb verb, const Typed& typed, bool has_facing)
      : view_(view),
        state_(view.state),
        verb_(verb),
        typed_(typed),
        has_facing_(has_facing),
        from_(Grid::cell(typed.from)),
        to_(Grid::cell(typed.to)) {}

  Fault objection(const std::string& headline) const {
    const bool is_order = verb_ <= Verb::ride;
    const Step step = is_order ? Step::orders
                               : (verb_ == Verb::retreat
                                      ? Step::retreat
                                      : (verb_ == Verb::advance ? Step::advance : Step::attacks));
    const bool is_early = is_attack(verb_) && state_.step == Step::orders;
    if (state_.step != step && !is_early) return "it is not the time for that (" + headline + ")";
    if (verb_ == Verb::retreat)
      return "a step back is into an empty cell, further from the enemy (B13)";
    if (verb_ == Verb::advance)
      return "the attacker advances only into the cell that the defender has left (B14)";
    if (verb_ == Verb::ride) return to_riding();
    const std::optional<UnitId> id = view_.unit_on(from_, state_.side);
    if (!id)
      return absl::StrFormat("%s has no unit on %s", name_of(state_.side), name_of(typed_.from));
    if (is_order) return to_order(*id);
    const Fault cause =
        to_attack(*id, verb_ == Verb::shoot ? Manner::shooting : Manner::close_combat);
    if (verb_ == Verb::shoot && cause && !to_attack(*id, Manner::close_combat))
      return absl::StrFormat(R"(%s; to fight it, write "charge %s %s")", *cause,
                             name_of(typed_.from), name_of(typed_.to));
    return cause || !is_early ? cause : "targets are chosen after all the moves (B3)";
  }

 private:
  Fault to_riding() const {
    const auto& generals = state_.generals[state_.side];
    if (!view_.has_general(from_, state_.side))
      return absl::StrFormat("%s has no general on %s", name_of(state_.side), name_of(typed_.from));
    if (std::ranges::none_of(generals, [&](General it) { return it.at == from_ && !it.ordered; }))
      return "he has had his move (B15)";
    return absl::StrFormat("a general rides up to %s, by a way that is free of the enemy (B15)",
                           counted(view_.book().generals.move, "step"));
  }

  Fault to_attack(UnitId id, Manner manner) const {
    const Fighting fighting(view_);
    const std::optional<UnitId> target = view_.unit_on(to_, enemy_of(state_.side));
    if (!target) return "there is no enemy unit on " + name_of(typed_.to);
    if (Fault cause = fault_of(fighting.objection_to_manner(id, manner))) return cause;
    if (Fault cause = fault_of(
            fighting.objection_to_target(id, view_.fighter(id), manner, view_.fighter(*target))))
      return cause;
    if (state_.step == Step::orders || fighting.has_its_attack(id)) return std::nullopt;
    if (mission::has_flag(view_, id, kWaiting))
      return fault_of(mission::objection_to_ordering(view_, id));
    if (state_[id].duty != Duty::idle) return "it has done all that it may in this turn";
    return state_.bombarding ? "it is not one of those that fire first (B4)"
                             : "it was given no order (B3)";
  }

  Fault to_order(UnitId id) const {
    if (state_[id].duty != Duty::idle)
      return "it has had its order, or has fired, in this turn (B3)";
    if (!view_.has_orders()) return "the side has no order left (B3)";
    if (Fault cause = fault_of(mission::objection_to_order(view_, id, to_))) return cause;
    const Movement movement(view_, state_.side);
    if (verb_ == Verb::rally) return fault_of(movement.objection_to_rallying(id));
    if (verb_ == Verb::hold) {
      return view_.field.needs_orders[state_.side]
                 ? "it has no enemy in its front and in reach"
                 : "it needs no order to attack where it stands (B3)";
    }
    if (movement.is_pinned(id) && (verb_ == Verb::leave || to_ != from_))
      return "it is pinned by the enemy in contact (B5)";
    return verb_ == Verb::leave ? fault_of(mission::objection_to_leaving(view_, id))
                                : to_moving(id, movement);
  }

  Fault to_moving(UnitId id, const Movement& movement) const {
    const Book& book = view_.book();
    if (to_ != from_ && std::ranges::count(movement.destinations(id), to_) == 0)
      return to_going(id);
    if (!book.has_facing) return has_facing_ ? "units have no facing under these rules" : Fault();
    if (!has_facing_) return std::nullopt;
    if (to_ == from_)
      return typed_.facing == state_[id].facing ? "it faces that way already" : Fault();
    return book.turning == Turning::freely ? Fault()
                                           : "a unit ends a move facing the way that it went (B5)";
  }

  Fault to_going(UnitId id) const {
    const int move = view_.field.troops(id).move;
    if (move == 0) return "its type does not move";
    if (!view_.field.passable.has(to_)) return name_of(typed_.to) + " is impassable";
    if (view_.unit_on(to_)) return "there is a unit on " + name_of(typed_.to);
    if (view_.field.bearing(from_, to_).range > move)
      return "it moves " + counted(move, "step") + " (B5)";
    return "every way there is blocked, or is cut short by the ground or the enemy (B5)";
  }

  View view_;
  const State& state_;
  Verb verb_;
  Typed typed_;
  bool has_facing_;
  Cell from_;
  Cell to_;
};

}  // namespace

Fault objection_to(View view, std::string_view text, const std::string& headline) {
  using enum Verb;
  constexpr std::array<std::pair<std::string_view, Verb>, 11> kForms{{{"##/^", move},
                                                                      {"#/^", move},
                                                                      {"##", move},
                                                                      {"g##", ride},
                                                                      {"#x#", shoot},
                                                                      {"charge##", charge},
                                                                      {"hold#", hold},
                                                                      {"rally#", rally},
                                                                      {"exit#", leave},
                                                                      {"retreat##", retreat},
                                                                      {"advance##", advance}}};
  const Scenario& scenario = view.field.scenario;
  for (const auto& [pattern, verb] : kForms) {
    const std::optional<Typed> typed = match_notation(pattern, text, scenario.tiling());
    if (!typed) continue;
    for (const Square at : {typed->from, typed->to}) {
      if (!scenario.map.contains(at)) return name_of(at) + " is not on this map";
    }
    return Objector(view, verb, *typed, pattern.ends_with('^')).objection(headline);
  }
  return std::nullopt;
}

}  // namespace vedette::book
