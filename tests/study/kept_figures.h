// What a study by an earlier release must still say.
#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <regex>

namespace vedette::testing {

/// `now` has all that `then` has, but for what is worked out afresh: today's network judges when a
/// game was as good as won, today's writer writes scenarios, a comparison has today's intervals for
/// what it counts, and a study with no checks is no longer trusted.
inline void expect_same_figures(const nlohmann::json& now, const nlohmann::json& then,
                                const std::string& command) {
  std::string afresh = "/settled/.*|.*/scenario|.*/(draws|broken)/(change/)?(low|high)";
  if (now.value("checking", "") == "skipped") afresh += "|/trusted|/verdict";
  const std::regex pattern(afresh);
  const nlohmann::json fields = now.flatten();
  const nlohmann::json old_fields = then.flatten();
  for (const auto& item : old_fields.items()) {
    if (std::regex_match(item.key(), pattern)) continue;
    EXPECT_EQ(fields.value(item.key(), nlohmann::json()), item.value()) << command << item.key();
  }
}

}  // namespace vedette::testing
