#include "gamestate/mexican/umpire.h"

#include "gamestate/core/status.h"
#include "gamestate/measured/file.h"
#include "gamestate/measured/generator.h"
#include "gamestate/measured/umpire.h"
#include "gamestate/mexican/odds.h"
#include "gamestate/mexican/sequence.h"

namespace vedette::mexican {
namespace {

using absl::StrFormat;

constexpr std::array<std::string_view, 4> kCarried{"musket", "rifle", "carbine", "none"};

constexpr measured::TroopType troop_type(std::string_view name, Arm arm, Branch branch,
                                         Quality quality = Quality::line) {
  const int weapon = std::array{0, 2, 3}[static_cast<int>(arm)];
  return {name, arm, branch, roster_of(arm), static_cast<int>(quality), weapon};
}

/// In the order of `Type`. Infantry carries muskets, and cavalry carbines.
constexpr std::array kTypes{
    troop_type("infantry", Arm::foot, Branch::foot),
    troop_type("skirmishers", Arm::foot, Branch::light_foot, Quality::light),
    troop_type("heavy-cavalry", Arm::horse, Branch::horse),
    troop_type("light-cavalry", Arm::horse, Branch::horse, Quality::light),
    troop_type("horse-artillery", Arm::guns, Branch::guns),
    troop_type("field-artillery", Arm::guns, Branch::guns),
    troop_type("heavy-artillery", Arm::guns, Branch::guns),
    troop_type("howitzer", Arm::guns, Branch::guns)};

const measured::Vocabulary& vocabulary() {
  static const measured::Vocabulary words{
      .rules = "1846",
      .inches_a_hex = kInchesAHex,
      .terrains = measured::kTerrains,
      .types = kTypes,
      .formations = measured::kFormationNames,
      .quality_key = "quality",
      .qualities = kQualityNames,
      .weapons = kCarried,
      .nations = kNationNames,
      .has_generals = true,
      .options = {{"melee_result", {kReadingNames.begin(), kReadingNames.end()}},
                  {"house_value", {}, 3, 5},
                  {"woods", {"walk", "closed"}}},
      .steps = {Step::orders, Step::victors_option, Step::initiative, Step::choice_of_half,
                Step::interval, Step::fire, Step::fire_roll, Step::melees, Step::countercharge,
                Step::forfeit, Step::attacker_leads, Step::defender_leads, Step::melee_roll,
                Step::loss_roll, Step::over},
      .marks = {Mark::ordered, Mark::moved, Mark::faced, Mark::fired, Mark::has_fired,
                Mark::charging, Mark::fought, Mark::beaten, Mark::unready, Mark::east,
                Mark::galloped, Mark::disordered, Mark::stopped, Mark::hit_in_flank,
                Mark::hit_in_rear, Mark::victor, Mark::pursuing, Mark::standard_lost}};
  return words;
}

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

toml_text::Parts recruit(Random& random) {
  using enum Type;
  constexpr std::array kMix{infantry,        infantry,        infantry,        infantry,
                            infantry,        infantry,        infantry,        infantry,
                            skirmishers,     heavy_cavalry,   light_cavalry,   light_cavalry,
                            horse_artillery, field_artillery, heavy_artillery, field_artillery};
  const Type type = random.chance(0.02) ? howitzer : random.pick(kMix);
  const measured::TroopType& usual = kTypes[static_cast<int>(type)];
  toml_text::Parts keys{toml_text::text_key("type", usual.name)};
  if (random.chance(0.4))
    keys.push_back(toml_text::text_key("quality", random.pick(kQualityNames)));
  if (usual.arm == Arm::foot && random.chance(0.1)) {
    keys.push_back(toml_text::text_key("weapon", "rifle"));
  }
  return keys;
}

}  // namespace

std::unique_ptr<Battle> read_battle(const Entry& file) {
  return std::make_unique<Umpire>(
      std::make_shared<const Game>(measured::read_scenario(file, vocabulary())), file,
      std::vector<std::string>());
}

/// The Americans' dice are so much the better that the Mexicans get more units.
std::string generate_battle(std::uint64_t seed) {
  Random random(seed);
  measured::Recipe recipe{
      .rules = "1846", .scenery = "WWWMMTHL#", .gap = {4, 7}, .generals = true, .recruit = recruit};
  const std::array nations{random.below(2), random.below(2)};
  for (const int side : {0, 1}) {
    recipe.armies[side] = {toml_text::text_key("nation", kNationNames[nations[side]])};
    recipe.extra_tenths[side] = nations[side] > nations[1 - side] ? 4 : 0;
  }
  return measured::generate_battle(recipe, random);
}

}  // namespace vedette::mexican
