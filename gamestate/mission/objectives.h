// Who holds the objectives: S1 and S2.
#pragma once

#include <bit>

#include "gamestate/mission/deployment.h"

namespace vedette::mission {

inline constexpr Saying kObjectivePasses{Saying::Kind::objective, "{Objective} passes to {army}"};
inline constexpr Saying kObjectiveLapses{Saying::Kind::objective,
                                         "{Objective} is no longer held by {army}"};
inline constexpr Saying kObjectiveSettled{Saying::Kind::objective,
                                          "{Objective} goes to {army} for good"};

template <View V>
std::optional<Side> holder_of(const V& view, int objective) {
  for (const Side side : kSides) {
    if ((view.state.held[side] >> objective & 1) != 0) return side;
  }
  return std::nullopt;
}

/// The side's units that stand in it.
struct Presence {
  int count = 0;
  UnitId first = UnitId::none;
};

template <View V>
Presence presence_in(const V& view, int objective, Side side) {
  Presence presence;
  for (const UnitId id : view.field.ids(side)) {
    const Cell at = view.place_of(id);
    if (!on_map(at) || view.field.objective_bit(at) != 1 << objective || view.is_lost(id)) continue;
    if (presence.count++ == 0) presence.first = id;
  }
  return presence;
}

/// The side that has a unit on its first cell, even one that is lost.
template <View V>
std::optional<Side> occupant_of(const V& view, const Objective& objective) {
  for (const UnitId id : view.field.ids()) {
    if (view.place_of(id) == V::Grid::cell(objective.area.front())) return view.field.owner(id);
  }
  return std::nullopt;
}

template <class Board>
class Objectives {
 public:
  explicit Objectives(const Board& board)
      : board_(board),
        field_(board.field),
        all_(board.field.scenario.objectives),
        held_(board.state.held) {}

  /// The unit has come to that cell of its own will.
  void take(UnitId id, Cell cell) const {
    const ObjectiveSet bit = field_.objective_bit(cell) & field_.held_by(Control::taken);
    if (bit != 0 && pass(bit, field_.owner(id))) board_.report(taking(), id, cell);
  }

  /// E17: at the start of its turn, a side scores for what its units alone stand in...
  void garrison(Side side) const {
    for (unsigned bits = field_.held_by(Control::garrisoned); bits != 0; bits &= bits - 1) {
      const int index = std::countr_zero(bits);
      if (!all_[index].counts_for(side)) continue;
      const UnitId id = presence_in(board_.view(), index, side).first;
      if (id == UnitId::none || presence_in(board_.view(), index, enemy_of(side)).count > 0)
        continue;
      if (pass(1 << index, side))
        board_.report(taking(), id, board_.view().place_of(id), all_[index].points);
    }
  }
  /// ...until the last of them has left that cell of it.
  void vacate(Side side, Cell cell) const {
    const ObjectiveSet bit = field_.objective_bit(cell) & held_[side];
    if (bit == 0 || (bit & field_.held_by(Control::garrisoned)) == 0 || is_settled(bit)) return;
    if (presence_in(board_.view(), std::countr_zero(bit), side).count == 0) held_[side] &= ~bit;
  }

  /// Those that go by who stands in them.
  void recount() const {
    for (int index = 0; index < std::ssize(all_); ++index) {
      const Control control = field_.scenario.control_of(all_[index]);
      if (control >= Control::taken || is_settled(1 << index)) continue;
      const int blue = presence_in(board_.view(), index, Side::blue).count;
      const int red = presence_in(board_.view(), index, Side::red).count;
      const bool decided =
          blue != red && (control == Control::majority || std::min(blue, red) == 0);
      const std::optional<Side> holder = holder_of(board_.view(), index);
      if (decided) {
        hand_over(index, blue > red ? Side::blue : Side::red);
      } else if (holder && control != Control::last) {
        held_[*holder] &= ~(1 << index);
        board_.announce(kObjectiveLapses, *holder, all_[index].area.front());
      }
    }
  }

  /// S9: a side that is left alone on the table takes all that are not yet settled.
  void hand_all_to(Side side) const {
    for (int index = 0; index < std::ssize(all_); ++index) hand_over(index, side);
  }

  void report_settled() const {
    for (unsigned timed = field_.timed_objectives; timed != 0; timed &= timed - 1) {
      const Objective& objective = all_[std::countr_zero(timed)];
      const std::optional<Side> side = holder_of(board_.view(), std::countr_zero(timed));
      if (!side || objective.until != board_.clock().turn) continue;
      board_.announce(kObjectiveSettled, *side, objective.area.front());
    }
  }

  /// As the file has them. Requires the units in their places.
  void set_out() const {
    for (int index = 0; index < std::ssize(all_); ++index) {
      if (const std::optional<Side> side = first_holder(index)) held_[*side] |= 1 << index;
    }
  }

 private:
  Saying taking() const {
    const Phrases& phrases = field_.scenario.vocabulary->phrases;
    return {Saying::Kind::objective, phrases.taking, phrases.point};
  }
  bool is_settled(ObjectiveSet bit) const {
    return (bit & field_.settled(board_.clock().turn)) != 0;
  }

  /// Whether that is a change.
  bool pass(ObjectiveSet bit, Side side) const {
    if ((held_[side] & bit) != 0 || is_settled(bit)) return false;
    held_[side] |= bit;
    held_[enemy_of(side)] &= ~bit;
    return true;
  }

  void hand_over(int index, Side side) const {
    if (pass(1 << index, side)) board_.announce(kObjectivePasses, side, all_[index].area.front());
  }

  /// A unit that starts on an objective holds it, unless the file knows better or it is still being
  /// deployed. A garrison's claim lapses if it has been moved off since the file was written.
  std::optional<Side> first_holder(int index) const {
    using Holder = Objective::Holder;
    const Objective& objective = all_[index];
    const Control control = field_.scenario.control_of(objective);
    const auto view = board_.view();
    const auto stands_in_it = [&](Side side) {
      return objective.counts_for(side) && presence_in(view, index, side).count > 0;
    };
    if (objective.holder == Holder::nobody) return std::nullopt;
    if (objective.holder == Holder::occupant) {
      const auto side = std::find_if(kSides.begin(), kSides.end(), stands_in_it);
      return side == kSides.end() ? std::nullopt : std::optional(*side);
    }
    if (objective.holder != Holder::unsaid) {
      const auto side = static_cast<Side>(objective.holder);
      const bool lapses =
          control == Control::garrisoned && !is_settled(1 << index) && !view.is_over();
      return lapses && !stands_in_it(side) ? std::nullopt : std::optional(side);
    }
    const std::optional<Side> occupant = occupant_of(view, objective);
    const bool takes = control == Control::taken && occupant && !is_settled(1 << index) &&
                       !is_deploying(view, *occupant, Board::Grid::cell(objective.area.front()));
    return takes ? occupant : objective.owner;
  }

  const Board& board_;
  const typename Board::Field& field_;
  const std::vector<Objective>& all_;
  decltype(Board::State::held)& held_;
};

}  // namespace vedette::mission
