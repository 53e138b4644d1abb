#include "gamestate/featherstone/umpire.h"

#include "gamestate/core/status.h"
#include "gamestate/featherstone/game.h"
#include "gamestate/featherstone/resolver.h"
#include "gamestate/measured/file.h"
#include "gamestate/measured/generator.h"
#include "gamestate/measured/umpire.h"

namespace vedette::featherstone {
namespace {

constexpr int kUsualClass = static_cast<int>(Class::c);
constexpr std::array<measured::TroopType, 4> kTypes{
    {{kTypeNames[0], Arm::foot, Branch::foot, 1, kUsualClass},
     {kTypeNames[1], Arm::horse, Branch::horse, 1, kUsualClass},
     {kTypeNames[2], Arm::guns, Branch::guns, 1, kUsualClass},
     {kTypeNames[3], Arm::foot, Branch::light_foot, 1, kUsualClass}}};

const measured::Vocabulary& vocabulary() {
  static const measured::Vocabulary words{
      .rules = "featherstone",
      .inches_a_hex = kInchesAHex,
      .terrains = {measured::kTerrains.data(), static_cast<int>(measured::Terrain::impassable) + 1},
      .types = kTypes,
      .formations = {measured::kFormationNames.data(), 2},
      .quality_key = "class",
      .qualities = kClassNames,
      .options = {{"charges", {"featherstone", "tangled-mass"}}, {"first", {"blue", "red"}}},
      .steps = {Step::orders, Step::interval, Step::recovery, Step::fire, Step::face_roll,
                Step::range_roll, Step::fire_roll, Step::follow_up, Step::charge_roll,
                Step::melee_roll, Step::melees, Step::over},
      .marks = {Mark::ordered, Mark::moved, Mark::faced, Mark::fired, Mark::has_fired,
                Mark::charging, Mark::fought, Mark::beaten, Mark::unready, Mark::abandoned,
                Mark::fled, Mark::must_deploy, Mark::compelled, Mark::reforming, Mark::declared}};
  return words;
}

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

toml_text::Parts recruit(Random& random) {
  constexpr std::array kMix{Type::infantry,  Type::infantry,       Type::infantry, Type::infantry,
                            Type::infantry,  Type::light_infantry, Type::cavalry,  Type::cavalry,
                            Type::artillery, Type::artillery};
  const Type type = random.pick(kMix);
  toml_text::Parts keys{toml_text::text_key("type", kTypeNames[static_cast<int>(type)])};
  if (random.chance(0.4)) keys.push_back(toml_text::text_key("class", random.pick(kClassNames)));
  if (type != Type::artillery && random.chance(0.1)) {
    keys.push_back(toml_text::text_key("formation", "column"));
  }
  return keys;
}

}  // namespace

std::unique_ptr<Battle> read_battle(const Entry& file) {
  auto game = std::make_shared<const Game>(measured::read_scenario(file, vocabulary()));
  std::vector<std::string> warnings = check_units(file, is_tangled(game->field().scenario));
  return std::make_unique<Umpire>(std::move(game), file, std::move(warnings));
}

std::string generate_battle(std::uint64_t seed) {
  Random random(seed);
  measured::Recipe recipe{
      .rules = "featherstone", .scenery = "WWWT#", .gap = {5, 8}, .recruit = recruit};
  for (const Palette::Key& option : vocabulary().options) {
    recipe.options.push_back(toml_text::text_key(option.name, random.pick(option.words)));
  }
  return measured::generate_battle(recipe, random);
}

}  // namespace vedette::featherstone
