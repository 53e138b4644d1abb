#include "libai/battles/battle_order.h"
#include "libai/battles/generator.h"
#include "libai/battles/landscape.h"
#include "libai/battles/recruiting.h"

namespace vedette {
namespace {

Scenario any_pitched_battle(const Recipe& recipe, Random& random) {
  Scenario scenario(*recipe.vocabulary);
  const Theatre theatre(scenario, random);
  scenario.name = "A made-up pitched battle";
  vary_house_rules(scenario, random);
  landscape(scenario, random);
  if (random.chance(0.4)) thin_out_the_ground(scenario, random);
  const auto [near, far] = any_lines(theatre, random);
  for (int left = random.between(-1, 3); left > 0; --left) {
    const int across = random.between(1, theatre.width - 2);
    add_landmark(scenario, theatre.at(across, random.between(near + 1, far - 1)), random);
  }
  std::vector<int> types = any_army(recipe, scenario, random.between(5, theatre.width + 1), random);
  form_line(scenario, theatre, theatre.attacker, types, near, random);
  if (random.chance(0.6))
    types = any_army(recipe, scenario, std::ssize(types) + random.between(-1, 1), random);
  form_line(scenario, theatre, theatre.defender, types, far, random);
  scenario.turns = turns_to_close(recipe, far - near, random);
  if (recipe.vary_own_keys != nullptr) recipe.vary_own_keys(scenario, random);
  return scenario;
}

}  // namespace

Scenario generate_pitched_battle(const Recipe& recipe, std::uint64_t seed) {
  Random random(seed);
  return any_pitched_battle(recipe.for_seed(seed), random);
}

}  // namespace vedette
