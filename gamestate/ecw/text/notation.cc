#include "gamestate/ecw/text/notation.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include "gamestate/core/text.h"
#include "gamestate/grid/tiling.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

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

std::string notation(Order order) {
  const std::string from = hex::name_of(order.from);
  const std::string path = order.from == order.to ? from : from + "-" + hex::name_of(order.to);
  const std::string facing = StrFormat("/%s", kHexsideLetters[index_of(order.facing)]);
  const std::string array = StrFormat("%s %s", order.formation == Formation::pikes ? "" : facing,
                                      name_of(order.formation));
  switch (order.verb) {
    case Verb::hold: return "hold " + from;
    case Verb::move: return path + facing;
    case Verb::reform: return path + array;
    case Verb::ride: return "G" + path;
    case Verb::attack: return from + "x" + hex::name_of(order.to);
    case Verb::leave: return "exit " + from;
    case Verb::stand: return "stand " + from;
    case Verb::react: return "react " + from + array;
    case Verb::ignore: return StrFormat("ignore %d", order.number());
    case Verb::retreat: return "retreat " + path;
    case Verb::advance: return "advance " + path + facing;
    case Verb::counters: return StrFormat("counters %d", order.number());
    case Verb::pass: return "pass";
    case Verb::fail: return "fail";
    case Verb::hits: return StrFormat("hits %d flags %d", order.number(), order.flags());
    case Verb::falls: return "falls";
    case Verb::escapes: return "escapes";
    case Verb::end: break;
  }
  return "end";
}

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
