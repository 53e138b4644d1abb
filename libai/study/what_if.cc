#include "libai/study/what_if.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/events.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/surprise_checks.h"
#include "gamestate/scenario/values.h"
#include "libai/rules/rule_sets.h"
#include "libai/study/label.h"

namespace vedette {
namespace {

using Keys = absl::Span<const std::string>;

KeyPath followed_by(KeyPath start, Keys rest) {
  start.insert(start.end(), rest.begin(), rest.end());
  return start;
}

/// A value with `+` between two parts is a list, and one with `+` at its end is a score.
Entry value_for(const std::string& key, const std::string& typed) {
  if (find_name(key, {"name", "description", "briefing", "letter", "arrives_after", "waits_for"}))
    return Entry(typed);
  if (typed.find('+', 1) >= typed.size() - 1) return value_of(typed);
  Entry list(Entry::Kind::list);
  for (const auto item : absl::StrSplit(typed, '+'))
    list.add(Entry(std::string(absl::StripAsciiWhitespace(item))));
  return list;
}

}  // namespace

WhatIf::WhatIf(const Battle& base) : base_(base), file_(file_behind(base)) {
  unedited_ = battle_of(file_);
  if (file_.find("position") == nullptr) return;
  // A battle that has not begun must begin afresh: a change may alter how it opens.
  Entry fresh = file_;
  fresh.erase("position");
  std::unique_ptr<Battle> opening;
  if (refusal_in([&] { opening = battle_of(fresh); }) || identity_of(*opening) != identity_of(base))
    return;
  file_ = std::move(fresh);
  unedited_ = std::move(opening);
}

std::unique_ptr<Battle> WhatIf::battle_of(Entry file) const {
  return battle_in(std::move(file), base_.scenario().origin);
}

absl::StatusOr<std::unique_ptr<Battle>> WhatIf::after(const std::vector<FileEdit>& edits) const {
  std::unique_ptr<Battle> battle;
  if (const auto refusal =
          refusal_in([&] { battle = battle_of(edited_file(file_, scenario(), edits)); }))
    return absl::InvalidArgumentError(refusal->cause);
  if (battle->actor() == Actor::nobody) return bad_input("the battle would be over already");
  return battle;
}

absl::StatusOr<std::unique_ptr<Battle>> WhatIf::with(
    const std::vector<std::pair<KeyPath, std::string>>& values) const {
  std::vector<FileEdit> edits;
  const std::optional<Remark> refusal = refusal_in([&] {
    for (const auto& [path, typed] : values)
      edits.push_back({in_full(path), value_for(path.back(), typed)});
  });
  if (refusal) return absl::InvalidArgumentError(refusal->cause);
  return after(edits);
}

std::optional<KeyPath> WhatIf::piece_called(const std::string& word, std::optional<Side> side,
                                            bool general) const {
  const Chart& chart = base_.chart();
  const Scene scene = base_.scene();
  std::vector<KeyPath> found;
  const auto consider = [&](Side owner, const char* list, std::size_t number,
                            const std::string& name, std::optional<Square> at) {
    if (owner == side.value_or(owner) &&
        (canonical(name) == canonical(word) || (at && parse_square(word) == at)))
      found.push_back({std::string(name_of(owner)), list, std::to_string(number)});
  };
  for (std::size_t i = 0; i < chart.units.size() && !general; ++i) {
    const bool placed =
        is_present(scene.units[i]) || scene.units[i].whereabouts == Whereabouts::to_come;
    consider(chart.units[i].side, "units", i, chart.units[i].name,
             placed ? std::optional(scene.units[i].at) : std::nullopt);
  }
  for (const Side owner : kSides) {
    for (std::size_t i = 0; const Piece& piece : scenario().armies[owner].generals)
      consider(owner, "generals", i++, piece.name, general ? piece.at : std::nullopt);
  }
  if (found.size() > 1) {
    Entry().fail(absl::StrFormat(
        "%d units answer to %s; give %s", found.size(), in_quotes(word),
        parse_square(word) ? R"(the one that you mean a "name")" : "the place where it starts"));
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

KeyPath WhatIf::in_full(KeyPath path) const {
  const KeyPath typed = path;
  for (std::string& word : path) word = canonical(word);
  if (path[0] == "objectives" || path[0] == "roads") path[0].pop_back();
  if (path[0] == "objective" && path.size() >= 2) {
    const std::optional<int> index = scenario().find_objective(typed[1]);
    path[1] =
        index ? area_text(scenario().objectives[*index].area) : absl::AsciiStrToLower(typed[1]);
    return path;
  }
  if (find_name(path[0], {"event", "events", "demolition", "demolitions"}) && path.size() >= 2) {
    require_event(scenario(), typed[1], {}, "");
    return followed_by({"event", std::to_string(*find_event(scenario(), typed[1]))},
                       Keys(path).subspan(2));
  }
  if (is_of_ground(path)) return {path[0], absl::AsciiStrToLower(typed[1])};
  if ((path.size() == 1 && find_name(path[0], names_of(option_keys(*scenario().vocabulary)))) ||
      path[0] == "ends" || path[0] == "grades")
    return followed_by({"options"}, path);
  const std::optional<int> index = find_name(path[0], kSideNames);
  const std::optional<Side> side = index ? std::optional(kSides[*index]) : std::nullopt;
  std::size_t word = side && path.size() > 1 ? 1 : 0;
  const bool marked =
      word + 1 < path.size() && find_name(path[word], {"unit", "units", "general", "generals"});
  const bool general = marked && path[word].starts_with("general");
  if (marked) ++word;
  if (const std::optional<KeyPath> piece = piece_called(path[word], side, general))
    return followed_by(*piece, Keys(path).subspan(word + 1));
  if (marked || parse_square(path[word]))
    Entry().fail(absl::StrFormat("there is no such %s as %s", general ? "general" : "unit",
                                 in_quotes(typed[word])));
  return path;
}

}  // namespace vedette
