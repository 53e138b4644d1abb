#include "gamestate/scenario/scenario.h"

#include <absl/strings/str_join.h>

namespace vedette {

std::optional<int> Scenario::find_objective(std::string_view word) const {
  const std::string wanted = canonical(word);
  for (int i = 0; i < std::ssize(objectives); ++i) {
    if (!wanted.empty() && canonical(objectives[i].name) == wanted) return i;
  }
  const std::optional<Square> at = parse_square(wanted);
  for (int i = 0; i < std::ssize(objectives); ++i) {
    if (at ? is_in(objectives[i].area, *at) : area_text(objectives[i].area) == wanted) return i;
  }
  return std::nullopt;
}

std::string Scenario::name_of(const Objective& objective) const {
  return objective.name.empty() ? "the objective on " + area_text(objective.area) : objective.name;
}

bool is_rectangle(const Area& area) {
  if (area.empty()) return false;
  const Square first = area.front();
  const Square last = area.back();
  const auto inside = [&](Square at) { return at.file >= first.file && at.file <= last.file; };
  return std::all_of(area.begin(), area.end(), inside) &&
         std::ssize(area) == (last.file - first.file + 1) * (last.rank - first.rank + 1);
}

std::string area_text(const Area& area) {
  if (area.size() > 1 && is_rectangle(area))
    return name_of(area.front()) + "-" + name_of(area.back());
  return absl::StrJoin(area, " ", [](std::string* text, Square at) { *text += name_of(at); });
}

}  // namespace vedette
