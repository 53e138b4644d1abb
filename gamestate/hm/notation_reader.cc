#include "gamestate/hm/notation_reader.h"

#include "gamestate/core/text.h"

namespace vedette::hm {
namespace {

/// In lower case with no gaps. `#` stands for a square, and `^` for a facing.
struct Form {
  std::string_view pattern;
  Verb verb;
};

constexpr std::array<Form, 21> kForms{{
    {"end", Verb::end},
    {"##/^", Verb::move},
    {"#/^", Verb::move},
    {"swap##", Verb::swap},
    {"fire#", Verb::fire},
    {"rally#", Verb::rally},
    {"square#", Verb::square},
    {"g##", Verb::ride},
    {"#x#", Verb::shoot},
    {"stand#", Verb::stand},
    {"defensivefire#", Verb::defensive_fire},
    {"face#/^", Verb::face},
    {"evade##/^", Verb::evade},
    {"fight#", Verb::fight},
    {"allot##", Verb::allot},
    {"retreat##", Verb::retreat},
    {"exploit##/^", Verb::exploit},
    {"exit#", Verb::leave},
    {"place##/^", Verb::place},
    {"place#/^", Verb::place},
    {"placeg##", Verb::post},
}};

std::optional<TypedOrder> match(const Form& form, std::string_view text) {
  TypedOrder order{form.verb};
  for (const char wanted : form.pattern) {
    if (text.empty()) return std::nullopt;
    std::size_t length = 1;
    if (wanted == '#') {
      length = std::min(text.find_first_not_of("0123456789", 1), text.size());
      const std::optional<Square> at = parse_square(text.substr(0, length));
      if (!at) return std::nullopt;
      order.to = *at;
      if (order.squares++ == 0) order.from = *at;
    } else if (wanted == '^') {
      const std::size_t way = std::string_view("nesw").find(text.front());
      if (way == std::string_view::npos) return std::nullopt;
      order.facing = kFacings[way];
    } else if (text.front() != wanted) {
      return std::nullopt;
    }
    text.remove_prefix(length);
  }
  return text.empty() ? std::optional(order) : std::nullopt;
}

}  // namespace

std::optional<TypedOrder> read_notation(std::string_view text) {
  const std::string typed = squeezed(text);
  for (const Form& form : kForms) {
    if (const std::optional<TypedOrder> order = match(form, typed)) return order;
  }
  return std::nullopt;
}

}  // namespace vedette::hm
