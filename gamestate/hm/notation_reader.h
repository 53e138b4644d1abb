// What a typed decision means, whether or not it is legal.
#pragma once

#include <optional>
#include <string_view>

#include "gamestate/hm/order.h"

namespace vedette::hm {

/// Its squares need not be on any map. Where the notation has one square, both are that.
struct TypedOrder {
  Verb verb = Verb::end;
  Square from;
  Square to;
  Facing facing{};
  /// How many squares were typed.
  int squares = 0;
};

/// Nothing, unless the text is in the notation of a decision. Any move is a `Verb::move`.
std::optional<TypedOrder> read_notation(std::string_view text);

}  // namespace vedette::hm
