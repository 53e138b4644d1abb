#include "gamestate/ecw/text/notation.h"

#include <absl/strings/ascii.h>

#include "gamestate/core/text.h"
#include "gamestate/grid/tiling.h"

namespace vedette::ecw {
namespace {

bool take_word(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  text.remove_prefix(word.size());
  return true;
}

std::optional<Square> take_hex(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && absl::ascii_isdigit(text[length])) ++length;
  const std::optional<Square> at = parse_square(text.substr(0, length));
  if (at) text.remove_prefix(length);
  return at;
}

}  // namespace

std::optional<TypedOrder> read_notation(std::string_view original) {
  const std::string letters = squeezed(original);
  std::string_view text = letters;
  TypedOrder typed;
  for (const auto& [word, verb] : {std::pair{"hold", Verb::hold},
                                   {"exit", Verb::leave},
                                   {"stand", Verb::stand},
                                   {"react", Verb::react},
                                   {"retreat", Verb::retreat},
                                   {"advance", Verb::advance}}) {
    if (take_word(text, word)) typed.verb = verb;
  }
  // "g" and "x" are columns too, but then a digit follows.
  if (text.size() > 1 && absl::ascii_isalpha(text[1]) && take_word(text, "g"))
    typed.verb = Verb::ride;
  const std::optional<Square> from = take_hex(text);
  if (!from) return std::nullopt;
  typed.from = *from;
  if (text.size() > 1 && absl::ascii_isalpha(text[1]) && take_word(text, "x"))
    typed.verb = Verb::attack;
  typed.to = take_hex(text);
  for (const std::string_view name : kFormationNames) {
    if (!text.ends_with(name)) continue;
    typed.formation = static_cast<Formation>(*find_name(name, kFormationNames));
    text.remove_suffix(name.size());
  }
  if (take_word(text, "/")) {
    if (const auto facing = parse_facing(Tiling::hexes, text)) typed.facing = kHexsides[*facing];
  }
  const bool whole = (text.empty() || typed.facing) && (typed.to || typed.verb != Verb::attack);
  return whole ? std::optional(typed) : std::nullopt;
}

}  // namespace vedette::ecw
