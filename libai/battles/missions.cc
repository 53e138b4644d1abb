// The classic kinds of scenario, made up afresh each time.
#include "gamestate/scenario/muster.h"
#include "libai/battles/battle_order.h"
#include "libai/battles/designer.h"
#include "libai/battles/generator.h"
#include "libai/battles/landscape.h"
#include "libai/rules/rule_sets.h"

namespace vedette {

void Designer::choose_a_kind(bool has_surprises) {
  const double lot = random_.fraction();
  if (lot < 0.05) return cannonade();
  if (lot < 0.25) return set_piece();
  if (lot < 0.32) return envelopment();
  if (lot > 0.88) return scattered_posts();
  if (lot < 0.39) {
    forced_crossing();
  } else {
    if (random_.chance(has_surprises ? 0.55 : 0.3)) {
      const int bank = random_.between(2, has_surprises ? theatre_.depth - 3 : post_.deep - 2);
      crossings_ = theatre_.bar_with_crossings(bank, random_.chance(0.7) ? 1 : 2);
    }
    constexpr std::array kKinds{&Designer::meeting,    &Designer::meeting,  &Designer::assault,
                                &Designer::assault,    &Designer::outposts, &Designer::outposts,
                                &Designer::relief,     &Designer::raid,     &Designer::breakthrough,
                                &Designer::withdrawal, &Designer::convoy,   &Designer::race,
                                &Designer::gauntlet};
    (this->*random_.pick(kKinds))();
  }
  if (random_.chance(0.3)) add_to_the_mission();
  if (!crossings_.empty() && random_.chance(0.2)) choke(random_.pick(crossings_));
}

void Designer::meeting() {
  for (int left = random_.between(0, 3); left > 0; --left) {
    add_objective({random_.below(theatre_.width), random_.between(2, theatre_.depth - 3)});
  }
  if (random_.chance(0.5)) {
    for (const Square at : crossings_) add_landmark(scenario_, at, random_);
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

/// A battle such as history has: unequal armies in line, and a few places of some small worth.
void Designer::set_piece() {
  if (random_.chance(0.5)) thin_out_the_ground(scenario_, random_);
  const auto [near, far] = any_lines(theatre_, random_);
  const int units = random_.between(6, theatre_.width * (random_.chance(0.15) ? 17 : 11) / 10);
  const int enemies = units * random_.between(65, 120) / 100;
  form_line(scenario_, theatre_, theatre_.attacker, any_army(recipe_, scenario_, units, random_),
            near, random_);
  form_line(scenario_, theatre_, theatre_.defender, any_army(recipe_, scenario_, enemies, random_),
            far, random_);
  scenario_.turns = turns_to_close(recipe_, far - near, random_);
  for (int left = random_.between(-1, 3); left > 0; --left)
    add_objective({random_.between(1, theatre_.width - 2), random_.between((near + far) / 2, far)});
  if (!scenario_.objectives.empty() && random_.chance(0.5)) put_the_onus_on_the_attacker();
  for (const Side side : kSides) {
    if (!random_.chance(0.25)) continue;
    Objective& baggage = add_objective(on_edge(side == theatre_.attacker ? 0 : theatre_.depth - 1));
    baggage.only_for = enemy_of(side);
  }
}

/// The defender may stand on what it has to keep, or somewhere quite else.
void Designer::assault() {
  const int units = random_.between(2, 11);
  add_objective(post_).points = random_.between(2, 6);
  while (random_.chance(0.3))
    add_objective({random_.below(theatre_.width), random_.between(3, theatre_.depth - 1)});
  raise(theatre_.attacker, units, on_edge(0));
  const int garrison = std::max(1, units * random_.between(25, 95) / 100);
  raise(theatre_.defender, garrison, random_.chance(0.8) ? post_ : on_edge(theatre_.depth - 1));
  allow_time(scenario_.objectives.front().area);
  put_the_onus_on_the_attacker();
}

/// A few hold out, or start the attack, while the rest of their army is a long march away.
void Designer::relief() {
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

/// The defender is spread over several places, and the attacker can choose among them.
void Designer::outposts() {
  for (int left = random_.between(2, 4); left > 0; --left) {
    post_ = {random_.below(theatre_.width),
             random_.between(theatre_.depth / 2 - 1, theatre_.depth - 1)};
    add_objective(post_);
    raise(theatre_.defender, random_.between(left == 1 ? 1 : 0, 3), post_);
  }
  const int units = std::ssize(defenders_.units) * random_.between(90, 170) / 100 + 1;
  raise(theatre_.attacker, units, on_edge(0));
  allow_time(scenario_.objectives.back().area);
  scenario_.turns += random_.between(0, recipe_.turns_to_fight);
  put_the_onus_on_the_attacker();
}

/// The attacker has hardly more units than places to be in, and not all of those are defended.
void Designer::scattered_posts() {
  const int posts = random_.between(2, 4);
  raise(theatre_.attacker, posts + random_.between(0, 2), on_edge(random_.below(2)));
  Condition all{.at_end = random_.chance(0.5)};
  if (!all.at_end && random_.chance(0.3)) all.for_turns = 2;
  for (int post = 0; post < posts; ++post) {
    post_ = {random_.below(theatre_.width),
             random_.between(2, 2 + (post + 1) * (theatre_.depth - 3) / posts)};
    Objective& objective = add_objective(post_);
    if (random_.chance(0.5)) objective.control = Control::sole;
    all.holds.push_back(name_of(objective.area.front()));
    if (random_.chance(0.2)) raise(theatre_.defender, 1, post_);
  }
  if (defenders_.units.empty() || random_.chance(0.5))
    raise(theatre_.defender, random_.between(1, 2), on_edge(theatre_.depth - 1));
  if (random_.chance(0.6)) {
    for (Regiment& unit : defenders_.units) unit.tether = {unit.at, random_.below(2)};
  }
  allow_time(scenario_.objectives.back().area);
  if (random_.chance(0.75)) return require(all);
  add_objective(on_edge(theatre_.depth - 1)).owner = theatre_.defender;
  scenario_.wins_ties = theatre_.defender;
}

/// The attacker is near already, and comes from more than one side.
void Designer::envelopment() {
  post_ = {theatre_.width / 2 + random_.between(-1, 1), theatre_.depth / 2};
  const int units = random_.between(3, 8);
  raise(theatre_.defender, units, post_);
  const Square centre = theatre_.at(post_.across, post_.deep);
  const int bodies = random_.between(2, 3);
  constexpr std::array<Place, 4> kQuarters{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
  for (int quarter = random_.below(4), left = bodies; left > 0; --left) {
    const auto [aside, ahead] = kQuarters[(quarter + left) % 4];
    const int steps = random_.between(3, 6);
    const Place place{post_.across + aside * steps, post_.deep + ahead * steps};
    for (Regiment& unit : raise(theatre_.attacker, units / bodies + random_.below(2), place))
      unit.facing = facing_towards(scenario_.tiling(), *unit.at, centre);
  }
  allow_time({centre});
  if (random_.chance(0.4)) {
    add_objective(post_);
    put_the_onus_on_the_attacker();
  } else if (random_.chance(0.5)) {
    open_exit(theatre_.defender);
    defenders_.wins_if = {{.exited = random_.between(1, (units + 1) / 2)}};
    scenario_.otherwise = theatre_.attacker;
  }
}

/// The defender stands behind one way over the river, and there may be another.
void Designer::forced_crossing() {
  const int bank = random_.between(2, theatre_.depth - 4);
  crossings_ = theatre_.bar_with_crossings(bank, random_.between(1, 3));
  const int units = random_.between(2, 9);
  raise(theatre_.attacker, units, on_edge(0));
  const Place guarded{theatre_.across_of(crossings_.front()), bank + random_.between(1, 2)};
  raise(theatre_.defender, std::max(1, units * random_.between(35, 100) / 100), guarded);
  if (random_.chance(0.3)) {
    open_exit(theatre_.attacker);
    allow_time(attackers_.exits);
    require({.exited = random_.between(1, (units + 1) / 2)});
  } else {
    post_.deep = random_.between(bank + 2, theatre_.depth - 1);
    allow_time(add_objective(post_).area);
    put_the_onus_on_the_attacker();
  }
  scenario_.turns += random_.between(0, recipe_.turns_to_fight);
}

void Designer::breakthrough() {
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
void Designer::withdrawal() {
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
void Designer::raid() {
  const int units = random_.between(3, 9);
  raise(theatre_.attacker, units, on_edge(0));
  raise(theatre_.defender, std::max(2, units * random_.between(40, 110) / 100), post_);
  allow_time(theatre_.block(post_.across - 1, post_.across + 1, post_.deep - 1, post_.deep));
  Condition condition{.destroyed = random_.between(1, (std::ssize(defenders_.units) + 1) / 2)};
  if (random_.chance(0.6)) condition = {.victims = {defenders_.units.front().name = "The quarry"}};
  if (random_.chance(0.3)) condition.survivors = {attackers_.units.back().name = "The guard"};
  require(condition);
  if (random_.chance(0.3)) defenders_.wins_if = {{.destroyed = (units + 2) / 3}};
}

/// The train must cross the map, past an enemy who lies on its flank.
void Designer::convoy() {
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
void Designer::race() {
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
void Designer::gauntlet() {
  const int riders = random_.between(1, 5);
  raise(theatre_.attacker, riders, on_edge(0), Branch::horse);
  raise(theatre_.defender, random_.between(1, 3), post_, Branch::guns);
  raise(theatre_.defender, random_.between(0, riders / 2), post_);
  open_exit(theatre_.attacker);
  allow_time(attackers_.exits);
  require({.exited = random_.between(1, riders)});
}

/// There is no way across, so fire must do it all.
void Designer::cannonade() {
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
