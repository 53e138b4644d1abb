// Another program as a player, through the engine protocol.
#pragma once

#include "libai/match/harness.h"

namespace vedette {

/// Whether a player's text begins "engine:".
bool is_outside_player(std::string_view text);

/// From "engine:time=100ms,timeout=5s,command=python3 bot.py". The command takes the rest of the
/// text, and is run by the shell once for each game.
absl::StatusOr<Guest> parse_outside_player(std::string_view text);

}  // namespace vedette
