// Making in a scenario's file the edits that a designer would make by hand.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

using KeyPath = std::vector<std::string>;

/// As a value, it takes away the key, piece, objective or condition.
inline constexpr std::string_view kAbsent = "absent";

struct FileEdit {
  /// As `WhatIf::in_full` spells it.
  KeyPath path;
  Entry value;
};

/// Whether it is the terrain, height or road of some cells.
bool is_of_ground(const KeyPath& path);

/// `scenario` is what the file comes to, and the paths go by that. Throws a `Refusal` for a path
/// that leads nowhere. Whether the values will do is for the reader to say.
Entry edited_file(Entry file, const Scenario& scenario, const std::vector<FileEdit>& edits);

}  // namespace vedette
