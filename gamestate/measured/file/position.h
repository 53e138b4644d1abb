// The keys in which a measured game says how things stand. Every state can be written in them, and
// read back equal.
#pragma once

#include "gamestate/kit/file/dialect.h"
#include "gamestate/measured/rules/game.h"

namespace vedette::measured {

using Dialect = kit::Dialect<Unit, General, Clock>;

inline constexpr std::array<std::string_view, 3> kStatusNames{"steady", "retiring", "routed"};

kit::Attribute<Unit>::Slot slot_of(MarkId which);
kit::Attribute<Unit> mark(std::string_view key, MarkId which, std::string_view marker = "",
                          kit::Offer offer = kit::Offer::nobody);
kit::Attribute<Clock> fact(std::string_view key, FactId which);
kit::Attribute<Unit> formation(Names words);
/// Whether it is leaving the field, and the words for that which a player is offered.
kit::Attribute<Unit> status(Names offered);
kit::Attributes<General> general_keys();

/// Adds the dialect's keys, and whatever else the games share, to a game's own vocabulary.
Vocabulary completed(Vocabulary words, const Dialect& dialect);

/// As the file has it. The game adds what is its own, and then calls `take_up`.
State read_shared(const Field& field, const Dialect& dialect, std::vector<Remark>& remarks);
void take_up(const Game& game, State& state);

void record_shared(View view, const Dialect& dialect, Scenario& snapshot);

}  // namespace vedette::measured
