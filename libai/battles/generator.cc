#include "libai/battles/generator.h"

#include "libai/battles/landscape.h"
#include "libai/battles/recruiting.h"

namespace vedette {
namespace {

class Generator {
 public:
  Generator(const Recipe& recipe, std::uint64_t seed)
      : recipe_(recipe), random_(seed), scenario_(*recipe.vocabulary), map_(scenario_.map) {}

  Scenario meeting() {
    scenario_.name = "A made-up battle";
    map_ = {random_.between(7, 12), random_.between(7, 12)};
    scenario_.turns =
        recipe_.turns_to_fight + static_cast<int>(recipe_.turns_a_cell * map_.ranks / 2);
    vary_house_rules(scenario_, random_);
    landscape(scenario_, random_);
    for (int left = random_.between(0, 3); left > 0; --left) add_objective();
    const int units = random_.between(4, map_.files);
    for (const Side side : kSides) raise_army(side, units + random_.below(2));
    if (recipe_.vary_own_keys != nullptr) recipe_.vary_own_keys(scenario_, random_);
    return scenario_;
  }

 private:
  Square from_baseline(Side side, int file, int depth) const {
    return {file, side == Side::blue ? depth : map_.ranks - 1 - depth};
  }

  void add_objective() {
    add_landmark(scenario_, {random_.below(map_.files), random_.between(2, map_.ranks - 3)},
                 random_);
  }

  void raise_army(Side side, std::size_t units) {
    const Vocabulary& words = *scenario_.vocabulary;
    const std::size_t generals = std::min(words.most_generals, random_.between(0, 2));
    for (Area taken; taken.size() < units;) {
      const int file = random_.below(map_.files);
      const Square at = from_baseline(side, file, random_.below(2));
      if (is_in(taken, at)) continue;
      taken.push_back(at);
      clear_for_troops(scenario_, at);
      Regiment& unit = recruit(recipe_, scenario_, side, at, random_);
      if (taken.size() <= generals) scenario_.armies[side].generals.push_back({.at = at});
      if (taken.size() > 3 && random_.chance(0.1)) unit.arrives = random_.between(2, 5);
    }
  }

  const Recipe& recipe_;
  Random random_;
  Scenario scenario_;
  MapOf<Tile>& map_;
};

}  // namespace

Scenario generate_battle(const Recipe& recipe, std::uint64_t seed) {
  return Generator(recipe.for_seed(seed), seed).meeting();
}

}  // namespace vedette
