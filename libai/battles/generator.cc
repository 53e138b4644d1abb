#include "libai/battles/generator.h"

#include "gamestate/scenario/values.h"
#include "libai/battles/landscape.h"

namespace vedette {
namespace {

int any_value(const Key& key, Random& random) {
  return key.words.empty() ? random.between(key.low, key.high) : random.below(key.words.size());
}

class Generator {
 public:
  Generator(const Recipe& recipe, std::uint64_t seed)
      : recipe_(recipe), random_(seed), scenario_(*recipe.vocabulary), map_(scenario_.map) {}

  Scenario meeting() {
    scenario_.name = "A made-up battle";
    map_ = {random_.between(7, 12), random_.between(7, 12)};
    scenario_.turns =
        recipe_.turns_to_fight + static_cast<int>(recipe_.turns_a_cell * map_.ranks / 2);
    const std::vector<Key>& house_rules = scenario_.vocabulary->house_rule_keys;
    for (std::size_t i = 0; i < house_rules.size(); ++i) {
      if (random_.chance(0.3)) scenario_.house_rules[i] = any_value(house_rules[i], random_);
    }
    landscape(scenario_, random_);
    for (int left = random_.between(0, 3); left > 0; --left) add_objective();
    const int units = random_.between(4, map_.files);
    for (const Side side : kSides) raise_army(side, units + random_.below(2));
    if (recipe_.season != nullptr) recipe_.season(scenario_, random_);
    return scenario_;
  }

  Scenario mission() {
    meeting();
    const Side side = random_.pick(kSides);
    if (random_.chance(0.7)) open_exit(side);
    if (random_.chance(0.3)) scenario_.wins_ties = side;
    for (Objective& objective : scenario_.objectives) {
      if (random_.chance(0.4)) objective.until = random_.between(3, scenario_.turns);
    }
    for (const Side each : kSides) {
      for (Regiment& unit : scenario_.armies[each].units) {
        if (unit.arrives > 1 && random_.chance(0.5)) unit.arrives_on = random_.between(2, 5);
      }
      if (random_.chance(0.2)) allow_deployment(each);
    }
    return scenario_;
  }

 private:
  Square from_baseline(Side side, int file, int depth) const {
    return {file, side == Side::blue ? depth : map_.ranks - 1 - depth};
  }

  void add_objective() {
    const Square at{random_.below(map_.files), random_.between(2, map_.ranks - 3)};
    clear_for_troops(scenario_, at);
    std::erase_if(scenario_.objectives, [&](const Objective& other) { return other.at == at; });
    scenario_.objectives.push_back({at, random_.between(1, 3)});
  }

  void raise_army(Side side, std::size_t units) {
    const Vocabulary& words = *scenario_.vocabulary;
    const Key& grade = words.trait_keys[*find_name(words.grade_key, names_of(words.trait_keys))];
    const std::size_t generals = std::min(words.most_generals, random_.between(0, 2));
    for (Area taken; taken.size() < units;) {
      const Square at = from_baseline(side, random_.below(map_.files), random_.below(2));
      if (is_in(taken, at)) continue;
      taken.push_back(at);
      clear_for_troops(scenario_, at);
      Regiment& unit = scenario_.enlist(side, random_.pick(recipe_.muster), at);
      if (random_.chance(0.4)) write_figures({grade}, {any_value(grade, random_)}, unit.own);
      if (taken.size() <= generals) scenario_.armies[side].generals.push_back({.at = at});
      if (taken.size() > 3 && random_.chance(0.1)) unit.arrives = random_.between(2, 5);
    }
  }

  void open_exit(Side side) {
    const Square at = from_baseline(random_.pick(kSides), random_.below(map_.files), 0);
    clear_for_troops(scenario_, at);
    Army& army = scenario_.armies[side];
    army.exits = {at};
    for (Regiment& unit : army.units) unit.exit_points = random_.below(3);
    army.units.front().exit_points = 2;
  }

  void allow_deployment(Side side) {
    for (int i = 0; i < 2 * map_.files; ++i) {
      const Square at = map_.square(i + (side == Side::blue ? 0 : map_.files * (map_.ranks - 2)));
      if (scenario_.is_passable(at)) scenario_.armies[side].deployment.push_back(at);
    }
  }

  const Recipe& recipe_;
  Random random_;
  Scenario scenario_;
  MapOf<Tile>& map_;
};

}  // namespace

Scenario generate_battle(const Recipe& recipe, std::uint64_t seed) {
  return Generator(recipe, seed).meeting();
}

Scenario generate_mission(const Recipe& recipe, std::uint64_t seed) {
  return Generator(recipe, seed).mission();
}

}  // namespace vedette
