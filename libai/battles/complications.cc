#include "libai/battles/complications.h"

#include "libai/battles/landscape.h"
#include "libai/battles/recruiting.h"

namespace vedette {
namespace {

class Complications {
 public:
  Complications(Scenario& scenario, const Theatre& theatre, Side side, Random& random)
      : scenario_(scenario),
        theatre_(theatre),
        side_(side),
        army_(scenario.armies[side]),
        random_(random),
        edge_(side == theatre.attacker ? 0 : theatre.depth - 1) {}

  void add() {
    if (!army_.generals.empty() && random_.chance(0.08)) stake_the_general();
    if (random_.chance(0.06)) give_a_head_start();
    if (random_.chance(0.04))
      army_.wins_if.push_back(
          {.destroyed = random_.between(1, (std::ssize(enemy().units) + 2) / 3)});
    if (random_.chance(0.25)) delay_some();
    if (random_.chance(0.12)) allow_deployment();
    if (side_ == theatre_.defender) hold_some_back();
    if (random_.chance(0.1)) army_.units.back().expendable = true;
    if (random_.chance(0.1)) army_.most_orders = random_.between(2, 5);
    if (scenario_.vocabulary->has_activation_dice && random_.chance(0.2))
      army_.extra_points = random_.between(-1, 3);
    if (random_.chance(0.25))
      army_.when_broken = random_.chance(0.5) ? WhenBroken::exhausted : WhenBroken::fights_on;
    if (random_.chance(0.3)) army_.break_point = random_.between(3, 10) / 10.0;
  }

 private:
  Army& enemy() { return scenario_.armies[enemy_of(side_)]; }

  /// The enemy wins by his fall, or else his own side cannot win without him.
  void stake_the_general() {
    const std::string name = army_.generals.front().name = army_.name + "'s general";
    if (army_.wins_if.empty() || random_.chance(0.5)) {
      enemy().wins_if.push_back({.victims = {name}});
    } else {
      army_.wins_if.front().survivors.push_back(name);
    }
  }

  /// Points for ground in its rear, so that the enemy must make up for them or go there.
  void give_a_head_start() {
    const Square at = theatre_.at(random_.below(theatre_.width), edge_);
    clear_for_troops(scenario_, at);
    Objective& camp = scenario_.objectives.emplace_back(Objective{{at}, random_.between(1, 6)});
    camp.owner = side_;
  }

  /// By a stretch of its own edge, or of a flank.
  Area any_entry() {
    if (random_.chance(0.7)) {
      const int across = random_.below(theatre_.width);
      const int first = across - random_.below(3);
      return theatre_.block(first, across + random_.below(3), edge_, edge_);
    }
    const int flank = random_.below(2) * (theatre_.width - 1);
    const int deep = random_.below(theatre_.depth);
    return theatre_.block(flank, flank, deep - 1, deep + 1);
  }

  void delay_some() {
    Piece column{.arrives = random_.between(2, std::max(2, scenario_.turns / 2))};
    if (random_.chance(0.4)) column.arrives_on = random_.between(2, 5);
    if (random_.chance(0.7)) column.enters = any_entry();
    column.enters_at_random = !column.enters.empty() && random_.chance(0.3);
    const auto delay = [&](Piece& piece) {
      piece.arrives = column.arrives;
      piece.arrives_on = column.arrives_on;
      piece.enters = column.enters;
      piece.enters_at_random = column.enters_at_random;
      if (!column.enters.empty()) piece.at.reset();
    };
    // Those at the head of the list have the generals with them.
    const int present =
        std::max<int>(army_.generals.size(), random_.between(1, army_.units.size()));
    std::for_each(army_.units.begin() + present, army_.units.end(), delay);
    if (!army_.generals.empty() && random_.chance(0.25)) delay(army_.generals.back());
    if (present < std::ssize(army_.units) && random_.chance(0.3))
      army_.arrivals_a_turn = random_.between(1, 2);
  }

  /// Round where the army stands, but clear of the enemy.
  void allow_deployment() {
    const auto is_near = [&](const Army& army, Square at, int steps) {
      const auto near = [&](Square other) {
        return steps_between(scenario_.tiling(), at, other) <= steps;
      };
      return std::any_of(army.units.begin(), army.units.end(),
                         [&](const Regiment& unit) { return unit.at && near(*unit.at); }) ||
             std::any_of(army.deployment.begin(), army.deployment.end(), near);
    };
    const int steps = random_.between(1, 2);
    Area zone = theatre_.block(0, theatre_.width, 0, theatre_.depth);
    std::erase_if(zone,
                  [&](Square at) { return !is_near(army_, at, steps) || is_near(enemy(), at, 2); });
    army_.deployment = std::move(zone);
    scenario_.deploys_first = random_.pick(kSides);
  }

  void hold_some_back() {
    const double asleep = random_.chance(0.15) ? 0.5 + random_.fraction() : 0;
    const bool posted = army_.exits.empty() && random_.chance(0.15);
    for (Regiment& unit : army_.units) {
      if (random_.chance(asleep))
        unit.waits_until = random_.between(2, std::max(2, scenario_.turns * 2 / 3));
      if (posted && unit.at && random_.chance(0.5)) unit.tether = {unit.at, random_.below(3)};
    }
  }

  Scenario& scenario_;
  const Theatre& theatre_;
  Side side_;
  Army& army_;
  Random& random_;
  int edge_;
};

}  // namespace

void invent_ground_and_troops(Scenario& scenario, Random& random) {
  const Vocabulary& words = *scenario.vocabulary;
  if (random.chance(0.2)) {
    TerrainType works = scenario.terrains[random.below(3)];
    works.letter = 'X';
    works.name = "works";
    const int figure = random.below(words.terrain_keys.size());
    works.figures[figure] = any_value(words.terrain_keys[figure], random);
    scenario.terrains.push_back(std::move(works));
  }
  if (random.chance(0.15)) {
    UnitType& type = scenario.types[random.below(scenario.types.size())];
    const int figure = random.below(words.type_keys.size());
    const Key& key = words.type_keys[figure];
    // Some rules refuse a range to horse, and a weapon to guns.
    if (key.words.empty() && (type.figures[figure] != 0 || key.low < 0)) {
      type.figures[figure] =
          std::clamp(type.figures[figure] + random.between(-2, 2), key.low, key.high);
    }
  }
}

void complicate(Scenario& scenario, const Theatre& theatre, Random& random) {
  for (const Side side : kSides) Complications(scenario, theatre, side, random).add();
  if (random.chance(0.2)) scenario.first = random.pick(kSides);
  if (random.chance(0.12)) {
    scenario.ends = {scenario.turns - 1, random.between(3, 6)};
    scenario.turns += 2;
  }
}

}  // namespace vedette
