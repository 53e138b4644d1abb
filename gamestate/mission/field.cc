#include "gamestate/mission/field.h"

#include <absl/strings/str_format.h>

namespace vedette::mission {

Forces::Forces(Scenario described, int first_red)
    : scenario(std::move(described)),
      blue_units_(std::ssize(scenario.armies[Side::blue].units)),
      first_red_(std::max(first_red, blue_units_)) {
  for (const Side side : kSides) {
    int id = side == Side::blue ? 0 : first_red_;
    for (const Regiment& unit : scenario.armies[side].units) {
      units_.push_back(static_cast<UnitId>(id++));
      if (unit.exit_points > 0) leavers[side].push_back(units_.back());
    }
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
  for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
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
