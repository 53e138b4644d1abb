#include "libai/battles/battle_order.h"

#include "libai/battles/landscape.h"
#include "libai/battles/recruiting.h"

namespace vedette {

std::pair<int, int> any_lines(const Theatre& theatre, Random& random) {
  const int gap = random.between(std::min(4, theatre.depth - 3), std::min(10, theatre.depth - 3));
  const int near = (theatre.depth - 1 - gap) / 2;
  return {near, near + gap};
}

int turns_to_close(const Recipe& recipe, int gap, Random& random) {
  return recipe.turns_to_fight + static_cast<int>(recipe.turns_a_cell * gap / 2) +
         random.between(0, recipe.turns_to_fight);
}

std::vector<int> any_army(const Recipe& recipe, const Scenario& scenario, int units,
                          Random& random) {
  const auto branch_of = [&](int type) { return scenario.types[type].branch; };
  std::vector<int> types(std::min(units, scenario.vocabulary->most_units));
  for (auto type = types.begin(); type != types.end(); ++type) {
    do {
      *type = random.pick(recipe.type_mix);
    } while (branch_of(*type) == Branch::wagons);
    const auto like = std::find_if(types.begin(), type,
                                   [&](int other) { return branch_of(other) == branch_of(*type); });
    if (random.chance(0.6)) *type = *like;
  }
  std::ranges::stable_sort(types, {}, [&](int type) { return branch_of(type) == Branch::horse; });
  return types;
}

void form_line(Scenario& scenario, const Theatre& theatre, Side side, const std::vector<int>& types,
               int line, Random& random) {
  const int forwards = side == theatre.attacker ? 1 : -1;
  const int front = std::min<int>(theatre.width - 2, types.size() * random.between(60, 100) / 100);
  const int centre = std::clamp(theatre.width / 2 + random.between(-1, 1), front / 2,
                                theatre.width - 1 - front / 2);
  const std::size_t generals =
      std::min(scenario.vocabulary->most_generals, random.between(0, 1 + std::ssize(types) / 5));
  const int reserve = std::ssize(types) - front;
  for (int i = 0; i < std::ssize(types); ++i) {
    const int place = i < reserve ? i : i - reserve;
    const int across = centre + (place % 2 == 0 ? place / 2 : -(place + 1) / 2);
    const bool is_reserve = i < reserve && scenario.types[types[i]].branch != Branch::guns;
    const Square at =
        theatre.at(across, line + (i < reserve ? (is_reserve ? -forwards : forwards) : 0));
    Army& army = scenario.armies[side];
    if (std::ranges::count(army.units, at, &Regiment::at) > 0) continue;
    clear_for_troops(scenario, at);
    enlist_with_any_grade(scenario, side, types[i], at, random).facing = theatre.facing_for(side);
    if (army.generals.size() < generals) army.generals.push_back({.at = at});
  }
}

}  // namespace vedette
