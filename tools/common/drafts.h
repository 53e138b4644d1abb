// Altering a battle through a draft of its file, so that the rule set judges the result.
#pragma once

#include <absl/strings/numbers.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/draft.h"
#include "libai/rule_sets.h"

namespace vedette::drafts {

using Draft = nlohmann::ordered_json;

/// A message of `read_battle` taken apart, for a file that the user never sees.
struct Complaint {
  int line = 0;
  std::string cause;
};

/// Requires that the file's origin was empty.
inline Complaint complaint_in(std::string_view message) {
  Complaint complaint{0, std::string(message)};
  const std::size_t end = message.find(": ");
  if (message.starts_with(':') && end != std::string::npos &&
      absl::SimpleAtoi(complaint.cause.substr(1, end - 1), &complaint.line)) {
    complaint.cause.erase(0, end + 2);
  }
  return complaint;
}

/// An error has the cause alone, with no line.
inline absl::StatusOr<std::unique_ptr<Battle>> battle_of(const Draft& draft) {
  const absl::StatusOr<std::string> toml = toml_of(draft);
  VEDETTE_TRY(toml.status());
  absl::StatusOr<std::unique_ptr<Battle>> battle = read_battle(*toml, "");
  if (battle.ok()) return battle;
  return bad_input("%s", complaint_in(message_of(battle.status())).cause);
}

/// A word that a person typed, as the number, flag or text that it spells.
inline Draft value_of(const std::string& word) {
  if (int whole = 0; absl::SimpleAtoi(word, &whole)) return whole;
  if (double real = 0; absl::SimpleAtod(word, &real) && std::isfinite(real)) return real;
  if (find_name(word, {"true", "yes"})) return true;
  if (find_name(word, {"false", "no"})) return false;
  return word;
}

/// Where one of the chart's units comes in its own side's list.
inline std::size_t index_in_army(const Chart& chart, std::size_t unit) {
  std::size_t first = 0;
  while (chart.units[first].side != chart.units[unit].side) ++first;
  return unit - first;
}

}  // namespace vedette::drafts
