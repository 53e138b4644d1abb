// A save is a scenario file of the position as it stands, so that any command can read it. One more
// table holds the arrangements, the start and every step since.
#pragma once

#include <optional>
#include <string>

#include "tools/session/session.h"

namespace vedette::session {

inline constexpr int kSaveFormat = 1;

std::string write_save(const Session& session);

/// A scenario, or a saved game.
struct Opened {
  std::shared_ptr<const Battle> battle;
  std::optional<Session> saved;
};

/// A save is played through, and refused unless it leads to the position that it shows.
absl::StatusOr<Opened> open_text(std::string_view text, std::string_view origin);

}  // namespace vedette::session
