// Moving the figures and taking them off, with all that follows for generals and objectives.
#pragma once

#include "gamestate/ecw/rules/view.h"
#include "gamestate/kit/rules/board.h"

namespace vedette::ecw {

inline constexpr Saying kLosesBases{Saying::Kind::hits, "{unit} on {place} loses {number}", "base"};
inline constexpr Saying kUnformed{Saying::Kind::other, "{unit} on {place} is now unformed"};
inline constexpr Saying kGeneralRetires{Saying::Kind::other, "{unit} retires to {place}"};

class Board : public kit::Board<View> {
 public:
  using kit::Board<View>::Board;

  /// Without its general.
  void place(UnitId id, Cell to) const {
    if (state[id].at == to) return;
    const Cell from = state[id].at;
    state[id].at = to;
    mission::Objectives(*this).vacate(field.owner(id), from);
    if (on_map(to) && field.ground(to).is_close()) lose_formation(id);
  }

  /// A retreat or an advance, on which a general always goes along.
  void displace(UnitId id, Cell to) const {
    escort(field.owner(id), state[id].at, to);
    place(id, to);
  }

  void lose_formation(UnitId id) const {
    if (!field.troops(id).is_foot() || state[id].formation == Formation::unformed) return;
    state[id].formation = Formation::unformed;
    tell(kUnformed, id);
  }

  void lose_bases(UnitId id, int bases) const {
    const int left = view().fighter(id).bases_left();
    tell(kLosesBases, id, std::min(bases, left));
    if (bases < left) {
      state[id].hits += bases;
      return;
    }
    tell(kit::kDestroyed, id);
    place(id, kNowhere);
    state[id] = Unit{};
    if (!field.regiment(id).expendable) ++state.lost[field.owner(id)];
  }

  void lose_general(Cell cell, Side side, const Saying& how) const {
    remove_general(general_id(side, *view().general_on(cell, side)), how);
    ++state.lost[side];
  }

  /// For the mission. Foot that was unformed only by where it stood is so no longer.
  void put(PieceId id, Cell cell, int facing) const {
    const auto unforms = [&](Cell at) {
      return !is_general(id) && on_map(at) && field.ground(at).is_close() &&
             field.troops(id).is_foot();
    };
    if (view().place_of(id) != cell && unforms(view().place_of(id)))
      state[id].formation = Formation::line;
    kit::Board<View>::put(id, cell, facing);
    if (unforms(cell)) lose_formation(id);
  }
};

}  // namespace vedette::ecw
