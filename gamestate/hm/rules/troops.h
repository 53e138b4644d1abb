// The unit table and the qualities of H&M squared, by Ross Macfarlane.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "gamestate/kit/rules/trait.h"

namespace vedette::hm {

/// H4.
enum class Arm : std::uint8_t { line_infantry, light_infantry, cavalry, artillery, wagons };
inline constexpr int kArms = 5;

enum class Quality : std::uint8_t { militia, irregular, regular, elite };
inline constexpr std::array<std::string_view, 4> kQualityNames{"militia", "irregular", "regular",
                                                               "elite"};

inline constexpr kit::Trait kQuality{
    .name = "quality", .words = kQualityNames, .usual = static_cast<int>(Quality::regular)};

/// The hits that destroy a unit.
constexpr int strength_of(Quality quality) {
  return std::array{1, 2, 2, 3}[static_cast<int>(quality)];
}

/// One row of the unit table.
struct Drill {
  Arm arm{};
  std::uint8_t movement = 0;
  std::uint8_t melee = 0;
  std::uint8_t range = 0;
  bool double_move = false;
  bool evades = false;
  bool indirect = false;
};

/// All that the rules need to know about a unit that never changes.
struct Troops : Drill {
  Quality quality = Quality::regular;
  std::uint8_t strength = 2;

  constexpr bool is(Arm wanted) const { return arm == wanted; }
  constexpr bool is_infantry() const { return arm <= Arm::light_infantry; }
  /// Artillery and wagons neither move into contact (H9) nor attack (H20).
  constexpr bool can_attack() const { return arm <= Arm::cavalry; }
  constexpr bool has_small_arms() const { return range > 0 && !is(Arm::artillery); }
  constexpr bool has_defensive_fire() const {
    return is(Arm::artillery) || (is_infantry() && range > 0);
  }
  constexpr bool squares_when_charged() const {
    return is(Arm::line_infantry) && quality >= Quality::regular;
  }
};

struct StandardType {
  std::string_view name;
  /// Three letters for the board in a terminal.
  std::string_view symbol;
  Drill drill;
};

// clang-format off
inline constexpr std::array<StandardType, 14> kStandardTypes{{
  //                                  arm            move melee range double evades indirect
  {"infantry-muskets",       "inf", {Arm::line_infantry,  1, 3,  2, false, false, false}},
  {"infantry-rifles",        "rif", {Arm::line_infantry,  1, 4,  3, false, false, false}},
  {"light-infantry-muskets", "ltm", {Arm::light_infantry, 1, 2,  2, true,  true,  false}},
  {"light-infantry-rifles",  "ltr", {Arm::light_infantry, 1, 2,  3, true,  true,  false}},
  {"light-infantry-spears",  "lts", {Arm::light_infantry, 1, 2,  0, true,  true,  false}},
  {"heavy-cavalry",          "hvc", {Arm::cavalry,        2, 4,  0, false, false, false}},
  {"cavalry",                "cav", {Arm::cavalry,        2, 3,  0, true,  false, false}},
  {"irregular-cavalry",      "irc", {Arm::cavalry,        3, 2,  2, true,  true,  false}},
  {"heavy-artillery",        "hva", {Arm::artillery,      1, 3, 10, false, false, false}},
  {"foot-artillery",         "art", {Arm::artillery,      1, 3,  8, false, false, false}},
  {"horse-artillery",        "hoa", {Arm::artillery,      2, 3,  6, false, false, false}},
  {"rockets",                "rkt", {Arm::artillery,      1, 1,  8, false, false, true}},
  {"mortars",                "mor", {Arm::artillery,      1, 1,  6, false, false, true}},
  {"wagons",                 "wag", {Arm::wagons,         1, 1,  0, false, false, false}},
}};
// clang-format on

inline constexpr int kGeneralMovement = 3;

/// A scenario's figures for a type, and back again.
inline Figures figures_of(const Drill& drill) {
  return {drill.movement, drill.melee, drill.range, drill.double_move, drill.evades};
}
inline Drill drill_of(const UnitType& type) {
  Drill drill = kStandardTypes[type.row].drill;
  drill.movement = type.figures[0];
  drill.melee = type.figures[1];
  drill.range = type.figures[2];
  drill.double_move = type.figures[3] != 0;
  drill.evades = type.figures[4] != 0;
  return drill;
}

inline Troops troops_of(const Scenario& scenario, const Regiment& regiment) {
  const auto quality = kQuality.of<Quality>(scenario, regiment);
  return {drill_of(scenario.types[regiment.type]), quality,
          static_cast<std::uint8_t>(strength_of(quality))};
}

}  // namespace vedette::hm
