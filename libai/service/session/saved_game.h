// A save is a scenario file of the position as it stands, so that any command can read it. One more
// table holds the arrangements, the start and every step since.
#pragma once

#include <optional>
#include <string>

#include "libai/service/session/session.h"

namespace vedette::session {

inline constexpr int kSaveFormat = 2;

std::string write_save(const Session& session);
/// The same, but it refuses to give what could not be opened again.
absl::StatusOr<std::string> checked_save(const Session& session);

/// While nobody is being waited for, a long game need be written only each time that it has grown
/// by a small part. So all the writing comes to a fixed multiple of its final size.
bool save_can_wait(const Session& session, std::size_t steps_saved);

/// A scenario, or a saved game.
struct Opened {
  std::shared_ptr<const Battle> battle;
  std::optional<Session> saved;
};

/// A save is played through, and refused unless it leads to the position that it shows.
absl::StatusOr<Opened> open_text(std::string_view text, std::string_view origin);

}  // namespace vedette::session
