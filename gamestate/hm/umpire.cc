#include "gamestate/hm/umpire.h"

#include <absl/strings/str_format.h>

#include "gamestate/core/text.h"
#include "gamestate/hm/shooting.h"

namespace vedette::hm {

using absl::StrFormat;

template <class Size>
std::string why_no_shot(View<Size> view, Cell from, Cell to) {
  const Unit unit = view.state.unit_at(from);
  const Side side = view.state.side_at(from);
  const int range = view.troops_at(from).range;
  const int steps = Size::Grid::distance(from, to);
  if (view.state.side_at(to) == side) return "they are on the same side";
  if (range == 0) return "it has no range";
  if (unit.has(Mark::fired)) return "it has already fired this turn (H6)";
  if (unit.has(Mark::square)) return "a square does not shoot (H16)";
  if (view.contacts(from, side).any()) return "it is adjacent to an enemy unit (H16)";
  if (steps > range) return StrFormat("that is %d steps, and its range is %d (H16)", steps, range);
  if (!view.field.arc(from, unit.facing).has(to)) return "the target is outside its arc (H16)";
  return Shooting<Size>(view).targets(from).has(to) ? "" : "its sight is blocked (H17)";
}

template <class Size>
std::optional<std::string> objection_to(View<Size> view, std::string_view text) {
  const std::string shot = canonical(text);
  const std::size_t cross = shot.find('x', 1);
  if (cross == std::string::npos) return std::nullopt;
  std::array<Cell, 2> ends{};
  for (const int end : {0, 1}) {
    const std::optional<Square> at =
        parse_square(end == 0 ? shot.substr(0, cross) : shot.substr(cross + 1));
    if (!at || !view.field.scenario.map.contains(*at)) return std::nullopt;
    ends[end] = Size::Grid::cell(*at);
    if (!view.state.occupied().has(ends[end])) return "there is no unit on " + name_of(*at);
  }
  const std::string cause = why_no_shot(view, ends[0], ends[1]);
  return cause.empty() ? std::nullopt : std::optional(cause);
}

template std::string why_no_shot(View<Small>, Cell, Cell);
template std::string why_no_shot(View<Large>, Cell, Cell);
template std::optional<std::string> objection_to(View<Small>, std::string_view);
template std::optional<std::string> objection_to(View<Large>, std::string_view);

}  // namespace vedette::hm
