#include "gamestate/featherstone/umpire.h"

#include "gamestate/core/status.h"
#include "gamestate/featherstone/game.h"
#include "gamestate/featherstone/odds.h"
#include "gamestate/featherstone/vocabulary.h"
#include "gamestate/measured/file.h"
#include "gamestate/measured/umpire.h"

namespace vedette::featherstone {
namespace {

class Umpire final : public measured::Umpire {
 public:
  using measured::Umpire::Umpire;

  std::unique_ptr<Battle> clone() const override { return std::make_unique<Umpire>(*this); }

 private:
  Survey survey(const State& at) const { return {game().view(at)}; }

  Wording result(Order roll) const override {
    const auto named = [&](Names names, Names words) {
      return Wording{std::string(names[roll.number]), std::string(words[roll.number])};
    };
    switch (state().clock.step) {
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

  Order throw_for_result(measured::Dice& dice) const override {
    const Survey board = survey(state());
    const UnitId unit = state().clock.unit;
    const UnitId target = state().clock.target;
    const std::string who = narrator().name_and_place(unit);
    switch (state().clock.step) {
      case Step::recovery: return Order::rolled(throw_even_chance(dice, "the gunners of " + who));
      case Step::face_roll: return Order::rolled(throw_even_chance(dice, who + " to fire"));
      case Step::range_roll:
        return Order::rolled(throw_even_chance(dice, who + " to fire at short range"));
      case Step::fire_roll:
        return Order::rolled(
            throw_test(dice, board.test_of(target, unit), narrator().name_and_place(target)));
      case Step::charge_roll: return Order::rolled(throw_charge(dice, board.charge_of(unit)));
      default: return Order::rolled(throw_melee(dice, board.arm(unit), board.arm(target)));
    }
  }

  Odds odds_of_shot(UnitId firer, UnitId target) const override {
    const Survey board = survey(state());
    return odds_of(Shot{board.arm(firer), board.arm(target), board.range_of(firer, target),
                        state()[firer].has(Mark::faced)});
  }

  Odds odds_of_attack(const State& at, UnitId attacker) const override {
    const Survey board = survey(at);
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
};

/// Refuses what these rules have no meaning for, and warns of what the options leave idle.
std::vector<std::string> check_units(const Entry& file, bool tangled) {
  std::vector<std::string> warnings;
  for (const Side side : kSides) {
    for (const Entry& unit : file.at(name_of(side)).list("units")) {
      const auto type = unit.choice("type", kTypeNames, Type::infantry);
      const auto formation = unit.choice("formation", vocabulary().formations, Formation::line);
      if (type == Type::artillery && formation != Formation::line) {
        unit.at("formation").fail("guns have no formation");
      }
      if (!tangled && (type == Type::light_infantry || unit.find("class"))) {
        warnings.push_back(
            unit.located("light infantry and classes matter only with charges = \"tangled-mass\""));
      }
    }
  }
  return warnings;
}

}  // namespace

std::unique_ptr<Battle> read_battle(const Entry& file) {
  auto game = std::make_shared<const Game>(measured::read_scenario(file, vocabulary()));
  std::vector<std::string> warnings = check_units(file, is_tangled(game->field().scenario));
  return std::make_unique<Umpire>(std::move(game), file, std::move(warnings));
}

}  // namespace vedette::featherstone
