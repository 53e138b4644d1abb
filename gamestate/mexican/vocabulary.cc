#include "gamestate/mexican/vocabulary.h"

#include "gamestate/mexican/survey.h"

namespace vedette::mexican {
namespace {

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

}  // namespace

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

}  // namespace vedette::mexican
