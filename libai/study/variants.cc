#include "libai/study/variants.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/core/status.h"
#include "libai/study/what_if.h"

namespace vedette {
namespace {

struct Combination {
  std::vector<std::string> parts;
  std::vector<std::pair<KeyPath, std::string>> values;
};

absl::Status multiply(std::vector<Combination>& combinations, const std::string& vary) {
  constexpr std::size_t kMost = 400;
  const std::pair<std::string, std::string> parts = absl::StrSplit(vary, absl::MaxSplits('=', 1));
  const std::string key(absl::StripAsciiWhitespace(parts.first));
  const std::vector<std::string> values = absl::StrSplit(parts.second, ',', absl::SkipWhitespace());
  const KeyPath path = absl::StrSplit(key, '.');
  if (key.empty() || values.empty())
    return bad_input("--vary %s: write it like turns=8,12", in_quotes(vary));
  if (combinations.size() * values.size() > kMost) {
    return bad_input("%s would make over %d variants; give fewer values",
                     combinations.size() > 1 ? "--cross" : "--vary", kMost);
  }
  if (find_name(path.back(), {"break_point"}) && values.size() > 1 && values[0] == "0") {
    return bad_input("--vary %s: a comma parts the values, so write a share like 0.5",
                     in_quotes(vary));
  }
  for (const Combination& shorter : std::exchange(combinations, {})) {
    for (const std::string& spaced : values) {
      const std::string value(absl::StripAsciiWhitespace(spaced));
      Combination& longer = combinations.emplace_back(shorter);
      longer.parts.push_back(printable(absl::StrFormat("%s=%s", key, value)));
      longer.values.emplace_back(path, value);
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<Variant>> variants_of(const Battle& base, std::string_view vary) {
  return crossings_of(base, {std::string(vary)});
}

absl::StatusOr<std::vector<Variant>> crossings_of(const Battle& base,
                                                  const std::vector<std::string>& varies) {
  std::vector<Combination> combinations(1);
  for (const std::string& vary : varies) VEDETTE_TRY(multiply(combinations, vary));
  const WhatIf what_if(base);
  std::vector<Variant> variants;
  for (const Combination& combination : combinations) {
    const std::string name = absl::StrJoin(combination.parts, ", ");
    auto battle = what_if.with(combination.values);
    if (!battle.ok()) return bad_input("--vary %s: %s", name, battle.status().message());
    variants.push_back({name, *std::move(battle), combination.parts});
  }
  return variants;
}

}  // namespace vedette
