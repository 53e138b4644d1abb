// What the rules that were written for a tape measure all say of troops and ground.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette::measured {

enum class Arm : std::uint8_t { foot, horse, guns };
inline constexpr std::array<std::string_view, 3> kArmNames{"infantry", "cavalry", "artillery"};

/// From where something comes at a unit.
enum class Aspect : std::uint8_t { front, flank, rear };
inline constexpr std::array<std::string_view, 3> kAspectNames{"front", "flank", "rear"};

inline constexpr std::array<std::string_view, 3> kFormationNames{"line", "column", "square"};

constexpr Arm arm_of(Branch branch) {
  return branch <= Branch::light_foot ? Arm::foot
                                      : (branch == Branch::horse ? Arm::horse : Arm::guns);
}

/// What a game makes of a terrain.
struct Ground {
  bool blocks_sight = false;
  /// It may slow a move.
  bool rough = false;
  /// Its condition can change in play, and so it has a byte in the state.
  bool is_site = false;
  /// What it is worth to a unit that stands there, in the game's own measure.
  std::uint8_t protection = 0;
};

}  // namespace vedette::measured
