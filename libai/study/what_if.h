// Changes to a scenario, named by the paths of `--vary`. docs/balance.md lists those.
#pragma once

#include <functional>

#include "gamestate/battle/battle.h"

namespace vedette {

using KeyPath = std::vector<std::string>;

/// Whatever is wrong with a path or a value throws a `Refusal`.
class WhatIf {
 public:
  using Edit = std::function<void(Scenario&)>;

  /// The battle must outlive it.
  explicit WhatIf(const Battle& base);

  /// The scenario that edits are made to.
  const Scenario& scenario() const { return scenario_; }
  absl::StatusOr<std::unique_ptr<Battle>> after(const Edit& edit) const;
  /// With each of those paths given its value.
  absl::StatusOr<std::unique_ptr<Battle>> with(
      const std::vector<std::pair<KeyPath, std::string>>& values) const;

  /// The one spelling of a path. A unit's is its side, "units", its number in the chart and its
  /// key; a general's is alike; and an objective's is "objective", its cells and its key.
  KeyPath in_full(KeyPath path) const;

 private:
  std::optional<KeyPath> piece_called(const std::string& word, std::optional<Side> side,
                                      bool general) const;

  const Battle& base_;
  Scenario scenario_;
};

void leave_out(Scenario& scenario, int unit);

}  // namespace vedette
