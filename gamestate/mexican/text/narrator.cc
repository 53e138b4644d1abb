#include "gamestate/mexican/text/narrator.h"

#include <absl/strings/str_format.h>

#include "gamestate/battle/wording.h"
#include "gamestate/core/status.h"
#include "gamestate/mexican/rules/sequence.h"
#include "gamestate/mexican/text/odds.h"

namespace vedette::mexican {
namespace {

using absl::StrFormat;

class MexicanNarrator final : public Narrator {
 public:
  MexicanNarrator(const Game& rules, const State& now) : Narrator(rules, now), rules_(rules) {}

  std::string notation(Order order) const override {
    switch (order.verb) {
      case Verb::choose_half: return order.as<bool>() ? "east" : "west";
      case Verb::ride:
        return state[order.unit].on_field()
                   ? StrFormat("G%s-%s", place(host_of(order)), place(order.unit))
                   : "";
      case Verb::retire: return "retire " + place(order.unit);
      case Verb::creep: return "creep " + place(order.unit);
      case Verb::occupy: return "occupy " + place(order.unit);
      case Verb::pursue: return "pursue " + place(order.unit);
      case Verb::countercharge: return "countercharge " + place(order.unit);
      case Verb::forfeit: return "forfeit";
      case Verb::lead: return "lead";
      default: return state.clock.step == Step::forfeit ? "fight" : Narrator::notation(order);
    }
  }

  std::string sentence(Order order) const override {
    if (order.verb == Verb::choose_half)
      return StrFormat("The %sern half moves first", notation(order));
    if (order.verb != Verb::ride) return Narrator::sentence(order);
    return StrFormat(
        "%s on %s: ride to %s",
        name_or(field.piece(general_id(field.owner(order.unit), order.number)), "General"),
        place(host_of(order)), name_and_place(order.unit));
  }

  std::string instruction(Order order) const override {
    switch (order.verb) {
      case Verb::retire: return "retire one hex, keeping its front";
      case Verb::creep: return "edge forward, to enter the next hex later";
      case Verb::occupy: return "occupy the ground that it has won";
      case Verb::pursue: return "pursue";
      case Verb::countercharge: return "countercharge";
      case Verb::forfeit: return "take the forfeit, and lose by a difference of 1";
      case Verb::lead: return general_with(order.unit) + " leads in person";
      default: break;
    }
    switch (state.clock.step) {
      case Step::victors_option: return "rally where it is";
      case Step::countercharge: return "receive the charge at the halt";
      case Step::forfeit: return "refuse the forfeit and fight, at the risk of double losses";
      case Step::attacker_leads:
      case Step::defender_leads: return general_with(order.unit) + " stays out of the melee";
      default: return Narrator::instruction(order);
    }
  }

  Gesture gesture(Order order) const override {
    const auto step = [&](Hexside way, Hexside facing) -> Gesture {
      return {Gesture::Kind::move, square(order.unit),
              hex::square(hex::next(state[order.unit].at, way)), index_of(facing)};
    };
    switch (order.verb) {
      case Verb::choose_half: return {Gesture::Kind::other};
      case Verb::retire: return step(opposite(state[order.unit].facing), state[order.unit].facing);
      case Verb::occupy: return step(state[order.unit].way, state[order.unit].way);
      case Verb::ride: return {Gesture::Kind::ride, square(host_of(order)), square(order.unit)};
      default: return Narrator::gesture(order);
    }
  }

  std::string reason(Order order) const override {
    switch (order.verb) {
      case Verb::choose_half: return "the enemy must move there first";
      case Verb::ride: return "he can add a die to its melees";
      case Verb::forfeit: return "avoids the risk of double losses";
      default: return Narrator::reason(order);
    }
  }

  UnitId attacker_in(Order order) const override {
    const Clock& clock = state.clock;
    if (clock.step >= Step::countercharge && clock.step <= Step::defender_leads) {
      return order.verb == Verb::forfeit ? UnitId::none
                                         : view(state).attackers_of(clock.target).first();
    }
    return order.verb == Verb::pursue ? order.unit : Narrator::attacker_in(order);
  }

  std::string task() const override {
    const Clock& clock = state.clock;
    switch (clock.step) {
      case Step::orders:
        return east_is_moving(clock) ? "give orders in the eastern half"
                                     : "give orders in the western half";
      case Step::choice_of_half: return "choose which half of the table moves first";
      case Step::victors_option:
        return "choose what the victorious " + name_and_place(clock.unit) + " does";
      case Step::countercharge:
        return "choose whether " + name_and_place(clock.unit) + " countercharges";
      case Step::forfeit:
        return "take or refuse the forfeit in the attack on " + name_and_place(clock.target);
      case Step::attacker_leads:
      case Step::defender_leads:
        return "choose whether " + general_with(clock.unit) + " leads " +
               name_and_place(clock.unit);
      case Step::initiative: return "the roll for the choice of half";
      case Step::loss_roll:
        return "the loser's dice in the attack on " + name_and_place(clock.target);
      default: return Narrator::task();
    }
  }

  std::string why_out_of_reach(UnitId id, bool charging) const override {
    const Troops& troops = view(state).troops(id);
    if (!charging) {
      return "no move of its own ends there with that facing. It goes straight ahead at its pace "
             "and turns at most one hexside on the way, or none at a gallop; to face about takes "
             "its move";
    }
    if (troops.arm == Arm::guns || state[id].formation == Formation::square)
      return "guns and squares do not charge";
    return StrFormat("a charge goes straight ahead, and its own is %d inches, at %d to a hex",
                     troops.paces.charge, kInchesAHex);
  }

  std::string_view why_idle() const override { return "it moves with the other half of the table"; }

 private:
  View view(const State& at) const { return rules_.view(at); }

  std::string general_with(UnitId unit) const {
    for (const PieceId id : field.generals(field.owner(unit))) {
      if (general_in(state, id).with == unit) return name_or(field.piece(id), "the general");
    }
    return "the general";
  }

  /// The unit that a general who is to ride is with.
  UnitId host_of(Order ride) const {
    return state.generals[field.owner(ride.unit)][ride.number].with;
  }

  static Wording wording_of(Effect effect) {
    return {StrFormat("hits %d%s%s", effect.casualties,
                      effect.guns > 0 ? StrFormat(" guns %d", effect.guns) : "",
                      effect.six ? " six" : ""),
            words_for(effect)};
  }

  static Wording wording_of(Decision decision) {
    const char* winner = decision.attackers_win ? "attacker" : "defender";
    return {StrFormat("%s-wins%s%s", winner,
                      decision.attacking_general_falls ? " attacking-general-falls" : "",
                      decision.defending_general_falls ? " defending-general-falls" : ""),
            StrFormat("the %s wins", winner)};
  }

  Wording result(Order roll) const override {
    switch (state.clock.step) {
      case Step::initiative:
        return {StrFormat("%s chooses", name_of(roll.as<Side>())),
                "it goes to " + army(roll.as<Side>())};
      case Step::fire_roll: return wording_of(effect_of(roll));
      case Step::melee_roll: return wording_of(Decision::of(roll.number));
      default:
        return {StrFormat("difference %d", roll.number),
                StrFormat("a difference of %d", roll.number)};
    }
  }

  Side throw_for_choice(Dice& dice) const {
    for (const char* again = "";; again = ", again after a tie") {
      BySide<int> scores;
      for (const Side side : kSides) {
        const std::string purpose = army(side) + again + ": the higher side chooses the half";
        scores[side] = reading_of(throw_dice(dice, view(state).setup.nations[side], 1, purpose)[0]);
      }
      if (scores[Side::blue] == scores[Side::red]) continue;
      return scores[Side::blue] > scores[Side::red] ? Side::blue : Side::red;
    }
  }

  Order throw_for_result(Dice& dice) const override {
    const Clock& clock = state.clock;
    switch (clock.step) {
      case Step::initiative: return Order::rolled(throw_for_choice(dice));
      case Step::fire_roll:
        return roll_of(throw_volley(dice, view(state).volley(clock.unit, clock.target)));
      case Step::melee_roll:
        return Order::rolled(throw_melee(dice, view(state).melee_at(clock.target)).code());
      default: return Order::rolled(throw_difference(dice));
    }
  }

  Odds odds_of_shot(UnitId firer, UnitId target) const override {
    return odds_of(view(state).volley(firer, target));
  }

  Odds odds_of_attack(const State& at, UnitId attacker) const override {
    const UnitId defender = at[attacker].foe;
    const StepId step = at.clock.step;
    const bool answered = at.clock.target == defender &&
                          (step == Step::attacker_leads || step == Step::defender_leads ||
                           step == Step::melee_roll || step == Step::loss_roll);
    // A melee that is yet to come is thrown for only if the forfeit is refused.
    const bool refused = !answered || at.clock.facts.has(Fact::forfeit_refused);
    return odds_of(
        view(at).melee_at(defender),
        {view(at).setup.house_rules.reading, refused ? Forfeit::refused : Forfeit::not_offered});
  }

  /// The attacker is supposed to hold its fire, and so to keep its impetus.
  Odds odds_against_best(const State& at, UnitId attacker) const override {
    const UnitId defender = at[attacker].foe;
    Odds best = odds_of_attack(at, attacker);
    if (!at[attacker].has(Mark::charging) || !is_before_fire(at.clock.step)) return best;
    const auto consider = [&](Odds odds, const char* reaction) {
      odds.reaction = reaction;
      if (odds.suits_defender_more_than(best)) best = std::move(odds);
    };
    if (can_fire_on(at, attacker)) consider(odds_under_fire(at, attacker), "fire at the charge");
    if (State met = at; react(met, defender, "countercharge").ok())
      consider(odds_of_attack(met, attacker), "countercharge");
    if (State met = at; has_time_for_square(at, attacker) && react(met, defender, "square").ok()) {
      can_fire_on(met, attacker) ? consider(odds_under_fire(met, attacker), "form square and fire")
                                 : consider(odds_of_attack(met, attacker), "form square");
    }
    return best;
  }

  std::optional<Odds> odds_of_declining(Order order) const override {
    const View board = view(state);
    if (order.verb == Verb::forfeit)
      return odds_of(board.melee_at(state.clock.target),
                     {board.setup.house_rules.reading, Forfeit::taken});
    if (state.clock.step != Step::fire) return std::nullopt;
    if (state[order.unit].in_contact()) return odds_of_attack(state, order.unit);
    const UnitSet attackers = board.attackers_of(order.unit);
    return attackers.any() ? std::optional(odds_of_attack(state, attackers.first())) : std::nullopt;
  }

  static bool is_before_fire(StepId step) {
    return step <= Step::victors_option || step == Step::interval || step == Step::initiative;
  }

  bool can_fire_on(const State& at, UnitId charger) const {
    const UnitId defender = at[charger].foe;
    return view(at).may_fire(defender) && view(at).objection_to_shot(defender, charger).empty();
  }

  /// Whether the charger is cavalry, and its target has a move still to come.
  bool has_time_for_square(const State& at, UnitId charger) const {
    const Unit& target = at[at[charger].foe];
    if (field.arm_of(charger) != Arm::horse || target.has(Mark::ordered) ||
        target.formation == Formation::square || view(at).in_house(at[charger].foe))
      return false;
    const bool in_second_half = target.has(Mark::east) != at.clock.facts.has(Fact::east_first);
    return at.clock.move == 0 || (at.clock.move < kMovesATurn - 1 && in_second_half);
  }

  Odds odds_under_fire(const State& at, UnitId charger) const {
    const UnitId defender = at[charger].foe;
    const Volley volley = view(at).volley(defender, charger);
    Odds odds{.notes = odds_of_attack(at, charger).notes};
    odds.notes.insert(odds.notes.begin(), "The defender fires first, and a six stops the charge: " +
                                              odds_of(volley).notes.front());
    const auto effects = effects_of(volley);
    double total = 0;
    for (const WeightedEffect& each : effects) total += each.ways;
    for (const auto& [effect, ways] : effects) {
      State hurt = at;
      hurt[charger].hits += effect.casualties;
      hurt[defender].marks.add(Mark::fired);
      const std::vector<Odds::Line> stopped{{"charge-stopped", 1}};
      Odds rest{.summary = stopped, .outcomes = stopped};
      const bool spent = is_at_half_strength(field.arm_of(charger), hurt[charger].hits);
      if (!effect.six && !spent) rest = odds_of_attack(hurt, charger);
      rest.on_attacker.hits += effect.casualties;
      rest.on_attacker.units_lost += spent ? 1 : 0;
      odds.mix_in(rest, ways / total);
    }
    return odds;
  }

  absl::Status react(State& at, UnitId defender, std::string_view reaction) const override {
    const std::string name = canonical(reaction);
    if (name == "square") {
      if (view(at).troops(defender).arm != Arm::foot)
        return bad_input("only infantry forms square");
      at[defender].formation = Formation::square;
    } else if (name == "countercharge") {
      if (!view(at).may_countercharge(defender)) return bad_input("it cannot countercharge");
      at.clock.target = defender;
      at.clock.facts.add(Fact::countercharged);
    } else {
      return bad_input("%s",
                       unknown_name("reaction", reaction, {"none", "square", "countercharge"}));
    }
    return absl::OkStatus();
  }

  const Game& rules_;
};

}  // namespace

std::unique_ptr<Narrator> narrator_for(const Game& game, const State& state) {
  return std::make_unique<MexicanNarrator>(game, state);
}

}  // namespace vedette::mexican
