#pragma once

#include "gamestate/hm/battle.h"
#include "tests/support/check.h"

namespace vedette::testing {

inline absl::StatusOr<std::unique_ptr<Battle>> read_hm(std::string_view text) {
  std::unique_ptr<Battle> battle;
  const absl::Status status =
      read_document(text, "test.toml", [&](const Entry& file) { battle = hm::read_battle(file); });
  if (!status.ok()) return status;
  return battle;
}

}  // namespace vedette::testing
