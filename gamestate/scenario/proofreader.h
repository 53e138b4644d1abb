// What the TOML parser does not do: it has no limit to what it takes on, and it describes the slips
// that people make only in its own terms.
#pragma once

#include "gamestate/scenario/entry.h"

namespace vedette {

/// Throws a `Refusal` if it nests so deep that the parser would overflow the stack, or has so many
/// values that it would fill the memory.
void check_depth_and_count(std::string_view text);

/// For text that the parser refused at that line and column, each from 1: the cause and the mend,
/// if it is a usual one.
std::optional<Remark> slip_in(std::string_view text, int line, int column);

}  // namespace vedette
