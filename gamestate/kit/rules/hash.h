#pragma once

#include <array>
#include <bit>
#include <functional>
#include <type_traits>

#include "gamestate/core/random.h"

namespace vedette::kit {

/// Hashes a state by its bytes, so that no member can be left out. `Mix` joins the words.
template <class Mix = std::bit_xor<>>
class Hasher {
 public:
  template <class Part>
  Hasher& add(const Part& part) {
    static_assert(std::has_unique_object_representations_v<Part>, "padding would be hashed too");
    for (const auto word : std::bit_cast<std::array<std::uint64_t, sizeof(Part) / 8>>(part)) {
      hash_ = Mix()(hash_, scramble(word + (salt_ += 0x9e3779b97f4a7c15)));
    }
    return *this;
  }

  std::uint64_t hash() const { return hash_; }

 private:
  std::uint64_t hash_ = 0;
  std::uint64_t salt_ = 0;
};

}  // namespace vedette::kit
