#include "gamestate/mission/field.h"

#include <absl/strings/str_format.h>

#include "gamestate/scenario/events.h"

namespace vedette::mission {

bool needs_ledger(const Scenario& scenario) {
  const auto counts_turns = [](const Condition& condition) { return condition.for_turns > 1; };
  return !scenario.events.empty() ||
         std::any_of(scenario.armies.values.begin(), scenario.armies.values.end(),
                     [&](const Army& army) {
                       return army.most_orders || army.when_broken == WhenBroken::exhausted ||
                              !army.blinds.empty() ||
                              std::any_of(army.wins_if.begin(), army.wins_if.end(), counts_turns);
                     });
}

Forces::Forces(Scenario described, int first_red)
    : scenario_(std::make_shared<const Scenario>(std::move(described))),
      scenario(*scenario_),
      blue_units_(std::ssize(scenario.armies[Side::blue].units)),
      first_red_(std::max(first_red, blue_units_)) {
  for (const Side side : kSides) {
    int id = side == Side::blue ? 0 : first_red_;
    for (const Regiment& unit : scenario.armies[side].units) {
      units_.push_back(static_cast<UnitId>(id++));
      if (scenario.armies[side].may_leave(unit)) leavers[side].push_back(units_.back());
      if (unit.expendable) expendables[side].push_back(units_.back());
      if (!unit.expendable && scenario.types[unit.type].counts_for != 1)
        weighted[side].push_back(units_.back());
      const bool waits = unit.waits_until > 1 || !unit.waits_for.empty();
      is_watched = is_watched || waits;
      has_limits = has_limits || waits || unit.tether;
    }
    const Army& army = scenario.armies[side];
    has_limits = has_limits || army.most_orders || army.when_broken == WhenBroken::exhausted;
  }
  pieces_ = units_;
  for (const Side side : kSides) {
    for (int number = 0; number < std::ssize(scenario.armies[side].generals); ++number) {
      pieces_.push_back(generals_[side].emplace_back(general_id(side, number)));
    }
  }
  for (const PieceId id : pieces_) {
    if (scenario.whereabouts(piece(id)) == Whereabouts::to_come) latecomers.push_back(id);
  }
  list_objectives();
  list_goals();
  list_surprises();
}

Goal Forces::goal_for(Side side, const Condition& condition, int& streaks) const {
  Goal goal{&condition};
  for (const std::string& word : condition.holds) goal.holds |= 1 << *scenario.find_objective(word);
  for (const std::string& name : condition.happened) goal.happened |= event_named(scenario, name);
  goal.victims = pieces_named(enemy_of(side), condition.victims);
  goal.survivors = pieces_named(side, condition.survivors);
  if (condition.for_turns > 1) goal.streak = streaks++;
  return goal;
}

void Forces::list_goals() {
  int streaks = 0;
  for (const Side side : kSides) {
    for (const Condition& condition : scenario.armies[side].wins_if)
      goals[side].push_back(goal_for(side, condition, streaks));
  }
  for (const ScenarioEvent& event : scenario.events) {
    triggers.push_back(event.trigger
                           ? goal_for(event.side.value_or(Side::blue), *event.trigger, streaks)
                           : Goal());
  }
}

void Forces::list_surprises() {
  for (const PieceId id : pieces_) {
    cues_[index_of(id)].first = event_named(scenario, piece(id).arrives_after);
    if (is_general(id)) continue;
    cues_[index_of(id)].second = event_named(scenario, regiment(id).waits_for);
    if (piece(id).hidden) hidden[owner(id)].push_back(id);
    if (piece(id).may_be_absent()) diced[owner(id)].push_back(id);
  }
  for (const Side side : kSides) {
    for (const Square at : scenario.armies[side].blinds) {
      blinds_of_[side] |= 1 << blinds.size();
      blinds.push_back({side, at});
      has_common_orders[side] = true;
    }
  }
  for (const ScenarioEvent& event : scenario.events) {
    if (event.is_demolition) has_common_orders[*event.side] = true;
  }
  has_surprises = !scenario.events.empty() || !blinds.empty();
  has_closed_ground = std::ranges::any_of(
      scenario.terrains, [](const TerrainType& terrain) { return !terrain.closed_to.empty(); });
}

std::vector<PieceId> Forces::pieces_named(Side side, const std::vector<std::string>& names) const {
  std::vector<PieceId> found;
  for (const PieceId id : pieces_) {
    const bool named =
        !piece(id).name.empty() && find_name(piece(id).name, NameList(names.begin(), names.end()));
    if (owner(id) == side && named) found.push_back(id);
  }
  return found;
}

void Forces::list_objectives() {
  for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
    const Control control = scenario.control_of(scenario.objectives[i]);
    controls_[static_cast<int>(control)] |= 1 << i;
    is_watched = is_watched || control < Control::taken;
    middles_.push_back(vedette::middle_of(scenario.tiling(), scenario.objectives[i].area));
    const std::optional<int> until = scenario.objectives[i].until;
    if (until) timed_objectives |= 1 << i;
    for (int turn = until.value_or(kMaxTurns) + 1; turn <= kMaxTurns; ++turn)
      settled_[turn] |= 1 << i;
  }
}

std::string Forces::name(PieceId id) const {
  if (!is_general(id)) return scenario.name_of(owner(id), regiment(id));
  return piece(id).name.empty() ? absl::StrFormat("%s general", name_of(owner(id)))
                                : piece(id).name;
}

}  // namespace vedette::mission
