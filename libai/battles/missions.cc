// The classic kinds of scenario, made up afresh each time.
#include "gamestate/mission/routes.h"
#include "gamestate/scenario/muster.h"
#include "libai/battles/complications.h"
#include "libai/battles/generator.h"
#include "libai/battles/landscape.h"
#include "libai/battles/recruiting.h"
#include "libai/battles/surprises.h"
#include "libai/rules/rule_sets.h"

namespace vedette {
namespace {

class Designer {
 public:
  Designer(const Recipe& recipe, Random& random)
      : recipe_(recipe),
        random_(random),
        scenario_(*recipe.vocabulary),
        theatre_(scenario_, random),
        attackers_(scenario_.armies[theatre_.attacker]),
        defenders_(scenario_.armies[theatre_.defender]) {}

  Scenario design() {
    scenario_.name = "A made-up mission";
    vary_house_rules(scenario_, random_);
    invent_ground_and_troops(scenario_, random_);
    landscape(scenario_, random_);
    post_ = {random_.below(theatre_.width),
             random_.between(theatre_.depth / 2 + 1, theatre_.depth - 1)};
    const bool has_surprises = random_.chance(0.4);
    Area crossings;
    if (random_.chance(0.08)) {
      cannonade();
    } else {
      if (random_.chance(has_surprises ? 0.55 : 0.35))
        crossings = theatre_.bar_with_crossings(
            random_.between(2, has_surprises ? theatre_.depth - 3 : post_.deep - 2));
      constexpr std::array kKinds{
          &Designer::meeting,    &Designer::meeting, &Designer::assault, &Designer::assault,
          &Designer::assault,    &Designer::relief,  &Designer::raid,    &Designer::breakthrough,
          &Designer::withdrawal, &Designer::convoy,  &Designer::race,    &Designer::gauntlet};
      (this->*random_.pick(kKinds))();
      if (random_.chance(0.3)) add_to_the_mission();
      if (!crossings.empty() && random_.chance(0.2)) choke(random_.pick(crossings));
    }
    if (recipe_.vary_own_keys != nullptr) recipe_.vary_own_keys(scenario_, random_);
    fit_ground_to_armies(scenario_, theatre_, random_);
    complicate(scenario_, theatre_, random_);
    if (has_surprises) add_surprises(scenario_, theatre_, crossings, random_);
    return scenario_;
  }

 private:
  struct Place {
    int across = 0;
    int deep = 0;
  };

  void meeting() {
    for (int left = random_.between(0, 3); left > 0; --left) {
      add_objective({random_.below(theatre_.width), random_.between(2, theatre_.depth - 3)});
    }
    const int units = random_.between(3, 10);
    raise(theatre_.attacker, units, on_edge(0));
    const int enemies = std::max(2, units + random_.between(-2, 1));
    raise(theatre_.defender, enemies, on_edge(theatre_.depth - 1));
    allow_time(theatre_.block(0, theatre_.width, theatre_.depth / 2, theatre_.depth / 2));
    if (!scenario_.objectives.empty() && random_.chance(0.3)) {
      for (Army& army : scenario_.armies.values) army.wins_if.push_back(holding());
    }
  }

  /// The defender may stand on what it has to keep, or somewhere quite else.
  void assault() {
    const int units = random_.between(2, 11);
    add_objective(post_).points = random_.between(2, 6);
    while (random_.chance(0.3))
      add_objective({random_.below(theatre_.width), random_.between(3, theatre_.depth - 1)});
    raise(theatre_.attacker, units, on_edge(0));
    const int garrison = std::max(1, units * random_.between(25, 95) / 100);
    raise(theatre_.defender, garrison, random_.chance(0.8) ? post_ : on_edge(theatre_.depth - 1));
    allow_time(scenario_.objectives.front().area);
    for (Objective& objective : scenario_.objectives) {
      const bool lasting = objective.control.value_or(Control::last) == Control::last;
      if (lasting && random_.chance(0.7)) objective.owner = theatre_.defender;
      if (!objective.owner && random_.chance(0.3)) objective.only_for = theatre_.attacker;
    }
    if (random_.chance(0.5)) require(holding());
    if (random_.chance(0.4)) scenario_.wins_ties = theatre_.defender;
  }

  /// A few hold out, or start the attack, while the rest of their army is a long march away.
  void relief() {
    assault();
    const Side side = random_.pick(kSides);
    const int deep = side == theatre_.attacker
                         ? post_.deep - 4
                         : random_.between(theatre_.depth / 2, theatre_.depth - 1);
    const int across = side == theatre_.attacker
                           ? post_.across
                           : (post_.across < theatre_.width / 2 ? theatre_.width - 1 : 0);
    raise(side, random_.between(1, 4), {across, deep});
  }

  void breakthrough() {
    const int units = random_.between(2, 10);
    raise(theatre_.attacker, units, on_edge(0));
    raise(theatre_.defender, std::max(1, units * random_.between(30, 100) / 100), post_);
    open_exit(theatre_.attacker);
    allow_time(attackers_.exits);
    if (random_.chance(0.5)) return require({.exited = random_.between(1, (units + 1) / 2)});
    for (Regiment& unit : attackers_.units) unit.exit_points = random_.below(3);
    attackers_.units.front().exit_points = random_.between(2, 4);
    scenario_.wins_ties = theatre_.defender;
  }

  /// The defender must get away, perhaps after holding on for a time.
  void withdrawal() {
    const int units = random_.between(2, 8);
    post_.deep = random_.between(4, std::max(4, theatre_.depth - 4));
    raise(theatre_.attacker, units + random_.between(0, 4), on_edge(0));
    raise(theatre_.defender, units, post_);
    open_exit(theatre_.defender);
    allow_time(defenders_.exits, theatre_.defender);
    const bool delays = random_.chance(0.6);
    if (delays) {
      Objective& objective = add_objective(post_);
      objective.control.reset();
      objective.owner = theatre_.defender;
      const int until = random_.between(2, std::max(2, scenario_.turns / 2));
      objective.until = until;
      scenario_.turns += until / 2;
      if (random_.chance(0.3))
        add_objective({random_.below(theatre_.width), post_.deep}).until = until;
    }
    if (random_.chance(0.5)) {
      for (Regiment& unit : defenders_.units) unit.exit_points = 1;
      return;
    }
    defenders_.wins_if = {{.exited = random_.between(1, units)}};
    if (delays)
      defenders_.wins_if.front().holds = {name_of(scenario_.objectives.front().area.front())};
    if (delays) defenders_.wins_if.front().at_end = true;
    scenario_.otherwise = theatre_.attacker;
  }

  /// The attacker is after one unit, or a number of them, and may have one of its own to keep safe.
  void raid() {
    const int units = random_.between(3, 9);
    raise(theatre_.attacker, units, on_edge(0));
    raise(theatre_.defender, std::max(2, units * random_.between(40, 110) / 100), post_);
    allow_time(theatre_.block(post_.across - 1, post_.across + 1, post_.deep - 1, post_.deep));
    Condition condition{.destroyed = random_.between(1, (std::ssize(defenders_.units) + 1) / 2)};
    if (random_.chance(0.6))
      condition = {.victims = {defenders_.units.front().name = "The quarry"}};
    if (random_.chance(0.3)) condition.survivors = {attackers_.units.back().name = "The guard"};
    require(condition);
    if (random_.chance(0.3)) defenders_.wins_if = {{.destroyed = (units + 2) / 3}};
  }

  /// The train must cross the map, past an enemy who lies on its flank.
  void convoy() {
    const int escort = random_.between(2, 7);
    const Place start{random_.between(0, theatre_.width / 2), 1};
    raise(theatre_.attacker, escort, {start.across + 1, start.deep + 1});
    raise(theatre_.attacker, random_.between(1, 3), start, Branch::wagons);
    const int raiders = escort + random_.between(0, 2);
    raise(theatre_.defender, raiders,
          {theatre_.width - 1, random_.between(theatre_.depth / 2, theatre_.depth - 2)});
    open_exit(theatre_.attacker);
    allow_time(attackers_.exits);
    for (Regiment& unit : absl::MakeSpan(attackers_.units).subspan(escort))
      unit.exit_points = random_.between(1, 3);
    if (random_.chance(0.6)) add_objective(post_).owner = theatre_.defender;
    scenario_.wins_ties = theatre_.defender;
  }

  /// Whoever is first to the ground between them wins there and then.
  void race() {
    const int middle = theatre_.depth / 2;
    for (int left = random_.between(1, 3); left > 0; --left)
      add_objective({random_.below(theatre_.width), middle + random_.between(-1, 1)});
    const int units = random_.between(2, 8);
    const int lead = random_.between(2, middle);
    raise(theatre_.attacker, units, on_edge(middle - lead));
    const int enemies = units + random_.between(-1, 2);
    raise(theatre_.defender, enemies, on_edge(middle + lead));
    allow_time(scenario_.objectives.front().area);
    Condition condition = holding();
    condition.at_end = false;
    for (Army& army : scenario_.armies.values) army.wins_if.push_back(condition);
  }

  /// A few riders must get past a battery, and have little time to fight it.
  void gauntlet() {
    const int riders = random_.between(1, 5);
    raise(theatre_.attacker, riders, on_edge(0), Branch::horse);
    raise(theatre_.defender, random_.between(1, 3), post_, Branch::guns);
    raise(theatre_.defender, random_.between(0, riders / 2), post_);
    open_exit(theatre_.attacker);
    allow_time(attackers_.exits);
    require({.exited = random_.between(1, riders)});
  }

  /// People write missions of two parts, and with more than one way to win.
  void add_to_the_mission() {
    const Side side = defenders_.exits.empty() ? theatre_.attacker : theatre_.defender;
    Army& army = scenario_.armies[side];
    const Place midway{random_.below(theatre_.width), random_.between(3, theatre_.depth - 3)};
    if (army.wins_if.empty()) {
      if (!army.exits.empty()) add_objective(midway).points = random_.between(2, 5);
    } else if (!army.exits.empty()) {
      add_to_a_getaway(army.wins_if, name_of(add_objective(midway).area.front()));
    } else if (random_.chance(0.4)) {
      add_to_an_attack(army.wins_if, name_of(add_objective(midway).area.front()));
    } else if (random_.chance(0.75)) {
      open_exit(side, 0);
      army.wins_if.front().exited = random_.between(1, (std::ssize(army.units) + 1) / 2);
      army.wins_if.front().by_turn.reset();
      scenario_.turns = std::min(36, scenario_.turns * random_.between(14, 19) / 10);
    } else {
      open_exit(side);
      army.wins_if.push_back({.exited = random_.between(1, std::ssize(army.units))});
    }
  }

  void add_to_an_attack(std::vector<Condition>& ways, const std::string& objective) {
    if (random_.chance(0.3)) {
      ways.front().holds.push_back(objective);
      return;
    }
    ways.push_back({.holds = {objective}, .at_end = true});
    if (random_.chance(0.7))
      ways.back().holds.push_back(
          name_of(add_objective({random_.below(theatre_.width), post_.deep}).area.front()));
  }

  void add_to_a_getaway(std::vector<Condition>& ways, const std::string& objective) {
    const double lot = random_.fraction();
    const double worth = random_.between(12, 17) / 20.0;
    if (lot < 0.3) {
      ways.front().holds.push_back(objective);
      scenario_.turns += 2;
    } else if (lot < 0.6) {
      ways.push_back({.holds = {objective}, .for_turns = random_.between(2, 4)});
    } else if (ways.front().exited > 1) {
      ways.push_back({.exited = ways.front().exited / 2, .at_end = true, .worth = worth});
    } else {
      ways.push_back({.exited = 1, .worth = worth});
      ways.front().at_end = false;
      ways.front().by_turn = std::exchange(scenario_.turns, scenario_.turns * 3 / 2);
    }
  }

  /// The attacker's own guns stand in its way.
  void choke(Square crossing) {
    if (is_in(taken_, crossing)) return;
    taken_.push_back(crossing);
    recruit(recipe_, scenario_, theatre_.attacker, crossing, random_, Branch::guns).facing =
        theatre_.facing_for(theatre_.attacker);
  }

  /// There is no way across, so fire must do it all.
  void cannonade() {
    const int bank = random_.between(3, theatre_.depth - 3);
    const int across = random_.between(1, theatre_.width - 2);
    theatre_.bar(bank);
    const auto line_the_bank = [&](Side side, int most, int deep, std::optional<Branch> branch) {
      const Place place{across + random_.between(-2, 2), bank + deep};
      raise(side, random_.between(1, most), place, branch);
    };
    line_the_bank(theatre_.attacker, 3, -random_.between(2, 5), Branch::guns);
    if (random_.chance(0.5)) line_the_bank(theatre_.attacker, 4, -3, {});
    line_the_bank(theatre_.defender, 4, random_.between(1, 2), {});
    if (random_.chance(0.7)) {
      for (Regiment& unit : defenders_.units) unit.tether = {unit.at, random_.below(2)};
    }
    scenario_.turns = random_.between(recipe_.turns_to_fight, 2 * recipe_.turns_to_fight);
    require({.destroyed = random_.between(1, (std::ssize(defenders_.units) + 1) / 2)});
  }

  Place on_edge(int deep) { return {random_.between(1, theatre_.width - 2), deep}; }

  Objective& add_objective(Place place) {
    const bool wide = random_.chance(0.4);
    clear_for_troops(scenario_, theatre_.at(place.across, place.deep));
    const int first = place.across - (wide ? random_.below(2) : 0);
    Area area = theatre_.block(first, place.across + (wide ? 1 : 0), place.deep,
                               place.deep + (wide ? random_.below(2) : 0));
    if (random_.chance(0.4)) {
      for (const Square at : area) scenario_.map[at].height = 1;
    }
    Objective& objective =
        scenario_.objectives.emplace_back(Objective{std::move(area), random_.between(1, 3)});
    if (random_.chance(0.45))
      objective.control = static_cast<Control>(random_.below(kControlNames.size()));
    return objective;
  }

  /// On the free cells about that place, in a body that is wider than it is deep.
  void raise(Side side, int units, Place centre, std::optional<Branch> branch = {}) {
    Army& army = scenario_.armies[side];
    const std::size_t generals =
        std::min(scenario_.vocabulary->most_generals, random_.between(0, 1 + units / 5));
    for (int tries = 0; units > 0; ++tries) {
      const int spread = (tries + 3) / 3;
      const int across = centre.across + random_.between(-spread, spread);
      const Square at =
          theatre_.at(across, centre.deep + random_.between(-(spread + 2) / 4, (spread + 2) / 4));
      if (is_in(taken_, at) || !scenario_.is_passable(at)) continue;
      taken_.push_back(at);
      Regiment& unit = recruit(recipe_, scenario_, side, at, random_, branch);
      unit.facing = random_.chance(0.93) ? theatre_.facing_for(side)
                                         : random_.below(facings_of(scenario_.tiling()));
      if (army.generals.size() < generals) army.generals.push_back({.at = at});
      --units;
    }
  }

  /// On the defender's edge.
  void open_exit(Side side) { open_exit(side, theatre_.depth - 1); }
  void open_exit(Side side, int deep) {
    const int across = random_.below(theatre_.width);
    clear_for_troops(scenario_, theatre_.at(across, deep));
    const int first = across - random_.below(2);
    scenario_.armies[side].exits = theatre_.block(first, across + random_.below(3), deep, deep);
  }

  /// Enough for most of the army to get there, and more or less besides.
  void allow_time(const Area& goal, std::optional<Side> side = {}) {
    std::vector<int> turns;
    for (const Regiment& unit : scenario_.armies[side.value_or(theatre_.attacker)].units) {
      const int time = mission::march_times(scenario_, unit, goal, mission::Pace::usual)[*unit.at];
      if (time < mission::kNoRoute) turns.push_back(mission::moves_in(time));
    }
    if (turns.empty()) Entry().fail("there is no way there");
    std::sort(turns.begin(), turns.end());
    const double march =
        turns[turns.size() * 2 / 3] * recipe_.turns_a_move * (0.8 + 0.7 * random_.fraction());
    scenario_.turns =
        std::clamp(static_cast<int>(march) + random_.between(1, recipe_.turns_to_fight), 4, 36);
  }

  Condition holding() {
    Condition condition;
    for (const Objective& objective : scenario_.objectives) {
      if (condition.holds.empty() || random_.chance(0.4))
        condition.holds.push_back(name_of(objective.area.front()));
    }
    condition.at_end = random_.chance(0.4);
    if (!condition.at_end && random_.chance(0.5)) condition.for_turns = random_.between(2, 3);
    return condition;
  }

  /// Of the attacker, who mostly loses otherwise.
  void require(Condition condition) {
    if (!condition.at_end && random_.chance(0.15))
      condition.by_turn = std::max(3, scenario_.turns * 3 / 4);
    attackers_.wins_if.push_back(std::move(condition));
    if (random_.chance(0.8)) scenario_.otherwise = theatre_.defender;
  }

  const Recipe& recipe_;
  Random& random_;
  Scenario scenario_;
  Theatre theatre_;
  Army& attackers_;
  Army& defenders_;
  /// Where the defence is centred.
  Place post_;
  Area taken_;
};

}  // namespace

/// A design that contradicts itself or the rules, or leaves nothing to play, is thrown away.
Scenario generate_mission(const Recipe& recipe, std::uint64_t seed) {
  Random random(seed);
  while (true) {
    std::optional<Scenario> scenario;
    if (!refusal_in([&] {
          muster(scenario.emplace(Designer(recipe.for_seed(seed), random).design()));
          if (set_up(*scenario)->actor() == Actor::nobody) Entry().fail("nobody has a choice");
        }))
      return *std::move(scenario);
  }
}

}  // namespace vedette
