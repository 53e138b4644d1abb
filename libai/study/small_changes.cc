#include "libai/study/small_changes.h"

#include <absl/strings/str_format.h>

#include <cmath>
#include <set>

#include "gamestate/battle/mission_words.h"
#include "gamestate/scenario/edits.h"
#include "gamestate/scenario/values.h"
#include "libai/study/findings.h"
#include "libai/study/label.h"

namespace vedette {
namespace {

using absl::StrFormat;
using Reach = SmallChange::Reach;

Reach reach_of(double from, double to) {
  return 3 * std::abs(to - from) <= from ? Reach::terms : Reach::far_terms;
}

/// Tries changes, and keeps those that the rules accept and that are new.
class Tinkerer {
 public:
  Tinkerer(const Battle& base, Side favourite)
      : base_(base),
        chart_(base.chart()),
        what_if_(base),
        scenario_(what_if_.scenario()),
        favourite_(favourite) {
    seen_.insert(identity_of(base));
  }

  std::vector<SmallChange> all() && {
    alter_plainly();
    alter_terms();
    return std::move(changes_);
  }

  std::vector<SmallChange> plain() && {
    alter_plainly();
    return std::move(changes_);
  }

 private:
  void alter_plainly() {
    for (const int more : {-1, 1, -2, 2, -4, 4}) lengthen(more);
    for (std::size_t i = 0; i < chart_.objectives.size(); ++i) reprice(i, {-1, 1});
    std::set<std::tuple<Side, std::string, std::string>> kinds;
    for (std::size_t i = 0; i < chart_.units.size(); ++i) {
      const Chart::Unit& unit = chart_.units[i];
      if (base_.scene().units[i].whereabouts > Scene::Whereabouts::to_come) continue;
      if (kinds.emplace(unit.side, unit.type, unit.quality).second) alter(i);
    }
  }

  void offer(std::string name, const KeyPath& key, int size, const auto& value, Reach reach) {
    offer_all(std::move(name), key, size, {{key, Entry(value)}}, reach);
  }

  void offer_all(std::string name, KeyPath key, int size, const std::vector<FileEdit>& edits,
                 Reach reach) {
    absl::StatusOr<std::unique_ptr<Battle>> battle = what_if_.after(edits);
    if (!battle.ok() || !seen_.insert(identity_of(**battle)).second) return;
    changes_.push_back({std::move(name), *std::move(battle), std::move(key), size, reach});
  }

  const std::string& army(Side side) const { return scenario_.armies[side].name; }
  static KeyPath key_of(Side side, const char* key) {
    return {std::string(name_of(side)), canonical(key)};
  }
  KeyPath key_of(int unit, std::string_view key) const {
    return {std::string(name_of(chart_.units[unit].side)), "units", std::to_string(unit),
            canonical(key)};
  }

  void alter_terms() {
    for (const int more : {-chart_.turns / 2, chart_.turns / 2}) lengthen(more);
    for (std::size_t i = 0; i < chart_.objectives.size(); ++i) {
      if (chart_.objectives[i].points > 0) reprice(i, {2, 4});
    }
    for (const Side side : kSides) {
      // The favourite's tasks are made harder, and its enemy's easier.
      const int harder = side == favourite_ ? 1 : -1;
      for (std::size_t i = 0; i < scenario_.armies[side].wins_if.size(); ++i) {
        for (const int steps : {1, 2, 3}) reword(side, i, harder * steps);
      }
      for (const int steps : {1, 2, 3}) {
        move_target(side, harder * steps);
        move_break_point(side, -harder * steps);
      }
      for (const int steps : {1, 3}) move_arrivals(side, harder * steps);
    }
    const Side underdog = enemy_of(favourite_);
    if (scenario_.points_decide()) {
      offer("a tie goes to " + army(underdog), {"options", "wins-ties"}, 1, name_of(underdog),
            Reach::terms);
    }
  }

  void lengthen(int more) {
    const int turns = chart_.turns + more;
    if (turns < 1 || turns > scenario_.vocabulary->most_turns) return;
    offer("play " + counted(turns, "turn"), {"turns"}, magnitude(more) == 1 ? 1 : 2, turns,
          reach_of(chart_.turns, turns));
  }

  void reprice(std::size_t index, std::initializer_list<int> steps) {
    const Chart::Objective& objective = chart_.objectives[index];
    const std::string name =
        objective.name.empty() ? "the objective at " + area_text(objective.places) : objective.name;
    const KeyPath key{"objective", area_text(objective.places), "points"};
    for (const int step : steps) {
      const int points = objective.points + step;
      if (points == 0) {
        offer_all("drop " + name, key, 2, {{{key[0], key[1]}, Entry(kAbsent)}}, Reach::far_terms);
      } else if (points > 0 && points <= kMaxAward) {
        offer("make " + name + " worth " + counted(points, "point"), key, step > 1 ? 2 : 1, points,
              reach_of(objective.points, points));
      }
    }
  }

  void reword(Side side, std::size_t index, int harder) {
    const Condition& was = scenario_.armies[side].wins_if[index];
    const auto offer_with = [&](const char* key, int from, int value, const Condition& condition) {
      const KeyPath path{std::string(name_of(side)), "wins-if", std::to_string(index + 1), key};
      offer(StrFormat("a win for %s takes %s", army(side), words_for(scenario_, condition)), path,
            magnitude(harder) > 1 ? 1 : 0, value, reach_of(from, value));
    };
    const auto step = [&](const char* key, int Condition::*figure, bool applies) {
      Condition condition = was;
      if (applies && (condition.*figure += harder) >= 1)
        offer_with(key, was.*figure, condition.*figure, condition);
    };
    step("for-turns", &Condition::for_turns, !was.holds.empty());
    step("exited", &Condition::exited, was.exited > 0);
    step("destroyed", &Condition::destroyed, was.destroyed > 0);
    if (Condition sooner = was; was.by_turn && (*sooner.by_turn -= harder) >= 1)
      offer_with("by-turn", *was.by_turn, *sooner.by_turn, sooner);
  }

  /// A rule set whose battles are won at so many points has a key for that.
  void move_target(Side side, int more) {
    const Vocabulary& vocabulary = *scenario_.vocabulary;
    for (const Key& key : vocabulary.army_trait_keys) {
      const std::optional<int> rule = find_name(key.name, names_of(vocabulary.house_rule_keys));
      if (!rule || !key.words.empty()) continue;
      const int target = more + scenario_.armies[side].own.integer(key.name, key.low, key.high,
                                                                   scenario_.house_rules[*rule]);
      offer(
          StrFormat("a win for %s takes %s", army(side), counted(target, vocabulary.phrases.point)),
          {std::string(name_of(side)), std::string(key.name)}, magnitude(more) > 1 ? 1 : 0, target,
          reach_of(target - more, target));
    }
  }

  void move_break_point(Side side, int more_losses) {
    const Army& own = scenario_.armies[side];
    if (!own.break_point || own.when_broken == WhenBroken::fights_on) return;
    const double units = std::ssize(own.units);
    const double losses = std::ceil(*own.break_point * units - 1e-9) + more_losses;
    if (losses < 2 || losses > units) return;
    const double share = std::floor(100 * losses / units) / 100;
    offer(StrFormat("the break point of %s is %.0f%%", army(side), 100 * share),
          key_of(side, "break_point"), magnitude(more_losses) > 1 ? 2 : 1, share,
          reach_of(*own.break_point, share));
  }

  void move_arrivals(Side side, int later) {
    const std::string owner(name_of(side));
    std::vector<FileEdit> edits;
    Reach reach = Reach::terms;
    const auto shift = [&](const Piece& piece, const char* list, std::size_t number) {
      if (scenario_.whereabouts(piece) != Whereabouts::to_come) return;
      const int turn = std::max(scenario_.turn() + 1, piece.arrives + later);
      edits.push_back({{owner, list, std::to_string(number), "arrives"}, Entry(turn)});
      reach = std::max(reach, reach_of(piece.arrives, turn));
    };
    for (std::size_t i = 0; i < chart_.units.size(); ++i) {
      if (chart_.units[i].side == side) shift(regiment_of(scenario_, i), "units", i);
    }
    for (std::size_t i = 0; const Piece& general : scenario_.armies[side].generals)
      shift(general, "generals", i++);
    offer_all(StrFormat("the reinforcements of %s come %s %s", army(side),
                        counted(magnitude(later), "turn"), later > 0 ? "later" : "sooner"),
              {owner, "units", "*", "arrives"}, magnitude(later) > 1 ? 2 : 1, edits, reach);
  }

  void alter(int unit) {
    const std::string name = describe_unit(base_, unit);
    const bool weaken = chart_.units[unit].side == favourite_;
    regrade(unit, name);
    const Scene::Unit standing = base_.scene().units[unit];
    const int late = base_.moment().turn + 3;
    if (standing.whereabouts == Whereabouts::to_come && !weaken) {
      offer(name + " is there from the start", key_of(unit, "arrives"), 2, 1, Reach::troops);
    }
    if (!weaken) return;
    offer(StrFormat("%s starts with %s", name, counted(standing.hits + 1, "hit")),
          key_of(unit, "hits"), 1, standing.hits + 1, Reach::troops);
    if (standing.whereabouts == Whereabouts::on_field) {
      // The file may have left it to the drill book, which places no latecomer.
      offer_all(StrFormat("%s arrives in turn %d", name, late), key_of(unit, "arrives"), 2,
                {{key_of(unit, "at"), Entry(name_of(standing.at))},
                 {key_of(unit, "arrives"), Entry(late)}},
                Reach::troops);
    }
    offer("leave out " + name,
          {std::string(name_of(chart_.units[unit].side)), "units", std::to_string(unit)}, 3,
          kAbsent, Reach::troops);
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
            key_of(unit, key.name), 1, key.words.empty() ? Entry(next) : Entry(key.words[next]),
            Reach::troops);
    }
  }

  const Battle& base_;
  const Chart& chart_;
  WhatIf what_if_;
  const Scenario& scenario_;
  Side favourite_;
  std::set<std::uint64_t> seen_;
  std::vector<SmallChange> changes_;
};

}  // namespace

std::vector<SmallChange> small_changes(const Battle& base, Side favourite) {
  return Tinkerer(base, favourite).all();
}

std::vector<SmallChange> plain_changes(const Battle& base, Side favourite) {
  return Tinkerer(base, favourite).plain();
}

}  // namespace vedette
