// A save is a scenario file of the position as it stands, so that any command can read it. One more
// table holds the terms, the start and every step since.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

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

/// The folder in which games save themselves, each under a number.
class Shelf {
 public:
  using Number = std::int64_t;

  /// Without a folder, it is vedette/games in the user's folder for data.
  explicit Shelf(const std::optional<std::string>& folder);

  const std::filesystem::path& folder() const { return folder_; }
  std::string path_of(Number number) const;
  /// The last to be played comes first.
  std::vector<Number> numbers() const;

  /// Saves it under a number that no other game has, even if two programs share the folder.
  absl::StatusOr<Number> add(const Session& session) const;
  absl::Status save(Number number, const Session& session) const;
  absl::StatusOr<Session> load(Number number) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace vedette::session
