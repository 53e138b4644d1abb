#include "libai/battles/generator.h"
#include "libai/battles/landscape.h"
#include "libai/battles/recruiting.h"
#include "libai/battles/theatre.h"

namespace vedette {
namespace {

class Marshal {
 public:
  Marshal(const Recipe& recipe, std::uint64_t seed)
      : recipe_(recipe),
        random_(seed),
        scenario_(*recipe.vocabulary),
        theatre_(scenario_, random_) {}

  Scenario draw_up() {
    scenario_.name = "A made-up pitched battle";
    vary_house_rules(scenario_, random_);
    landscape(scenario_, random_);
    if (random_.chance(0.4)) thin_out_the_ground();
    const int gap =
        random_.between(std::min(4, theatre_.depth - 3), std::min(10, theatre_.depth - 3));
    const int near = (theatre_.depth - 1 - gap) / 2;
    for (int left = random_.between(-1, 3); left > 0; --left) add_objective(near, near + gap);
    std::vector<int> types = any_army();
    raise(theatre_.attacker, types, near, +1);
    if (random_.chance(0.6)) types = any_army(std::ssize(types) + random_.between(-1, 1));
    raise(theatre_.defender, types, near + gap, -1);
    scenario_.turns = recipe_.turns_to_fight + static_cast<int>(recipe_.turns_a_cell * gap / 2) +
                      random_.between(0, recipe_.turns_to_fight);
    if (recipe_.vary_own_keys != nullptr) recipe_.vary_own_keys(scenario_, random_);
    return scenario_;
  }

 private:
  Branch branch_of(int type) const { return scenario_.types[type].branch; }

  void thin_out_the_ground() {
    for (Tile& tile : scenario_.map.ground) {
      if (random_.chance(0.7)) tile.terrain = 0;
    }
  }

  void add_objective(int near, int far) {
    const int across = random_.between(1, theatre_.width - 2);
    const Square at = theatre_.at(across, random_.between(near + 1, far - 1));
    clear_for_troops(scenario_, at);
    std::erase_if(scenario_.objectives,
                  [&](const Objective& other) { return is_in(other.area, at); });
    scenario_.objectives.push_back({{at}, random_.between(1, 3)});
  }

  /// The foot come first. Real armies have only a few types.
  std::vector<int> any_army(std::optional<int> units = {}) {
    std::vector<int> types(units.value_or(random_.between(5, theatre_.width + 1)));
    for (auto type = types.begin(); type != types.end(); ++type) {
      do {
        *type = random_.pick(recipe_.type_mix);
      } while (branch_of(*type) == Branch::wagons);
      const auto like = std::find_if(
          types.begin(), type, [&](int other) { return branch_of(other) == branch_of(*type); });
      if (random_.chance(0.6)) *type = *like;
    }
    std::ranges::stable_sort(types, {}, [&](int type) { return branch_of(type) == Branch::horse; });
    return types;
  }

  /// Outwards from the centre of its line. Those for whom that has no room form a second.
  void raise(Side side, const std::vector<int>& types, int line, int forwards) {
    const int front =
        std::min<int>(theatre_.width - 2, types.size() * random_.between(60, 100) / 100);
    const int centre = std::clamp(theatre_.width / 2 + random_.between(-1, 1), front / 2,
                                  theatre_.width - 1 - front / 2);
    const std::size_t generals = std::min(scenario_.vocabulary->most_generals,
                                          random_.between(0, 1 + std::ssize(types) / 5));
    const int reserve = std::ssize(types) - front;
    for (int i = 0; i < std::ssize(types); ++i) {
      const int place = i < reserve ? i : i - reserve;
      const int across = centre + (place % 2 == 0 ? place / 2 : -(place + 1) / 2);
      const bool is_reserve = i < reserve && branch_of(types[i]) != Branch::guns;
      const Square at =
          theatre_.at(across, line + (i < reserve ? (is_reserve ? -forwards : forwards) : 0));
      Army& army = scenario_.armies[side];
      if (std::ranges::count(army.units, at, &Regiment::at) > 0) continue;
      clear_for_troops(scenario_, at);
      enlist_with_any_grade(scenario_, side, types[i], at, random_).facing =
          theatre_.facing_for(side);
      if (army.generals.size() < generals) army.generals.push_back({.at = at});
    }
  }

  const Recipe& recipe_;
  Random random_;
  Scenario scenario_;
  Theatre theatre_;
};

}  // namespace

Scenario generate_pitched_battle(const Recipe& recipe, std::uint64_t seed) {
  return Marshal(recipe.for_seed(seed), seed).draw_up();
}

}  // namespace vedette
