// A battle of a few keys under any rule set, and the tests that are run on it under each.
#pragma once

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"
#include "tests/support/by_notation.h"

namespace vedette::testing {

/// What to add to a bare field, on which blue's foot stands on a1 and red's on h8.
struct Keys {
  std::string options;
  std::string objectives;
  std::string map;
  std::string blue;
  std::string blue_units;
  std::string red;
  std::string red_units;
  std::string tables;
  int turns = 4;
  /// What has become of those two.
  BySide<std::string> foot{{R"(at = "a1")", R"(at = "h8")"}};
};

/// What a scenario says for that rule set.
inline std::string rules_named(const std::string& rules) {
  return rules == "book" ? "attrition" : rules;
}

/// A sketch of a scenario, with the rule set's own words for RULES, FOOT, HORSE and LIGHT. DEEP is
/// water that cannot be crossed, and @ its letter.
inline std::string under(const std::string& rules, const std::string& sketch) {
  const auto word = [&](const char* hm, const char* ecw, const char* mexican, const char* others) {
    return in_quotes(rules == "hm" ? hm
                                   : (rules == "ecw" ? ecw : (rules == "1846" ? mexican : others)));
  };
  return absl::StrReplaceAll(sketch,
                             {{"RULES", in_quotes(rules_named(rules))},
                              {"FOOT", word("infantry-muskets", "foot", "infantry", "infantry")},
                              {"HORSE", word("cavalry", "trotters", "light-cavalry", "cavalry")},
                              {"LIGHT", word("light-infantry-rifles", "dragoons", "skirmishers",
                                             rules == "book" ? "skirmishers" : "light-infantry")},
                              {"DEEP", word("impassable", "river", "river", "river")},
                              {"@", rules == "hm" ? "#" : "~"}});
}

inline std::string scenario_for(const std::string& rules, const Keys& keys) {
  const std::string text = absl::StrFormat(
      R"(rules = "%s"
turns = %d
[options]
first = "blue"
%s
[map]
terrain = "........\n........\n........\n........\n........\n........\n........\n........"
objectives = [%s]%s
[blue]
%s
units = [{ type = FOOT, %s }, %s]
[red]
%s
units = [{ type = FOOT, %s }, %s]
%s)",
      rules_named(rules), keys.turns, keys.options, keys.objectives,
      keys.map.empty() ? "" : "\n" + keys.map, keys.blue, keys.foot[Side::blue], keys.blue_units,
      keys.red, keys.foot[Side::red], keys.red_units, keys.tables);
  return under(rules, text);
}

class Table : public ByNotation<Table> {
 public:
  using ByNotation::ByNotation;

  /// Everyone does nothing, and every roll is its last outcome, until that holds.
  Table& idle_until(const std::function<bool()>& arrived) {
    while (battle().actor() != Actor::nobody && !arrived()) {
      const bool roll = battle().actor() == Actor::dice;
      play(battle().text(roll ? battle().outcomes().back().action : battle().actions().front()));
    }
    return *this;
  }
  Table& to_orders(Side side, int turn) {
    return idle_until([&] {
      return battle().moment().ordering && battle().actor() == actor_for(side) &&
             battle().moment().turn == turn;
    });
  }
  Table& to_choice(std::string_view start) {
    return idle_until([&] { return !options(start).empty(); });
  }
  std::string result() {
    return idle_until([] { return false; }).battle().headline();
  }
  std::optional<Side> holder() const { return battle().scene().holders.front(); }
  /// Whether the unit there can be told anything at all.
  bool commands(const std::string& cell) const { return !options(cell + "/").empty(); }
};

class OnABareField : public ::testing::TestWithParam<std::string> {
 protected:
  static Table table(const Keys& keys) {
    return Table(must(read_battle(scenario_for(GetParam(), keys), "test")));
  }
  static std::string refusal(const Keys& keys) {
    return std::string(read_battle(scenario_for(GetParam(), keys), "test").status().message());
  }
  static std::vector<std::string> warnings(const Keys& keys) {
    return table(keys).battle().briefing().warnings;
  }
};

inline auto every_rule_set() { return ::testing::ValuesIn(words_of(rule_set_names())); }
inline std::string rule_set_of_test(const ::testing::TestParamInfo<std::string>& test) {
  return test.param;
}

}  // namespace vedette::testing
