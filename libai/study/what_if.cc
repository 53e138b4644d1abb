#include "libai/study/what_if.h"

#include <absl/strings/str_split.h>

#include "gamestate/core/status.h"
#include "gamestate/scenario/edits.h"
#include "gamestate/scenario/values.h"
#include "libai/rule_sets.h"

namespace vedette {
namespace {

using Keys = absl::Span<const std::string>;

KeyPath followed_by(KeyPath start, Keys rest) {
  start.insert(start.end(), rest.begin(), rest.end());
  return start;
}

/// A value with `+` in it is a list.
Entry keys_with(Keys path, const std::string& value) {
  if (!path.empty()) return Entry().set(path.front(), keys_with(path.subspan(1), value));
  if (value.find('+', 1) == std::string::npos) return value_of(value);
  Entry list(Entry::Kind::list);
  for (const auto item : absl::StrSplit(value, '+'))
    list.add(Entry(std::string(absl::StripAsciiWhitespace(item))));
  return list;
}

bool is_absent(const std::string& value) {
  return Entry().set("value", value).at("value").choice({"present", "absent"}) == 1;
}

void change_objective(Scenario& scenario, Keys key, const std::string& value) {
  std::vector<Objective>& all = scenario.objectives;
  const auto is_it = [&](const Objective& objective) {
    return area_text(objective.area) == key[0];
  };
  auto objective = std::ranges::find_if(all, is_it);
  if (objective == all.end())
    objective = all.insert(all.end(), {read_area(Entry(key[0]), scenario)});
  amend_objective(scenario, *objective,
                  key.size() > 1 ? keys_with(key.subspan(1), value) : keys_for({"points"}, value));
  if (key.size() == 1 && objective->points == 0 && objective->name.empty()) all.erase(objective);
}

void change_ground(Scenario& scenario, Keys key, const std::string& value) {
  const Entry given = keys_for({key[0]}, value);
  for (const Square at : read_area(Entry(key[1]), scenario)) {
    Tile& tile = scenario.map.ground[at.rank * scenario.map.files + at.file];
    if (key[0] == "terrain") tile.terrain = given.at(key[0]).choice(names_of(scenario.terrains));
    if (key[0] == "height") tile.height = given.at(key[0]).integer(0, kMaxHeight);
    if (key[0] == "road") tile.road = given.at(key[0]).flag();
  }
}

/// Counted from 1. The one after the last is a new one.
Condition& condition_numbered(std::vector<Condition>& conditions, const std::string& number) {
  const std::size_t index = keys_for({"wins_if"}, number)
                                .at("wins_if")
                                .integer(1, static_cast<int>(conditions.size()) + 1) -
                            1;
  return index == conditions.size() ? conditions.emplace_back() : conditions[index];
}

/// Whatever is to be absent is only marked, since the paths go by places in the lists.
void change(Scenario& scenario, Keys key, const std::string& value) {
  if (key[0] == "objective" && key.size() >= 2)
    return change_objective(scenario, key.subspan(1), value);
  if (key.size() == 2 && find_name(key[0], {"terrain", "height", "road"}))
    return change_ground(scenario, key, value);
  const std::optional<int> side = find_name(key[0], kSideNames);
  if (!side || key.size() < 3 || !find_name(key[1], {"units", "generals", "wins_if"}))
    return amend(scenario, keys_with(key, value));
  Army& army = scenario.armies[kSides[*side]];
  const Keys rest = key.subspan(3);
  const auto amend_or_mark = [&](auto& thing, const auto& amend_it) {
    if (!rest.empty()) return amend_it(thing, keys_with(rest, value));
    if (is_absent(value)) thing.source.line = -1;
  };
  if (key[1] == "units") {
    amend_or_mark(regiment_of(scenario, std::stoi(key[2])),
                  std::bind_front(amend_unit, std::cref(scenario)));
  } else if (key[1] == "generals") {
    amend_or_mark(army.generals[std::stoi(key[2])],
                  std::bind_front(amend_general, std::cref(scenario)));
  } else {
    amend_or_mark(condition_numbered(army.wins_if, key[2]), amend_condition);
  }
}

void drop_the_absent(Scenario& scenario) {
  const auto is_marked = [](const auto& thing) { return thing.source.line < 0; };
  for (Army& army : scenario.armies.values) {
    std::erase_if(army.units, is_marked);
    std::erase_if(army.generals, is_marked);
    std::erase_if(army.wins_if, is_marked);
  }
}

}  // namespace

void leave_out(Scenario& scenario, int unit) {
  const auto [side, number] = place_in_army(scenario, unit);
  std::vector<Regiment>& units = scenario.armies[side].units;
  units.erase(units.begin() + number);
}

WhatIf::WhatIf(const Battle& base) : base_(base), scenario_(base.snapshot()) {
  // A battle that has not begun must begin afresh: a change may alter how it opens.
  const auto fresh = after([](Scenario& scenario) { scenario.position.reset(); });
  if (fresh.ok() && (*fresh)->write() == base.write()) {
    scenario_.position.reset();
  } else if (const auto start = edited(base.scenario(), [](Scenario&) {});
             start.ok() && (*start)->hash() == base.hash()) {
    scenario_ = base.scenario();
  }
}

absl::StatusOr<std::unique_ptr<Battle>> WhatIf::after(const Edit& edit) const {
  absl::StatusOr<std::unique_ptr<Battle>> battle = edited(scenario_, edit);
  if (!battle.ok() || (*battle)->actor() != Actor::nobody) return battle;
  return bad_input("the battle would be over already");
}

absl::StatusOr<std::unique_ptr<Battle>> WhatIf::with(
    const std::vector<std::pair<KeyPath, std::string>>& values) const {
  return after([&](Scenario& scenario) {
    for (const auto& [path, value] : values) change(scenario, in_full(path), value);
    drop_the_absent(scenario);
  });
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
    const bool placed = scene.units[i].whereabouts <= Whereabouts::to_come;
    consider(chart.units[i].side, "units", i, chart.units[i].name,
             placed ? std::optional(scene.units[i].at) : std::nullopt);
  }
  for (const Side owner : kSides) {
    for (std::size_t i = 0; const Piece& piece : scenario_.armies[owner].generals)
      consider(owner, "generals", i++, piece.name, general ? piece.at : std::nullopt);
  }
  if (found.size() > 1) {
    Entry().fail(absl::StrFormat("%d units answer to %s; give the place where it starts",
                                 found.size(), in_quotes(word)));
  }
  return found.empty() ? std::nullopt : std::optional(found.front());
}

KeyPath WhatIf::in_full(KeyPath path) const {
  const KeyPath typed = path;
  for (std::string& word : path) word = canonical(word);
  if (path[0] == "objectives" || path[0] == "roads") path[0].pop_back();
  if (path[0] == "objective" && path.size() >= 2) {
    if (const auto index = scenario_.find_objective(typed[1]))
      path[1] = area_text(scenario_.objectives[*index].area);
    return path;
  }
  if ((path.size() == 1 && find_name(path[0], names_of(option_keys(*scenario_.vocabulary)))) ||
      path[0] == "ends")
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
