#include "gamestate/mexican/umpire.h"

#include "gamestate/core/status.h"
#include "gamestate/measured/file.h"
#include "gamestate/measured/umpire.h"
#include "gamestate/mexican/odds.h"
#include "gamestate/mexican/sequence.h"
#include "gamestate/mexican/vocabulary.h"

namespace vedette::mexican {
namespace {

using absl::StrFormat;

class Umpire final : public measured::Umpire {
 public:
  using measured::Umpire::Umpire;

  std::unique_ptr<Battle> clone() const override { return std::make_unique<Umpire>(*this); }

  std::string headline() const override {
    const measured::Clock& clock = state().clock;
    const char* half = east_is_moving(clock) ? " in the eastern half" : " in the western half";
    return narrator().headline() + (clock.step == Step::orders ? half : "");
  }

 private:
  Survey survey(const State& at) const { return static_cast<const Game&>(game()).survey(at); }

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
    switch (state().clock.step) {
      case Step::initiative:
        return {StrFormat("%s chooses", name_of(roll.as<Side>())),
                briefing().armies[roll.as<Side>()] + " wins it"};
      case Step::fire_roll: return wording_of(effect_of(roll));
      case Step::melee_roll: return wording_of(Decision::of(roll.number));
      default:
        return {StrFormat("difference %d", roll.number),
                StrFormat("a difference of %d", roll.number)};
    }
  }

  Side throw_for_choice(measured::Dice& dice) const {
    while (true) {
      BySide<int> scores;
      for (const Side side : kSides) {
        scores[side] =
            reading_of(dice.roll_one(die_sides(survey(state()).muster.nations[side]),
                                     briefing().armies[side] + " (thrown again on a tie)"));
      }
      if (scores[Side::blue] == scores[Side::red]) continue;
      return scores[Side::blue] > scores[Side::red] ? Side::blue : Side::red;
    }
  }

  Order throw_for_result(measured::Dice& dice) const override {
    const measured::Clock& clock = state().clock;
    switch (clock.step) {
      case Step::initiative: return Order::rolled(throw_for_choice(dice));
      case Step::fire_roll:
        return roll_of(throw_volley(dice, survey(state()).volley(clock.unit, clock.target)));
      case Step::melee_roll:
        return Order::rolled(throw_melee(dice, survey(state()).melee_at(clock.target)).code());
      default: return Order::rolled(throw_difference(dice));
    }
  }

  Odds odds_of_shot(UnitId firer, UnitId target) const override {
    return odds_of(survey(state()).volley(firer, target));
  }

  Odds odds_of_attack(const State& at, UnitId attacker) const override {
    const UnitId defender = at[attacker].foe;
    const Step step = at.clock.step;
    const bool answered = at.clock.target == defender &&
                          (step == Step::attacker_leads || step == Step::defender_leads ||
                           step == Step::melee_roll || step == Step::loss_roll);
    // A melee that is yet to come is thrown for only if the forfeit is refused.
    const bool refused = !answered || at.clock.facts.has(Fact::forfeit_refused);
    return odds_of(survey(at).melee_at(defender),
                   {survey(at).muster.reading, refused ? Forfeit::refused : Forfeit::not_offered});
  }

  absl::Status react(State& at, UnitId defender, std::string_view reaction) const override {
    const std::string name = canonical(reaction);
    if (name == "square") {
      if (survey(at).troops(defender).arm != Arm::foot)
        return bad_input("only infantry forms square");
      at[defender].formation = Formation::square;
    } else if (name == "countercharge") {
      if (!survey(at).may_countercharge(defender)) return bad_input("it cannot countercharge");
      at.clock.target = defender;
      at.clock.facts.add(Fact::countercharged);
    } else {
      return bad_input("%s",
                       unknown_name("reaction", reaction, {"none", "square", "countercharge"}));
    }
    return absl::OkStatus();
  }
};

}  // namespace

std::unique_ptr<Battle> read_battle(const Entry& file) {
  return std::make_unique<Umpire>(
      std::make_shared<const Game>(measured::read_scenario(file, vocabulary())), file,
      std::vector<std::string>());
}

}  // namespace vedette::mexican
