// The form of a correction, word by word.
#pragma once

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include "libai/service/session/correction.h"

namespace vedette::session {

using Words = std::vector<std::string>;

/// The flag for the half of the table that a unit moves with, in rules that have halves.
inline constexpr const char* kHalf = "east";

inline Words typed_words(std::string_view text) {
  return absl::StrSplit(absl::AsciiStrToLower(std::string(text)), absl::ByAnyChar(" \t="),
                        absl::SkipEmpty());
}

/// How many words a correction of a general has before any that say which he is.
inline std::size_t words_before_general(const Words& words) { return words[0] == "put" ? 4 : 3; }

inline bool is_well_formed(const Words& words) {
  if (words.size() < 2) return false;
  const std::size_t size = words.size();
  if (words[0] == "set") return size >= 4 && size % 2 == 0;
  if (words[1] == "general") {
    const std::size_t least = words_before_general(words);
    return is_correction(words[0]) && (size == least || size == least + 1);
  }
  if (words[0] == "put") return size == 3 || (size == 5 && words[3] == kHalf);
  return words[0] == "restore" ? size == 3 : words[0] == "remove" && size == 2;
}

}  // namespace vedette::session
