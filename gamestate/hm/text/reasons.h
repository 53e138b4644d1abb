// Why an order is worth giving, in a line, from the real odds.
#pragma once

#include <absl/types/span.h>

#include <string>
#include <vector>

#include "gamestate/hm/rules/rules.h"

namespace vedette::hm {

/// One for each of `plan`, which must be legal in turn. Orders are explained by how things stand
/// once all of them have been given.
template <class Size>
std::vector<std::string> reasons_for(const Rules<Size>& rules, const State<Size>& state,
                                     absl::Span<const Action> plan);

}  // namespace vedette::hm
