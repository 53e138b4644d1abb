// The keys in which a measured game says how things stand. Every state can be written in them, and
// read back equal.
#pragma once

#include "gamestate/measured/rules/game.h"

namespace vedette::measured {

template <class Id>
using Named = std::vector<std::pair<std::string_view, Id>>;

/// The words for what a game's states have. Each list holds the game's own and no more.
struct Dialect {
  struct Count {
    std::string_view key;
    std::uint8_t Unit::*count;
    int most;
  };

  Names formations;
  /// The first is the orders.
  Named<StepId> steps;
  Named<MarkId> marks;
  Named<FactId> facts;
  std::vector<Count> counts;
};

inline constexpr std::array<std::string_view, 3> kStatusNames{"steady", "retiring", "routed"};

/// The marks that all have, and then these.
Named<MarkId> marks_with(const Named<MarkId>& own);

/// Adds the dialect's keys, and whatever else the games share, to a game's own vocabulary.
/// `traits` are the keys that come between a unit's name and its place.
Vocabulary completed(Vocabulary words, const Dialect& dialect, const NameList& traits);

/// As the file has it. The game adds what is its own, and then calls `take_up`.
State read_state(const Field& field, const Dialect& dialect, std::vector<Remark>& remarks);
void take_up(const Game& game, State& state);

void record_state(View view, const Dialect& dialect, Scenario& snapshot);

}  // namespace vedette::measured
