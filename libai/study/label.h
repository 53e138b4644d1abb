// Which study a folder or a store holds. Studies with the same label may share their games.
#pragma once

#include <optional>

#include "libai/players/player_spec.h"
#include "libai/study/trial.h"

namespace vedette {

/// A release whose AI plays differently takes a new one.
inline constexpr int kStudyFormat = 3;

struct Label {
  struct Line {
    std::string what;
    std::string which;

    bool operator==(const Line&) const = default;
  };

  /// From its `text`. Anything else gives a label of format 0.
  static Label of(const std::string& text);
  std::string text() const;

  void add(std::string what, std::string which);
  void add(std::shared_ptr<const Battle> battle);
  /// Marks that change with the files that the player reads.
  void add_files_of(const PlayerSpec& player);

  /// Whether it is that very study, as another release played it. A release also chooses how long
  /// to tune.
  bool is_by_another_release(const Label& other) const {
    return subject == other.subject && (format != other.format || engine != other.engine);
  }

  int format = kStudyFormat;
  /// What the user asked for.
  std::vector<Line> subject;
  /// In games. A match has none.
  std::optional<std::int64_t> tuning;
  /// See `engine_mark`.
  std::uint64_t engine = 0;
  /// Those that were added. They are not kept in its text.
  std::vector<std::shared_ptr<const Battle>> battles;
};

/// Of the position as it stands.
std::uint64_t identity_of(const Battle& battle);

/// The line for a battle that has that mark.
Label::Line label_line(const Battle& battle, std::uint64_t mark);

/// Nothing if they agree; otherwise an error that names `place` and what differs.
absl::Status check_same_study(const std::string& place, const Label& held, const Label& wanted);

}  // namespace vedette
