// Changes to a scenario's file, named by the paths of `--vary`. docs/balance.md lists those.
#pragma once

#include "gamestate/battle/battle.h"
#include "libai/study/file_edits.h"

namespace vedette {

/// Each variant is read afresh from an edited copy of the battle's file, and so is just what the
/// designer would get by making that edit.
class WhatIf {
 public:
  /// The battle must outlive it.
  explicit WhatIf(const Battle& base);

  /// What the file comes to with no edits.
  const Scenario& scenario() const { return unedited_->scenario(); }
  /// Requires paths that are `in_full`.
  absl::StatusOr<std::unique_ptr<Battle>> after(const std::vector<FileEdit>& edits) const;
  /// With each of those paths given its value, both as they were typed.
  absl::StatusOr<std::unique_ptr<Battle>> with(
      const std::vector<std::pair<KeyPath, std::string>>& values) const;

  /// The one spelling of a path. A unit's is its side, "units", its number in the chart and its
  /// key; a general's is alike; an objective's is "objective", its cells and its key; and an
  /// event's or a demolition's is "event", its index and its key. Throws a `Refusal` for a piece
  /// that is not there.
  KeyPath in_full(KeyPath path) const;

 private:
  std::optional<KeyPath> piece_called(const std::string& word, std::optional<Side> side,
                                      bool general) const;

  std::unique_ptr<Battle> battle_of(Entry file) const;

  const Battle& base_;
  Entry file_;
  std::unique_ptr<Battle> unedited_;
};

}  // namespace vedette
