#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/session/saved_game.h"

namespace vedette::session {

/// The folder in which games save themselves, each under a number.
class SaveFolder {
 public:
  using Number = std::int64_t;

  /// Without a folder, it is vedette/games in the user's folder for data.
  explicit SaveFolder(const std::optional<std::string>& folder);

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
