// Who holds the objectives: S1 and S2.
#pragma once

#include <bit>

#include "gamestate/mission/deployment.h"

namespace vedette::mission {

inline constexpr Saying kObjectivePasses{Saying::Kind::objective, "{Objective} passes to {army}"};
inline constexpr Saying kObjectiveSettled{Saying::Kind::objective,
                                          "{Objective} goes to {army} for good"};

template <View V>
std::optional<Side> holder_of(const V& view, int objective) {
  for (const Side side : kSides) {
    if ((view.state.held[side] >> objective & 1) != 0) return side;
  }
  return std::nullopt;
}

/// The side that has a unit on it, even one that is lost.
template <View V>
std::optional<Side> occupant_of(const V& view, const Objective& objective) {
  for (const UnitId id : view.field.ids()) {
    if (view.place_of(id) == V::Grid::cell(objective.at)) return view.field.owner(id);
  }
  return std::nullopt;
}

template <class Board>
class Objectives {
 public:
  using Grid = typename Board::Grid;

  explicit Objectives(const Board& board)
      : board_(board), all_(board.field.scenario.objectives), held_(board.state.held) {}

  /// The unit has come to that cell of its own will.
  void take(UnitId id, Cell cell) const {
    const ObjectiveSet bit = board_.field.objective_bit(cell);
    if (bit == 0) return;
    const Side side = board_.field.owner(id);
    if (pass(bit, side)) board_.report(taking(), id, cell);
  }

  /// E17: at the start of its turn, a side scores for what its units stand on...
  void garrison(Side side) const {
    for (const Objective& objective : all_) {
      const Cell cell = Grid::cell(objective.at);
      if (!objective.counts_for(side)) continue;
      const UnitId id = unit_of(board_.view(), side, cell);
      if (id == UnitId::none || !pass(board_.field.objective_bit(cell), side)) continue;
      board_.report(taking(), id, cell, objective.points);
    }
  }
  /// ...until they go.
  void vacate(Side side, Cell cell) const { held_[side] &= ~board_.field.objective_bit(cell); }

  /// S9: a side that is left alone on the table takes all that are not yet settled.
  void hand_all_to(Side side) const {
    for (std::size_t i = 0; i < all_.size(); ++i) {
      if (pass(1 << i, side)) board_.announce(kObjectivePasses, side, all_[i].at);
    }
  }

  void report_settled() const {
    for (unsigned timed = board_.field.timed_objectives; timed != 0; timed &= timed - 1) {
      const Objective& objective = all_[std::countr_zero(timed)];
      const std::optional<Side> side = holder_of(board_.view(), std::countr_zero(timed));
      if (!side || objective.until != board_.clock().turn) continue;
      board_.announce(kObjectiveSettled, *side, objective.at);
    }
  }

  /// As the file has them. Requires the units in their places.
  void set_out() const {
    for (std::size_t i = 0; i < all_.size(); ++i) {
      if (const std::optional<Side> side = first_holder(all_[i])) held_[*side] |= 1 << i;
    }
  }

 private:
  Saying taking() const {
    const Phrases& phrases = board_.field.scenario.vocabulary->phrases;
    return {Saying::Kind::objective, phrases.taking, phrases.point};
  }
  bool is_settled(ObjectiveSet bit) const {
    return (bit & board_.field.settled(board_.clock().turn)) != 0;
  }

  /// Whether that is a change.
  bool pass(ObjectiveSet bit, Side side) const {
    if ((held_[side] & bit) != 0 || is_settled(bit)) return false;
    held_[side] |= bit;
    held_[enemy_of(side)] &= ~bit;
    return true;
  }

  /// A unit that starts on an objective holds it, unless the file knows better or it is still being
  /// deployed. A garrison's claim lapses if it has been moved off since the file was written.
  std::optional<Side> first_holder(const Objective& objective) const {
    using Holder = Objective::Holder;
    const auto view = board_.view();
    const Cell cell = Grid::cell(objective.at);
    const std::optional<Side> occupant = occupant_of(view, objective);
    if (objective.holder == Holder::nobody) return std::nullopt;
    if (objective.holder == Holder::occupant) {
      return occupant && objective.counts_for(*occupant) ? occupant : std::nullopt;
    }
    if (board_.field.scenario.vocabulary->control == Control::garrisoned) return std::nullopt;
    if (objective.holder != Holder::unsaid) return static_cast<Side>(objective.holder);
    const bool deploying = occupant && is_deploying(view, *occupant, cell);
    const bool takes = occupant && !deploying && !is_settled(board_.field.objective_bit(cell));
    return takes ? occupant : objective.owner;
  }

  const Board& board_;
  const std::vector<Objective>& all_;
  decltype(Board::State::held)& held_;
};

}  // namespace vedette::mission
