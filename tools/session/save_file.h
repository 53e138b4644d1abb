#pragma once

#include "libai/service/session/saved_game.h"
#include "tools/common/replacing.h"

namespace vedette::session {

/// A game's file, as this program last saw it. Whoever writes it should hold a `Claim`.
class SaveFile {
 public:
  /// `text` is what was read from it, if anything was, and `steps` how many that has.
  explicit SaveFile(std::string path, std::string text = "", std::size_t steps = 0)
      : path_(std::move(path)), text_(std::move(text)), steps_(steps) {}

  const std::string& path() const { return path_; }
  /// Whether nobody else has written it since.
  bool is_as_it_was() const;

  /// Refuses to write over anything but what it last saw, or an earlier state of the same game;
  /// or to write what could not be read.
  absl::Status write(const Session& game, Force force = Force::no);
  /// The same, unless the save can wait.
  absl::Status keep_up(const Session& game, bool waits_for_a_person);

 private:
  absl::Status check_replaceable(const Session& game) const;

  std::string path_;
  std::string text_;
  std::size_t steps_;
};

}  // namespace vedette::session
