#include "libai/battles/surprises.h"

#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

class Surpriser {
 public:
  Surpriser(Scenario& scenario, const Theatre& theatre, Random& random)
      : scenario_(scenario),
        theatre_(theatre),
        random_(random),
        defenders_(scenario.armies[theatre.defender]) {}

  void add(const Area& crossings) {
    if (!crossings.empty() && random_.chance(0.85)) mine(crossings.front());
    if (random_.chance(0.45))
      hide_some(random_.chance(0.8) ? theatre_.defender : theatre_.attacker);
    if (random_.chance(0.3)) raise_the_alarm();
    if (random_.chance(0.15)) flood();
    for (Army& army : scenario_.armies.values) {
      if (random_.chance(0.15)) dice_for(army);
    }
    if (random_.chance(0.45)) grade();
    if (random_.chance(0.3)) close_the_woods();
  }

 private:
  int barrier() {
    const NameList names = names_of(scenario_.terrains);
    const int river = *find_name("river", names);
    const bool is_waded = scenario_.terrains[river].footing == Footing::wet;
    return is_waded && random_.chance(0.75) ? find_name("impassable", names).value_or(river)
                                            : river;
  }

  void mine(Square bridge) {
    const Side side = random_.chance(0.85) ? theatre_.defender : theatre_.attacker;
    scenario_.events.push_back({.name = "the bridge",
                                .side = side,
                                .on = random_.between(1, 4),
                                .ground = GroundChange{{bridge}, barrier()},
                                .is_demolition = true});
    std::vector<Condition>& ways = scenario_.armies[side].wins_if;
    if (!random_.chance(0.35)) return;
    if (ways.empty()) ways.push_back({.at_end = side == theatre_.defender});
    ways.front().happened = {"the bridge"};
  }

  /// Those at the head of the list have the generals with them.
  static bool is_plain(const Army& army, const Regiment& unit) {
    return &unit - army.units.data() >= std::ssize(army.generals) && unit.opens_the_battle() &&
           !unit.tether;
  }

  void hide_some(Side side) {
    Army& army = scenario_.armies[side];
    std::vector<bool> cells(scenario_.map.ground.size());
    const double share = 0.3 + 0.7 * random_.fraction();
    int blinds = 0;
    for (Regiment& unit : army.units) {
      if (!is_plain(army, unit) || blinds == 4 || is_in(army.deployment, *unit.at) ||
          !random_.chance(share))
        continue;
      cells[scenario_.map.index(*std::exchange(unit.at, {}))] = unit.hidden = true;
      ++blinds;
    }
    if (blinds == 0) return;
    for (int spare = random_.between(0, 3); spare > 0; --spare) {
      const int across = random_.below(theatre_.width);
      const Square at = theatre_.at(across, random_.between(3, theatre_.depth - 3));
      if (scenario_.is_passable(at)) cells[scenario_.map.index(at)] = true;
    }
    for (int i = 0; i < std::ssize(cells); ++i) {
      if (cells[i]) army.blinds.push_back(scenario_.map.square(i));
    }
    if (random_.chance(0.3)) scenario_.spotting = random_.between(1, 3);
  }

  void raise_the_alarm() {
    ScenarioEvent event{.name = "the alarm", .on = random_.chance(0.4) ? random_.between(2, 5) : 1};
    if (random_.chance(0.7)) {
      const int deep = random_.between(2, theatre_.depth - 3);
      event.side = theatre_.attacker;
      event.trigger = Condition{.enters = theatre_.block(0, theatre_.width, deep, deep + 1)};
    } else {
      event.from_turn = random_.between(1, scenario_.turns / 2);
    }
    if (scenario_.vocabulary->has_activation_dice && random_.chance(0.4))
      event.extra_points[random_.pick(kSides)] = random_.between(-1, 2);
    for (Regiment& unit : defenders_.units) {
      if (!is_plain(defenders_, unit) || random_.chance(0.5)) continue;
      (random_.chance(0.5) ? unit.waits_for : unit.arrives_after) = event.name;
    }
    scenario_.events.push_back(std::move(event));
  }

  void flood() {
    const int across = random_.below(theatre_.width);
    const int deep = random_.between(2, theatre_.depth - 3);
    const Area area = theatre_.block(across, across + random_.below(3), deep, deep);
    if (area.empty()) return;
    scenario_.events.push_back(
        {.name = "the flood",
         .from_turn = random_.between(1, scenario_.turns - 1),
         .on = random_.between(1, 6),
         .ground = GroundChange{area, random_.chance(0.7) ? barrier() : random_.below(3)}});
  }

  void dice_for(Army& army) {
    for (std::size_t i = 1; i < army.units.size(); ++i) {
      if (random_.chance(0.4)) army.units[i].present_on = random_.between(1, kAnyScore);
    }
  }

  double any_worth() { return random_.between(12, 18) / 20.0; }

  void grade() {
    if (scenario_.points_decide()) {
      const int lead = random_.between(1, 2);
      scenario_.grades = {{"A narrow win", lead, any_worth()},
                          {"A rout", lead + random_.between(1, 4)}};
    } else if (random_.chance(0.3)) {
      scenario_.otherwise.reset();
      scenario_.draws_otherwise = true;
    }
    for (Army& army : scenario_.armies.values) {
      if (army.wins_if.empty()) continue;
      Condition more = army.wins_if.front();
      Condition& less = army.wins_if.front();
      less.worth = any_worth();
      // Or else it would end the battle before the greater could be met.
      if (less.for_turns == 1 && !less.by_turn && random_.chance(0.8)) less.at_end = true;
      const Objective* const other =
          scenario_.objectives.empty() ? nullptr : &scenario_.objectives.back();
      if (more.exited > 0) {
        ++more.exited;
      } else if (other != nullptr && more.holds.size() < scenario_.objectives.size()) {
        more.holds.push_back(name_of(other->area.front()));
      } else {
        more.destroyed += random_.between(1, 2);
      }
      army.wins_if.push_back(std::move(more));
    }
  }

  void close_the_woods() {
    const Branch least = random_.chance(0.7) ? Branch::horse : Branch::guns;
    for (int type = 0; type < std::ssize(scenario_.types); ++type) {
      if (scenario_.types[type].branch >= least) scenario_.terrains[1].closed_to.push_back(type);
    }
  }

  Scenario& scenario_;
  const Theatre& theatre_;
  Random& random_;
  Army& defenders_;
};

}  // namespace

void add_surprises(Scenario& scenario, const Theatre& theatre, const Area& crossings,
                   Random& random) {
  Surpriser(scenario, theatre, random).add(crossings);
}

}  // namespace vedette
