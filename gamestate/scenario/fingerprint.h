#pragma once

#include <cstdint>
#include <string_view>

#include "gamestate/core/random.h"

namespace vedette {

/// A hash that is the same in every build, so that files may keep it.
constexpr std::uint64_t fingerprint(std::string_view bytes) {
  std::uint64_t hash = bytes.size();
  for (const char byte : bytes) hash = scramble(hash + static_cast<unsigned char>(byte) + 1);
  return hash;
}

}  // namespace vedette
