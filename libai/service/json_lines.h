// JSON objects, one a line, from a source that cannot be trusted to be small or sane.
#pragma once

#include <absl/status/statusor.h>

#include <array>
#include <istream>
#include <nlohmann/json.hpp>

#include "gamestate/core/status.h"

namespace vedette {

/// It may hold a position with the longest of descriptions, escaped twice over.
inline constexpr std::size_t kLongestJsonLine = std::size_t{32} << 20;
inline constexpr int kDeepestJson = 16;

/// Reads the next line that is not blank. Of one that is too long it keeps only enough to show
/// that.
inline bool read_json_line(std::istream& in, std::string& line,
                           std::size_t longest = kLongestJsonLine) {
  line.clear();
  for (char letter = 0; in.get(letter);) {
    if (letter == '\n' && !line.empty()) break;
    const bool leading_blank =
        line.empty() && std::string_view(" \t\r\n").find(letter) != std::string_view::npos;
    if (!leading_blank && line.size() <= longest) line += letter;
  }
  return !line.empty();
}

inline absl::StatusOr<nlohmann::ordered_json> parse_json_line(
    std::string_view line, std::size_t longest = kLongestJsonLine) {
  using Tree = nlohmann::ordered_json;
  if (line.size() > longest)
    return bad_input("the line is longer than the limit of %d MB", longest >> 20);
  // Copying or printing a deep value would overflow the stack, and a wide one is slow to look keys
  // up in.
  struct Excess {};
  constexpr std::int64_t kMostKeys = 10'000;
  // Each key is compared with those before it in its object, so many small objects cost little.
  std::array<std::int64_t, kDeepestJson + 2> keys{};
  std::int64_t comparisons = 0;
  const auto guard = [&](int depth, Tree::parse_event_t event, const Tree& /*value*/) {
    if (depth > kDeepestJson) throw Excess();
    if (event == Tree::parse_event_t::object_start) keys[depth + 1] = 0;
    if (event == Tree::parse_event_t::key) comparisons += keys[depth]++;
    if (comparisons > kMostKeys * kMostKeys / 2) throw Excess();
    return true;
  };
  try {
    Tree tree = Tree::parse(line, guard, false);
    if (tree.is_discarded()) return bad_input("the line is not JSON, or is cut short");
    if (!tree.is_object()) return bad_input("the line is not a JSON object");
    return tree;
  } catch (const Excess&) {
    return bad_input("the line is nested more than %d deep, or has more than %d keys", kDeepestJson,
                     kMostKeys);
  }
}

inline std::string json_line(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace vedette
