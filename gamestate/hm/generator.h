#pragma once

#include <cstdint>
#include <string>

namespace vedette::hm {

/// The scenario file of a made-up battle, with a varied map, armies, objectives and options. Two
/// in three are symmetric, and the rest have armies of about the same size. Most boards are from
/// 6x6 to 12x12, and one in forty is larger, up to 20x24.
std::string generate_battle(std::uint64_t seed);

}  // namespace vedette::hm
