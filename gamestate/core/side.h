// The two sides, and whose move it is.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace vedette {

/// Blue has its baseline in the south, and scores are given from its side.
enum class Side : std::uint8_t { blue, red };

inline constexpr std::array kSides{Side::blue, Side::red};
inline constexpr std::array<std::string_view, 2> kSideNames{"blue", "red"};

constexpr Side enemy_of(Side side) { return side == Side::blue ? Side::red : Side::blue; }
constexpr std::string_view name_of(Side side) { return kSideNames[static_cast<int>(side)]; }

/// Turns blue's score into `side`'s, and back again.
template <class Real>
constexpr Real score_for(Side side, Real blue_score) {
  return side == Side::blue ? blue_score : 1 - blue_score;
}

/// One value for each side.
template <class T>
struct BySide {
  std::array<T, 2> values{};

  constexpr T& operator[](Side side) { return values[static_cast<int>(side)]; }
  constexpr const T& operator[](Side side) const { return values[static_cast<int>(side)]; }
  bool operator==(const BySide&) const = default;
};

/// Who moves the game on. `nobody` does once it is over.
enum class Actor : std::uint8_t { blue, red, dice, nobody };

constexpr Actor actor_for(Side side) { return static_cast<Actor>(side); }
constexpr bool is_side(Actor actor) { return actor <= Actor::red; }
/// Requires `is_side(actor)`.
constexpr Side side_of(Actor actor) { return static_cast<Side>(actor); }

}  // namespace vedette
