#include "gamestate/scenario/scenario.h"

#include <absl/strings/str_join.h>

#include "gamestate/scenario/patches.h"

namespace vedette {

std::optional<int> Scenario::find_objective(std::string_view word) const {
  const std::string wanted = canonical(word);
  for (int i = 0; i < std::ssize(objectives); ++i) {
    if (!wanted.empty() && spells(objectives[i].name, wanted)) return i;
  }
  const std::vector<Patch> patches = patches_in(word);
  const std::string cells = absl::StrJoin(
      patches, " ", [](std::string* text, const Patch& patch) { *text += patch.text(); });
  const std::optional<Square> at = parse_square(cells);
  for (int i = 0; i < std::ssize(objectives); ++i) {
    const Area& area = objectives[i].area;
    if (at ? is_in(area, *at) : spells(area_text(area), canonical(cells))) return i;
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
