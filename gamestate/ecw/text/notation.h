// Reading a decision that was typed, in order to say what is wrong with it.
#pragma once

#include <optional>
#include <string_view>

#include "gamestate/ecw/rules/order.h"

namespace vedette::ecw {

/// A decision as it was typed, which need not make sense on this map.
struct TypedOrder {
  Verb verb = Verb::move;
  Square from;
  std::optional<Square> to;
  std::optional<Hexside> facing;
  std::optional<Formation> formation;
};

/// Nothing, unless the text is in the notation of a decision that names a hex.
std::optional<TypedOrder> read_notation(std::string_view original);

}  // namespace vedette::ecw
