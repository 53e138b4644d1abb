// A balance study in plain words, for the terminal and the report alike.
#pragma once

#include "libai/study/balance.h"

namespace vedette {

/// A battle is fair if blue's score lies between these.
inline constexpr double kFairLow = 0.45;
inline constexpr double kFairHigh = 0.55;

struct Warning {
  /// "misplayed", "sit-still", "rush", "strength", "idle-unit", "objective", "first-move", "draws"
  /// or "contact".
  std::string_view kind;
  std::string text;
};

/// What the score comes to, unless the checks show it to be wrong or the battle is hardly one.
std::string verdict_on(const Balance& balance, const Briefing& briefing);

/// What the checks came to, and then a sentence for each of the main figures.
std::vector<std::string> findings_of(const Balance& balance, const Setting& setting);

std::vector<Warning> warnings_of(const Balance& balance, const Setting& setting);

/// "Red beaten outright".
std::string describe(Ending ending, const Briefing& briefing);
/// "Blue won on points".
std::string describe(std::optional<Side> winner, const std::string& how, const Briefing& briefing);
/// "Blue sitting still".
std::string describe(const Probe& probe, const Balance& balance, const Briefing& briefing);
/// "49th Foot (c2)": with the place where it starts, since names need not differ.
std::string describe_unit(const Battle& start, std::size_t unit);

}  // namespace vedette
