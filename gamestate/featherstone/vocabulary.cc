#include "gamestate/featherstone/vocabulary.h"

#include "gamestate/featherstone/survey.h"

namespace vedette::featherstone {
namespace {

constexpr int kUsualClass = static_cast<int>(Class::c);
constexpr std::array<measured::TroopType, 4> kTypes{
    {{kTypeNames[0], Arm::foot, Branch::foot, 1, kUsualClass},
     {kTypeNames[1], Arm::horse, Branch::horse, 1, kUsualClass},
     {kTypeNames[2], Arm::guns, Branch::guns, 1, kUsualClass},
     {kTypeNames[3], Arm::foot, Branch::light_foot, 1, kUsualClass}}};

}  // namespace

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

}  // namespace vedette::featherstone
