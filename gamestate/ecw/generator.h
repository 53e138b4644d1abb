#pragma once

#include <cstdint>
#include <string>

namespace vedette::ecw {

/// The scenario file of a made-up battle, for training. Its sides are similar, but seldom equal.
std::string generate_battle(std::uint64_t seed);

}  // namespace vedette::ecw
