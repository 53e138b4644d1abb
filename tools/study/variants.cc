#include "tools/study/variants.h"

#include <absl/strings/str_split.h>

#include <set>

#include "gamestate/core/status.h"
#include "tools/common/drafts.h"
#include "tools/common/errors.h"
#include "tools/study/findings.h"

namespace vedette {
namespace {

using drafts::Draft;
using KeyPath = std::vector<std::string>;

absl::StatusOr<std::unique_ptr<Battle>> playable(const Draft& draft) {
  absl::StatusOr<std::unique_ptr<Battle>> battle = drafts::battle_of(draft);
  if (!battle.ok() || (*battle)->actor() != Actor::nobody) return battle;
  return bad_input("the battle would be over already");
}

/// The member with that key, however it was typed; it is added if there is none.
Draft& member(Draft& table, const std::string& key) {
  for (const auto& item : table.items()) {
    if (canonical(item.key()) == canonical(key)) return item.value();
  }
  return table[key];
}

absl::Status assign(Draft& table, absl::Span<const std::string> path, const std::string& value) {
  Draft* place = &table;
  for (const std::string& key : path) {
    if (!place->is_null() && !place->is_object()) return bad_input("there is no such key");
    place = &member(*place, key);
  }
  *place = drafts::value_of(value);
  return absl::OkStatus();
}

class Editor {
 public:
  explicit Editor(const Battle& base)
      : base_(base), chart_(base.chart()), draft_(draft_of(base.write(), "").value()) {
    // A battle that has not begun must begin afresh: a change may alter how it opens.
    Draft fresh = draft_;
    fresh.erase("position");
    const auto battle = playable(fresh);
    if (battle.ok() && (*battle)->write() == base.write()) draft_ = std::move(fresh);
  }

  absl::StatusOr<std::unique_ptr<Battle>> with(const KeyPath& key, const std::string& value) const {
    Draft draft = draft_;
    VEDETTE_TRY(change(draft, key, value));
    return playable(draft);
  }

  absl::StatusOr<std::unique_ptr<Battle>> with_unit(int unit, const KeyPath& key,
                                                    const std::string& value) const {
    Draft draft = draft_;
    VEDETTE_TRY(change_unit(draft, unit, key, value));
    return playable(draft);
  }

 private:
  absl::Status change(Draft& draft, const KeyPath& key, const std::string& value) const {
    const std::string first = canonical(key.front());
    if (key.size() >= 2 && (first == "objective" || first == "objectives")) {
      return change_objective(draft, key, value);
    }
    for (const Palette::Key& option : chart_.palette.options) {
      if (key.size() == 1 && canonical(option.name) == first) {
        return assign(draft, {"options", std::string(option.name)}, value);
      }
    }
    const std::optional<int> side = find_name(first, kSideNames);
    const int skipped = key.size() > 1 && (side || first == "unit") ? 1 : 0;
    const std::vector<int> units = units_called(key[skipped], side);
    if (units.size() > 1) {
      return bad_input("%d units answer to %s; give the place where it starts", units.size(),
                       in_quotes(key[skipped]));
    }
    if (units.size() == 1) {
      return change_unit(draft, units.front(), {key.begin() + skipped + 1, key.end()}, value);
    }
    if (first == "unit" || parse_square(key[skipped])) {
      return bad_input("there is no such unit as %s", in_quotes(key[skipped]));
    }
    return assign(draft, key, value);
  }

  std::vector<int> units_called(const std::string& word, std::optional<int> side) const {
    const Scene scene = base_.scene();
    std::vector<int> found;
    for (std::size_t i = 0; i < chart_.units.size(); ++i) {
      if (side && chart_.units[i].side != kSides[*side]) continue;
      const bool placed = scene.units[i].whereabouts <= Scene::Whereabouts::to_come;
      if (canonical(chart_.units[i].name) == canonical(word) ||
          (placed && parse_square(word) == scene.units[i].at)) {
        found.push_back(i);
      }
    }
    return found;
  }

  absl::Status change_unit(Draft& draft, int unit, const KeyPath& key,
                           const std::string& value) const {
    Draft& units = draft[name_of(chart_.units[unit].side)]["units"];
    const std::size_t index = drafts::index_in_army(chart_, unit);
    if (!key.empty()) return assign(units[index], key, value);
    const absl::StatusOr<int> absent = choice_of("value", value, {"present", "absent"});
    VEDETTE_TRY(absent.status());
    if (*absent == 1) units.erase(index);
    return absl::OkStatus();
  }

  static absl::Status change_objective(Draft& draft, const KeyPath& key, const std::string& value) {
    const std::optional<Square> at = parse_square(key[1]);
    if (!at) return bad_input("%s is no place on a map", in_quotes(key[1]));
    Draft& list = draft["map"]["objectives"];
    std::size_t index = 0;
    while (index < list.size() && list[index]["at"] != name_of(*at)) ++index;
    list[index]["at"] = name_of(*at);
    if (key.size() > 2) return assign(list[index], {key.data() + 2, key.size() - 2}, value);
    list[index]["points"] = drafts::value_of(value);
    if (drafts::value_of(value) == 0) list.erase(index);
    return absl::OkStatus();
  }

  const Battle& base_;
  const Chart& chart_;
  Draft draft_;
};

/// Tries changes, and keeps those that the rules accept and that are new.
class Tinkerer {
 public:
  Tinkerer(const Battle& base, Side favourite)
      : base_(base), chart_(base.chart()), editor_(base), favourite_(favourite) {
    seen_.insert(base.write());
  }

  std::vector<Variant> changes() && {
    for (const int more : {-1, 1, -2, 2, -4, 4}) {
      const int turns = chart_.turns + more;
      offer("play " + counted(turns, "turn"), magnitude(more) == 1 ? 1 : 2,
            editor_.with({"turns"}, std::to_string(turns)));
    }
    for (const Chart::Objective& objective : chart_.objectives) reprice(objective);
    std::set<std::tuple<Side, std::string, std::string>> kinds;
    for (std::size_t i = 0; i < chart_.units.size(); ++i) {
      const Chart::Unit& unit = chart_.units[i];
      if (base_.scene().units[i].whereabouts > Scene::Whereabouts::to_come) continue;
      if (kinds.emplace(unit.side, unit.type, unit.quality).second) alter(i);
    }
    return std::move(changes_);
  }

 private:
  void offer(std::string name, int size, absl::StatusOr<std::unique_ptr<Battle>> battle) {
    if (!battle.ok() || !seen_.insert((*battle)->write()).second) return;
    changes_.push_back({std::move(name), *std::move(battle), size});
  }

  void reprice(const Chart::Objective& objective) {
    const std::string at = name_of(objective.at);
    for (const int points : {objective.points - 1, objective.points + 1}) {
      offer(points == 0 ? "drop the objective at " + at
                        : "make the objective at " + at + " worth " + counted(points, "point"),
            points == 0 ? 2 : 1, editor_.with({"objective", at}, std::to_string(points)));
    }
  }

  void alter(int unit) {
    const std::string name = describe_unit(base_, unit);
    const bool weaken = chart_.units[unit].side == favourite_;
    for (const Palette::Key& key : chart_.palette.unit_keys) {
      if (key.name == "quality" || key.name == "class") regrade(unit, key, name);
    }
    const Scene::Unit standing = base_.scene().units[unit];
    const int turn = base_.moment().turn;
    if (standing.whereabouts == Scene::Whereabouts::to_come && !weaken) {
      offer(name + " is there from the start", 2, editor_.with_unit(unit, {"arrives"}, "1"));
    }
    if (!weaken) return;
    offer(absl::StrFormat("%s starts with %s", name, counted(standing.hits + 1, "hit")), 1,
          editor_.with_unit(unit, {"hits"}, std::to_string(standing.hits + 1)));
    if (standing.whereabouts == Scene::Whereabouts::on_field) {
      offer(absl::StrFormat("%s arrives in turn %d", name, turn + 3), 2,
            editor_.with_unit(unit, {"arrives"}, std::to_string(turn + 3)));
    }
    offer("leave out " + name, 3, editor_.with_unit(unit, {}, "absent"));
  }

  /// One grade either way, since a palette does not say which end is the better.
  void regrade(int unit, const Palette::Key& key, const std::string& name) {
    std::vector<std::string> grades = key.words;
    for (int grade = key.low; key.words.empty() && grade <= key.high; ++grade) {
      grades.push_back(std::to_string(grade));
    }
    const std::string& quality = chart_.units[unit].quality;
    const auto is_its_own = [&](const std::string& grade) {
      return quality == grade || quality.ends_with(" " + grade);
    };
    const auto now = std::find_if(grades.begin(), grades.end(), is_its_own) - grades.begin();
    for (const auto next : {now - 1, now + 1}) {
      if (next < 0 || next >= std::ssize(grades)) continue;
      offer(absl::StrFormat("%s has %s %s", name, key.name, grades[next]), 1,
            editor_.with_unit(unit, {std::string(key.name)}, grades[next]));
    }
  }

  const Battle& base_;
  const Chart& chart_;
  Editor editor_;
  Side favourite_;
  std::set<std::string> seen_;
  std::vector<Variant> changes_;
};

}  // namespace

absl::StatusOr<std::vector<Variant>> variants_of(const Battle& base, std::string_view vary) {
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(std::string(vary), absl::MaxSplits('=', 1));
  const std::string key(absl::StripAsciiWhitespace(parts.first));
  const std::vector<std::string> values = absl::StrSplit(parts.second, ',', absl::SkipWhitespace());
  if (key.empty() || values.empty()) {
    return bad_input("--vary %s: write it like turns=8,12", in_quotes(vary));
  }
  const Editor editor(base);
  std::vector<Variant> variants;
  for (const std::string& spaced : values) {
    const std::string value(absl::StripAsciiWhitespace(spaced));
    const std::string name = printable(absl::StrFormat("%s=%s", key, value));
    auto battle = editor.with(absl::StrSplit(key, '.'), value);
    if (!battle.ok()) return bad_input("--vary %s: %s", name, battle.status().message());
    variants.push_back({name, *std::move(battle)});
  }
  return variants;
}

std::vector<Variant> small_changes(const Battle& base, Side favourite) {
  return Tinkerer(base, favourite).changes();
}

}  // namespace vedette
