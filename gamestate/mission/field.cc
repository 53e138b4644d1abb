#include "gamestate/mission/field.h"

#include <absl/strings/str_format.h>

namespace vedette::mission {

bool needs_ledger(const Scenario& scenario) {
  const auto counts_turns = [](const Condition& condition) { return condition.for_turns > 1; };
  return std::any_of(scenario.armies.values.begin(), scenario.armies.values.end(),
                     [&](const Army& army) {
                       return army.most_orders || army.when_broken == WhenBroken::exhausted ||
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
      is_watched = is_watched || unit.waits_until > 1;
      has_limits = has_limits || unit.waits_until > 1 || unit.tether;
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
  int streaks = 0;
  for (const Side side : kSides) list_goals(side, streaks);
}

void Forces::list_goals(Side side, int& streaks) {
  for (const Condition& condition : scenario.armies[side].wins_if) {
    Goal& goal = goals[side].emplace_back(Goal{&condition});
    for (const std::string& word : condition.holds)
      goal.holds |= 1 << *scenario.find_objective(word);
    goal.victims = pieces_named(enemy_of(side), condition.victims);
    goal.survivors = pieces_named(side, condition.survivors);
    if (condition.for_turns > 1) goal.streak = streaks++;
  }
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
