#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/common/claim.h"
#include "tools/session/save_file.h"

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

  /// Makes it if need be, and finds out whether it can be written.
  absl::Status prepare() const;
  /// Saves it under a number that no other game has or ever had, even if two programs share the
  /// folder.
  absl::StatusOr<Number> add(const Session& session) const;
  /// For a moment's work, so it waits a little for any other that has it.
  absl::StatusOr<Claim> claim(Number number) const;
  absl::Status discard(Number number) const;

 private:
  /// Notes on disk that the numbers so far, and `more` after them, are used. Returns the last.
  absl::StatusOr<Number> use_numbers(int more) const;

  std::filesystem::path folder_;
};

}  // namespace vedette::session
