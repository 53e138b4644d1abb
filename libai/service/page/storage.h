#pragma once

#include <absl/status/statusor.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace vedette::page {

/// Where the page's games are kept, each as the text of a save under a number. A front end hands
/// one in. Others may use the same store meanwhile, so it is the truth.
class Storage {
 public:
  using Number = std::int64_t;

  Storage() = default;
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  virtual ~Storage() = default;

  /// The last to be played comes first.
  virtual std::vector<Number> numbers() const = 0;
  /// In milliseconds since 1970.
  virtual std::int64_t last_played(Number number) const = 0;
  /// For messages.
  virtual std::string name_of(Number number) const = 0;
  /// Nothing if there is no such game.
  virtual absl::StatusOr<std::optional<std::string>> read(Number number) const = 0;
  /// Under a number that no other game has or ever had.
  virtual absl::StatusOr<Number> add(const std::string& save) = 0;
  /// Nobody else writes that game for as long as the result is held.
  virtual absl::StatusOr<std::shared_ptr<void>> hold(Number number) = 0;
  /// Requires that it is held.
  virtual absl::Status write(Number number, const std::string& save) = 0;
  virtual absl::Status discard(Number number) = 0;

  /// If the service may be ended at any moment in the ordinary course, no save can wait.
  virtual bool wants_every_step() const { return false; }
};

}  // namespace vedette::page
