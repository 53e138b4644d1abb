#include "gamestate/scenario/patches.h"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "gamestate/core/text.h"

namespace vedette {

std::vector<Square> Patch::cells() const {
  std::vector<Square> all;
  for (int rank = std::min(from.rank, to.rank); rank <= std::max(from.rank, to.rank); ++rank) {
    for (int file = std::min(from.file, to.file); file <= std::max(from.file, to.file); ++file)
      all.push_back({file, rank});
  }
  return all;
}

std::string Patch::text() const {
  return from == to ? name_of(from) : name_of(from) + "-" + name_of(to);
}

std::vector<Patch> patches_in(std::string_view text) {
  std::vector<std::pair<absl::string_view, absl::string_view>> signs;
  for (const char* dash : {"-", "_", ":", "..", "…", "‐", "‑", "‒", "–", "—", "−"})
    signs.emplace_back(dash, " to ");
  for (const char* comma : {",", ";", "+", "&"}) signs.emplace_back(comma, " ");
  const std::string words = canonical(absl::StrReplaceAll(std::string(text), signs));

  std::vector<Patch> patches;
  bool joined = false;
  bool has_both_corners = true;
  for (const auto& piece : absl::StrSplit(words, '-')) {
    const std::string word(piece);
    const std::optional<Square> at = parse_square(word);
    if (word == "to" && !has_both_corners) {
      joined = true;
    } else if (at && joined) {
      patches.back().to = *at;
      joined = false;
      has_both_corners = true;
    } else if (at) {
      patches.push_back({*at, *at});
      has_both_corners = false;
    } else if (word != "and" || joined) {
      return {};
    }
  }
  return joined ? std::vector<Patch>() : patches;
}

}  // namespace vedette
