// The pieces from which saved games and books are written.
#pragma once

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/scenario/document.h"

namespace vedette::toml_text {

using Parts = std::vector<std::string>;

inline std::string text_key(std::string_view key, std::string_view text) {
  return absl::StrFormat("%s = %s", key, toml_string(text));
}
inline std::string number_key(std::string_view key, int number) {
  return absl::StrFormat("%s = %d", key, number);
}
inline std::string flag_key(std::string_view key, bool flag) {
  return absl::StrFormat("%s = %s", key, flag ? "true" : "false");
}
inline std::string list_key(std::string_view key, const Parts& items) {
  return absl::StrFormat("%s = [%s]", key, absl::StrJoin(items, ", "));
}
/// With an item on each line.
inline std::string long_list_key(std::string_view key, const Parts& items) {
  if (items.empty()) return list_key(key, items);
  return absl::StrFormat("%s = [\n  %s,\n]", key, absl::StrJoin(items, ",\n  "));
}
inline std::string inline_table(const Parts& keys) {
  return "{ " + absl::StrJoin(keys, ", ") + " }";
}
inline std::string table(std::string_view name, const Parts& keys) {
  return absl::StrFormat("\n[%s]\n%s\n", name, absl::StrJoin(keys, "\n"));
}

}  // namespace vedette::toml_text
