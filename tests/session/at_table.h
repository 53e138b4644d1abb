// Small games with real dice, on an open field of 6x6.
#pragma once

#include "libai/rules/rule_sets.h"
#include "libai/service/session/session.h"
#include "tests/support/check.h"

namespace vedette::session {

inline Session at_table(const std::string& rules, const std::string& blue, const std::string& red,
                        const std::string& position = "") {
  const std::string text = absl::StrFormat(
      "rules = '%s'\n[map]\nterrain = \"%s\"\n[blue]\n%s\n[red]\n%s\n[position]\n%s", rules,
      R"(......\n......\n......\n......\n......\n......)", blue, red, position);
  return testing::must(
      Session::begin(testing::must(read_battle(text, "table")), {{{"human", "human"}}, true}));
}

inline Odds forecast_of(const Session& game, std::string_view order) {
  return game.battle().forecast(testing::must(parse_action(game.battle(), order))).value();
}

inline std::string last_words(const Session& game) { return game.steps().back().sentence(); }

/// The key that makes a unit plain infantry.
inline std::string foot_of(std::string_view rules) {
  if (rules == "hm") return "type = 'infantry-muskets'";
  return rules == "ecw" ? "type = 'foot'" : "type = 'infantry'";
}

}  // namespace vedette::session
