#include "tools/study/variants.h"

#include <absl/strings/str_split.h>

#include <set>

#include "gamestate/core/status.h"
#include "gamestate/scenario/edits.h"
#include "gamestate/scenario/values.h"
#include "libai/rule_sets.h"
#include "libai/study/findings.h"

namespace vedette {
namespace {

using KeyPath = std::vector<std::string>;

using Edit = std::function<void(Scenario&)>;

void leave_out(Scenario& scenario, int unit) {
  const auto [side, number] = place_in_army(scenario, unit);
  std::vector<Regiment>& units = scenario.armies[side].units;
  units.erase(units.begin() + number);
}

class Editor {
 public:
  explicit Editor(const Battle& base)
      : base_(base), chart_(base.chart()), scenario_(base.snapshot()) {
    // A battle that has not begun must begin afresh: a change may alter how it opens.
    const auto fresh = after([](Scenario& scenario) { scenario.position.reset(); });
    if (fresh.ok() && (*fresh)->write() == base.write()) {
      scenario_.position.reset();
    } else if (const auto start = edited(base.scenario(), [](Scenario&) {});
               start.ok() && (*start)->hash() == base.hash()) {
      scenario_ = base.scenario();
    }
  }

  absl::StatusOr<std::unique_ptr<Battle>> after(const Edit& edit) const {
    absl::StatusOr<std::unique_ptr<Battle>> battle = edited(scenario_, edit);
    if (!battle.ok() || (*battle)->actor() != Actor::nobody) return battle;
    return bad_input("the battle would be over already");
  }

  /// Gives that value to whatever the path of a `--vary` names.
  void change(Scenario& scenario, const KeyPath& key, const std::string& value) const {
    const std::string first = canonical(key.front());
    if (key.size() >= 2 && (first == "objective" || first == "objectives")) {
      return change_objective(scenario, key, value);
    }
    if (key.size() == 1 && find_name(first, names_of(option_keys(*scenario.vocabulary)))) {
      return amend(scenario, keys_for({"options", first}, value));
    }
    const std::optional<int> side = find_name(first, kSideNames);
    const int skipped = key.size() > 1 && (side || first == "unit") ? 1 : 0;
    const std::vector<int> units = units_called(key[skipped], side);
    if (units.size() > 1) {
      Entry().fail(absl::StrFormat("%d units answer to %s; give the place where it starts",
                                   units.size(), in_quotes(key[skipped])));
    }
    if (units.size() == 1) {
      return change_unit(scenario, units.front(), absl::MakeSpan(key).subspan(skipped + 1), value);
    }
    if (first == "unit" || parse_square(key[skipped]))
      Entry().fail("there is no such unit as " + in_quotes(key[skipped]));
    amend(scenario, keys_for(key, value));
  }

 private:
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

  static void change_unit(Scenario& scenario, int unit, absl::Span<const std::string> key,
                          const std::string& value) {
    if (!key.empty())
      return amend_unit(scenario, regiment_of(scenario, unit), keys_for(key, value));
    if (Entry().set("value", value).at("value").choice({"present", "absent"}) == 1)
      leave_out(scenario, unit);
  }

  static void change_objective(Scenario& scenario, const KeyPath& key, const std::string& value) {
    std::vector<Objective>& all = scenario.objectives;
    const std::optional<int> index = scenario.find_objective(key[1]);
    const auto objective =
        index ? all.begin() + *index : all.insert(all.end(), {read_area(Entry(key[1]), scenario)});
    amend_objective(
        scenario, *objective,
        keys_for(key.size() > 2 ? KeyPath(key.begin() + 2, key.end()) : KeyPath{"points"}, value));
    if (key.size() == 2 && objective->points == 0 && objective->name.empty()) all.erase(objective);
  }

  const Battle& base_;
  const Chart& chart_;
  Scenario scenario_;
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
      if (turns < 1 || turns > base_.scenario().vocabulary->most_turns) continue;
      offer("play " + counted(turns, "turn"), magnitude(more) == 1 ? 1 : 2,
            [&](Scenario& it) { it.turns = turns; });
    }
    for (std::size_t i = 0; i < chart_.objectives.size(); ++i) reprice(i);
    std::set<std::tuple<Side, std::string, std::string>> kinds;
    for (std::size_t i = 0; i < chart_.units.size(); ++i) {
      const Chart::Unit& unit = chart_.units[i];
      if (base_.scene().units[i].whereabouts > Scene::Whereabouts::to_come) continue;
      if (kinds.emplace(unit.side, unit.type, unit.quality).second) alter(i);
    }
    return std::move(changes_);
  }

 private:
  void offer(std::string name, int size, const Edit& edit) {
    absl::StatusOr<std::unique_ptr<Battle>> battle = editor_.after(edit);
    if (!battle.ok() || !seen_.insert((*battle)->write()).second) return;
    changes_.push_back({std::move(name), *std::move(battle), size});
  }

  void reprice(std::size_t index) {
    const Chart::Objective& objective = chart_.objectives[index];
    const std::string name =
        objective.name.empty() ? "the objective at " + area_text(objective.places) : objective.name;
    for (const int points : {objective.points - 1, objective.points + 1}) {
      if (points == 0) {
        offer("drop " + name, 2,
              [&](Scenario& it) { it.objectives.erase(it.objectives.begin() + index); });
      } else if (points > 0 && points <= kMaxAward) {
        offer("make " + name + " worth " + counted(points, "point"), 1,
              [&](Scenario& it) { it.objectives[index].points = points; });
      }
    }
  }

  void alter(int unit) {
    const std::string name = describe_unit(base_, unit);
    const bool weaken = chart_.units[unit].side == favourite_;
    regrade(unit, name);
    const Scene::Unit standing = base_.scene().units[unit];
    const int late = base_.moment().turn + 3;
    if (standing.whereabouts == Whereabouts::to_come && !weaken) {
      offer(name + " is there from the start", 2,
            [&](Scenario& it) { regiment_of(it, unit).arrives = 1; });
    }
    if (!weaken) return;
    offer(absl::StrFormat("%s starts with %s", name, counted(standing.hits + 1, "hit")), 1,
          [&](Scenario& it) { ++regiment_of(it, unit).hits; });
    if (standing.whereabouts == Whereabouts::on_field) {
      offer(absl::StrFormat("%s arrives in turn %d", name, late), 2,
            [&](Scenario& it) { regiment_of(it, unit).arrives = late; });
    }
    offer("leave out " + name, 3, [&](Scenario& it) { leave_out(it, unit); });
  }

  /// One grade either way, since a vocabulary does not say which end is the better.
  void regrade(int unit, const std::string& name) {
    const Scenario& scenario = base_.scenario();
    const Vocabulary& vocabulary = *scenario.vocabulary;
    const Key& key =
        vocabulary.trait_keys[*find_name(vocabulary.grade_key, names_of(vocabulary.trait_keys))];
    const int now = scenario.profile(regiment_of(scenario, unit)).grade;
    for (const int next : {now - 1, now + 1}) {
      if (next < key.low || next > (key.words.empty() ? key.high : std::ssize(key.words) - 1))
        continue;
      offer(absl::StrFormat("%s has %s %s", name, key.name,
                            key.words.empty() ? std::to_string(next) : key.words[next]),
            1, [&](Scenario& it) { write_figures({key}, {next}, regiment_of(it, unit).own); });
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
    auto battle = editor.after(
        [&](Scenario& scenario) { editor.change(scenario, absl::StrSplit(key, '.'), value); });
    if (!battle.ok()) return bad_input("--vary %s: %s", name, battle.status().message());
    variants.push_back({name, *std::move(battle)});
  }
  return variants;
}

std::vector<Variant> small_changes(const Battle& base, Side favourite) {
  return Tinkerer(base, favourite).changes();
}

}  // namespace vedette
