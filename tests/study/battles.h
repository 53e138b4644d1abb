// Battles small enough to study many times over.
#pragma once

#include <absl/strings/str_replace.h>

#include "libai/study/trial.h"
#include "tests/support/check.h"

namespace vedette::testing {

/// Each side mirrors the other.
inline constexpr const char* kDuel = R"(
rules = "hm"
name = "Duel"
turns = 3
[map]
terrain = """
....
....
....
....
"""
objectives = [{ at = "b2" }, { at = "b3" }]
[blue]
units = [{ type = "infantry-muskets", at = "b1" }, { type = "cavalry", at = "c1" }]
[red]
units = [{ type = "infantry-muskets", at = "b4" }, { type = "cavalry", at = "c4" }]
)";

inline std::string duel_of(int turns) {
  return absl::StrReplaceAll(kDuel, {{"turns = 3", "turns = " + std::to_string(turns)}});
}

inline Setting setting_for(std::string_view scenario, std::string_view player, Extent extent) {
  return {must(read_battle(scenario, "test.toml")), must(parse_player(player)), 1, extent};
}

}  // namespace vedette::testing
