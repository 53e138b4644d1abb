#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace vedette::mission {

/// What a side sets itself to do. The `natural` plan does some of each, as the mission asks.
enum class Intent : std::uint8_t { natural, storm, hold, get_away, seek_battle };
inline constexpr std::array<std::string_view, 5> kIntentNames{"natural", "storm", "hold",
                                                              "get-away", "seek-battle"};

}  // namespace vedette::mission
