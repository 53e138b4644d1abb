#include "gamestate/battle/notation.h"

#include "gamestate/core/status.h"

namespace vedette {

std::optional<Typed> match_notation(std::string_view pattern, std::string_view text,
                                    Tiling tiling) {
  const std::string letters = squeezed(text);
  text = letters;
  Typed typed;
  for (const char wanted : pattern) {
    if (text.empty()) return std::nullopt;
    std::size_t length = 1;
    if (wanted == '#') {
      length = std::min(text.find_first_not_of("0123456789", 1), text.size());
      const std::optional<Square> at = parse_square(text.substr(0, length));
      if (!at) return std::nullopt;
      typed.to = *at;
      if (typed.cells++ == 0) typed.from = *at;
    } else if (wanted == '^') {
      const std::optional<int> facing = find_name(text, facing_letters(tiling));
      if (!facing) return std::nullopt;
      typed.facing = *facing;
      length = text.size();
    } else if (text.front() != wanted) {
      return std::nullopt;
    }
    text.remove_prefix(length);
  }
  return text.empty() ? std::optional(typed) : std::nullopt;
}

std::string path_text(Square from, Square to) {
  return from == to ? name_of(from) : name_of(from) + "-" + name_of(to);
}

std::string facing_text(Tiling tiling, int facing) {
  return "/" + std::string(facing_letters(tiling)[facing]);
}

absl::StatusOr<Square> cell_named(const Scenario& scenario, std::string_view text) {
  const std::optional<Square> at = parse_square(text);
  if (at && scenario.map.contains(*at)) return *at;
  return bad_input("%s is not a %s of this map", in_quotes(text), cell_noun(scenario.tiling()));
}

absl::StatusOr<Typed> shot_named(const Scenario& scenario, std::string_view text) {
  const std::string shot = squeezed(text);
  // The first letter may itself be the file x.
  const std::size_t cross = shot.find('x', 1);
  if (cross == std::string::npos) return bad_input("%s is no shot; write c2xc4", in_quotes(text));
  const absl::StatusOr<Square> from = cell_named(scenario, shot.substr(0, cross));
  VEDETTE_TRY(from.status());
  const absl::StatusOr<Square> to = cell_named(scenario, shot.substr(cross + 1));
  VEDETTE_TRY(to.status());
  return Typed{*from, *to};
}

}  // namespace vedette
