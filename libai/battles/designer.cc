#include "libai/battles/designer.h"

#include "gamestate/mission/routes.h"
#include "libai/battles/complications.h"
#include "libai/battles/landscape.h"
#include "libai/battles/recruiting.h"
#include "libai/battles/surprises.h"

namespace vedette {

Designer::Designer(const Recipe& recipe, Random& random)
    : recipe_(recipe),
      random_(random),
      scenario_(*recipe.vocabulary),
      theatre_(scenario_, random),
      attackers_(scenario_.armies[theatre_.attacker]),
      defenders_(scenario_.armies[theatre_.defender]) {}

Scenario Designer::design() {
  scenario_.name = "A made-up mission";
  vary_house_rules(scenario_, random_);
  invent_ground_and_troops(scenario_, random_);
  landscape(scenario_, random_);
  post_ = {random_.below(theatre_.width),
           random_.between(theatre_.depth / 2 + 1, theatre_.depth - 1)};
  const bool has_surprises = random_.chance(0.3);
  choose_a_kind(has_surprises);
  if (recipe_.vary_own_keys != nullptr) recipe_.vary_own_keys(scenario_, random_);
  fit_ground_to_armies(scenario_, theatre_, random_);
  complicate(scenario_, theatre_, random_);
  if (has_surprises) add_surprises(scenario_, theatre_, crossings_, random_);
  return scenario_;
}

Objective& Designer::add_objective(Place place) {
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

absl::Span<Regiment> Designer::raise(Side side, int units, Place centre,
                                     std::optional<Branch> branch) {
  Army& army = scenario_.armies[side];
  const std::size_t first = army.units.size();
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
  return absl::MakeSpan(army.units).subspan(first);
}

void Designer::open_exit(Side side, int deep) {
  const int across = random_.below(theatre_.width);
  clear_for_troops(scenario_, theatre_.at(across, deep));
  const int first = across - random_.below(2);
  scenario_.armies[side].exits = theatre_.block(first, across + random_.below(3), deep, deep);
}

void Designer::allow_time(const Area& goal, std::optional<Side> side) {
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

void Designer::put_the_onus_on_the_attacker() {
  for (Objective& objective : scenario_.objectives) {
    const bool lasting = objective.control.value_or(Control::last) == Control::last;
    if (lasting && random_.chance(0.7)) objective.owner = theatre_.defender;
    if (!objective.owner && random_.chance(0.3)) objective.only_for = theatre_.attacker;
  }
  if (random_.chance(0.5)) require(holding());
  if (random_.chance(0.4)) scenario_.wins_ties = theatre_.defender;
}

Condition Designer::holding() {
  Condition condition;
  for (const Objective& objective : scenario_.objectives) {
    if (condition.holds.empty() || random_.chance(0.4))
      condition.holds.push_back(name_of(objective.area.front()));
  }
  condition.at_end = random_.chance(0.4);
  if (!condition.at_end && random_.chance(0.5)) condition.for_turns = random_.between(2, 3);
  return condition;
}

void Designer::require(Condition condition) {
  if (!condition.at_end && random_.chance(0.15))
    condition.by_turn = std::max(3, scenario_.turns * 3 / 4);
  attackers_.wins_if.push_back(std::move(condition));
  if (random_.chance(0.8)) scenario_.otherwise = theatre_.defender;
}

}  // namespace vedette
