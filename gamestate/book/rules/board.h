// Moving the figures and taking them off, with all that follows for generals and objectives.
#pragma once

#include "gamestate/book/rules/view.h"
#include "gamestate/kit/rules/board.h"
#include "gamestate/kit/rules/events.h"

namespace vedette::book {

inline constexpr Saying kLosesStrength{Saying::Kind::hits, "{unit} on {place} loses {number}",
                                       "strength point"};
inline constexpr Saying kRallies{Saying::Kind::other, "{unit} on {place} has {number} left",
                                 "strength point"};
inline constexpr Saying kAdvances{Saying::Kind::other, "{unit} advances into {place}"};

class Board : public kit::Board<View> {
 public:
  using kit::Board<View>::Board;

  /// Without its generals. B16: it captures any of the enemy's who are there.
  void place(UnitId id, Cell to) const {
    state[id].at = to;
    for (const PieceId general : field.generals(enemy_of(field.owner(id)))) {
      if (general_in(state, general).at == to) remove_general(general, kit::kGeneralCaptured);
    }
  }

  /// A retreat or an advance, on which its generals always go along.
  void displace(UnitId id, Cell to) const {
    escort(field.owner(id), state[id].at, to);
    place(id, to);
  }

  void lose_strength(UnitId id, int points) const {
    const int left = field.troops(id).strength - state[id].hits;
    tell(kLosesStrength, id, std::min(points, left));
    if (points < left) {
      state[id].hits += points;
      return;
    }
    tell(kit::kDestroyed, id);
    state[id] = Unit{};
    if (!field.regiment(id).expendable) ++state.lost[field.owner(id)];
  }
};

}  // namespace vedette::book
