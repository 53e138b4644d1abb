#pragma once

#include <cstdint>
#include <string>

namespace vedette::hm {

/// The scenario file of a made-up battle, with a varied map, armies, objectives and options. Two
/// in three are symmetric, and the rest have armies of about the same size. Most boards are from
/// 6x6 to 12x12, and one in forty is larger, up to 20x24.
std::string generate_battle(std::uint64_t seed);

/// The same, with one or more of a convoy, a withdrawal, objectives to hold until some turn, a side
/// that wins ties, arrivals on a die roll and deployment zones. They need not be fair. Boards are
/// from 6x6 to 8x8, where games are quickest.
std::string generate_mission(std::uint64_t seed);

}  // namespace vedette::hm
