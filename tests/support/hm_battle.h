#pragma once

#include "gamestate/hm/battle.h"
#include "gamestate/hm/file/vocabulary.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/muster.h"
#include "gamestate/scenario/reader.h"
#include "tests/support/check.h"

namespace vedette::testing {

inline Scenario mustered_hm(const Entry& file) {
  Scenario scenario = read_scenario(file, hm::vocabulary());
  scenario.origin = "test.toml";
  muster(scenario);
  return scenario;
}

inline absl::StatusOr<std::unique_ptr<Battle>> read_hm(std::string_view text) {
  std::unique_ptr<Battle> battle;
  absl::Status status = read_document(
      text, "test.toml", [&](const Entry& file) { battle = hm::set_up(mustered_hm(file)); });
  if (!status.ok()) return status;
  return battle;
}

}  // namespace vedette::testing
