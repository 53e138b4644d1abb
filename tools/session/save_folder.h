#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "libai/service/page/storage.h"
#include "tools/common/claim.h"

namespace vedette::session {

/// The folder in which games save themselves, each under a number.
class SaveFolder final : public page::Storage {
 public:
  /// Without a folder, it is vedette/games in the user's folder for data.
  explicit SaveFolder(const std::optional<std::string>& folder);

  const std::filesystem::path& folder() const { return folder_; }
  /// Makes it if need be, and finds out whether it can be written.
  absl::Status prepare() const;
  /// For a moment's work, so it waits a little for any other that has it.
  absl::StatusOr<Claim> claim(Number number) const;

  std::vector<Number> numbers() const override;
  std::int64_t last_played(Number number) const override;
  /// Its path.
  std::string name_of(Number number) const override;
  absl::StatusOr<std::optional<std::string>> read(Number number) const override;
  absl::StatusOr<Number> add(const std::string& save) override;
  absl::StatusOr<std::shared_ptr<void>> hold(Number number) override;
  absl::Status write(Number number, const std::string& save) override;
  absl::Status discard(Number number) override;

 private:
  /// Notes on disk that the numbers so far, and `more` after them, are used. Returns the last.
  absl::StatusOr<Number> use_numbers(int more) const;

  std::filesystem::path folder_;
};

}  // namespace vedette::session
