// 16-bit numbers, most of them small, in raw DEFLATE.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vedette::network {

/// `words` are little-endian.
std::string deflated(std::string_view words);

/// Nothing, unless they come to just `size` bytes.
std::optional<std::string> inflated(std::string_view bytes, std::size_t size);

}  // namespace vedette::network
