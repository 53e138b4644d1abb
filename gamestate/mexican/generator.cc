// Made-up battles for the 1846 rules.
#include "gamestate/measured/generator.h"

#include "gamestate/mexican/tables.h"
#include "gamestate/mexican/umpire.h"
#include "gamestate/mexican/vocabulary.h"

namespace vedette::mexican {
namespace {

toml_text::Parts recruit(Random& random) {
  using enum Type;
  constexpr std::array kMix{infantry,        infantry,        infantry,        infantry,
                            infantry,        infantry,        infantry,        infantry,
                            skirmishers,     heavy_cavalry,   light_cavalry,   light_cavalry,
                            horse_artillery, field_artillery, heavy_artillery, field_artillery};
  const Type type = random.chance(0.02) ? howitzer : random.pick(kMix);
  const measured::TroopType& usual = vocabulary().types[static_cast<int>(type)];
  toml_text::Parts keys{toml_text::text_key("type", usual.name)};
  if (random.chance(0.4))
    keys.push_back(toml_text::text_key("quality", random.pick(kQualityNames)));
  if (usual.arm == Arm::foot && random.chance(0.1)) {
    keys.push_back(toml_text::text_key("weapon", "rifle"));
  }
  return keys;
}

}  // namespace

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
