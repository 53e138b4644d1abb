#include "gamestate/featherstone/text/narrator.h"

#include <absl/strings/str_format.h>

#include "gamestate/core/status.h"
#include "gamestate/featherstone/rules/sequence.h"
#include "gamestate/featherstone/text/odds.h"

namespace vedette::featherstone {
namespace {

using absl::StrFormat;

class FeatherstoneNarrator final : public Narrator {
 public:
  FeatherstoneNarrator(const Game& rules, const State& now) : Narrator(rules, now), rules_(rules) {}

  std::string notation(Order order) const override {
    if (order.verb != Verb::follow_up) return Narrator::notation(order);
    return StrFormat("charge %s %s", place(order.unit), place(order.as<UnitId>()));
  }

  std::string instruction(Order order) const override {
    if (order.verb != Verb::follow_up) return Narrator::instruction(order);
    return "advance and attack " + name_and_place(order.as<UnitId>());
  }

  Gesture gesture(Order order) const override {
    if (order.verb != Verb::follow_up) return Narrator::gesture(order);
    return {Gesture::Kind::attack, square(order.unit), square(order.as<UnitId>())};
  }

  UnitId attacker_in(Order order) const override {
    return order.verb == Verb::follow_up ? order.unit : Narrator::attacker_in(order);
  }

  std::string task() const override {
    const auto unit = [&] { return name_and_place(state.clock.unit); };
    switch (state.clock.step) {
      case Step::follow_up: return "choose whether " + unit() + " follows up";
      case Step::recovery: return crew_of(state.clock.unit) + unit() + " throw to recover";
      case Step::face_roll: return unit() + " has changed face, and throws to fire";
      case Step::range_roll: return unit() + " throws for the range at which it fires";
      case Step::charge_roll: return unit() + " charges " + name_and_place(state.clock.target);
      default: return Narrator::task();
    }
  }

  std::string why_out_of_reach(UnitId id, bool charging) const override {
    const View board = view(state);
    if (charging && board.arm(id) == Arm::guns) return "guns and wagons do not attack";
    if (board.arm(id) == Arm::guns && state[id].has(Mark::has_fired))
      return "a gun that has fired never moves again";
    if (charging && state[id].formation == Formation::column) return "a column does not attack";
    return StrFormat(
        "it has %d inches, at %d to a hex, and goes straight ahead; one change of face takes half "
        "of that%s",
        board.troops(id).movement, kInchesAHex,
        charging && board.tangled() ? ". A charge goes twice as far, with no turn" : "");
  }

  std::string_view why_idle() const override { return "its gunners or drivers are away"; }

  std::string crew_of(UnitId id) const {
    return field.type_of(id).branch == Branch::wagons ? "the drivers of " : "the gunners of ";
  }

 private:
  View view(const State& at) const { return rules_.view(at); }

  Wording result(Order roll) const override {
    const auto named = [&](Names names, Names words) {
      return Wording{std::string(names[roll.number]), std::string(words[roll.number])};
    };
    switch (state.clock.step) {
      case Step::recovery: return named({"fail", "pass"}, {"they stay away", "they return"});
      case Step::face_roll: return named({"fail", "pass"}, {"it cannot", "it can"});
      case Step::range_roll: return named({"long", "short"}, {"long range", "short range"});
      case Step::fire_roll:
        return named(kReactionNames, {"it stands", "it is driven back", "it breaks"});
      case Step::charge_roll:
        return named(kChargeResultNames,
                     {"they close", "the target retires at the double", "the target breaks",
                      "they pass through each other", "the target holds steady", "it evades"});
      default:
        return named(kMeleeResultNames,
                     {"the defender breaks", "the defender is driven back", "the attacker breaks",
                      "the attacker is driven back", "both stand"});
    }
  }

  Order throw_for_result(Dice& dice) const override {
    const View board = view(state);
    const UnitId unit = state.clock.unit;
    const UnitId target = state.clock.target;
    const std::string who = name_and_place(unit);
    switch (state.clock.step) {
      case Step::recovery:
        return Order::rolled(throw_even_chance(dice, crew_of(state.clock.unit) + who));
      case Step::face_roll: return Order::rolled(throw_even_chance(dice, who + " to fire"));
      case Step::range_roll:
        return Order::rolled(throw_even_chance(dice, who + " to fire at short range"));
      case Step::fire_roll:
        return Order::rolled(throw_test(dice, board.test_of(target, unit), name_and_place(target)));
      case Step::charge_roll: return Order::rolled(throw_charge(dice, board.charge_of(unit)));
      default: return Order::rolled(throw_melee(dice, board.arm(unit), board.arm(target)));
    }
  }

  Odds odds_of_shot(UnitId firer, UnitId target) const override {
    const View board = view(state);
    return odds_of(Shot{board.arm(firer), board.arm(target), board.range_of(firer, target),
                        state[firer].has(Mark::faced), board.cover_of(target, firer)});
  }

  Odds odds_of_attack(const State& at, UnitId attacker) const override {
    const View board = view(at);
    const Unit& unit = at[attacker];
    if (unit.has(Mark::declared) && !board.engaged().has(unit.foe)) {
      return odds_of(board.charge_of(attacker));
    }
    const Reception reception{unit.has(Mark::charging) && !board.tangled() &&
                                  board.may_fire_on_charge(unit.foe, attacker),
                              !board.is_in_front(attacker, unit.foe), unit.run > 0};
    return odds_of_melee(board.arm(attacker), board.arm(unit.foe), reception);
  }

  absl::Status react(State& /*at*/, UnitId /*defender*/, std::string_view reaction) const override {
    return bad_input("%s", unknown_name("reaction", reaction, {"none"}));
  }

  const Game& rules_;
};

}  // namespace

std::unique_ptr<Narrator> narrator_for(const Game& game, const State& state) {
  return std::make_unique<FeatherstoneNarrator>(game, state);
}

}  // namespace vedette::featherstone
