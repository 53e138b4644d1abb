#include "libai/study/suggest.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/core/status.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/values.h"
#include "libai/study/findings.h"
#include "libai/study/method.h"
#include "libai/study/preparation.h"
#include "libai/study/race.h"

namespace vedette {
namespace {

using Reach = SmallChange::Reach;

constexpr int kMostSteps = 6;
constexpr int kMostStepsOnTerms = 3;

/// Whether one path lies within the other.
bool overlap(const KeyPath& a, const KeyPath& b) {
  const auto agree = [](const std::string& x, const std::string& y) {
    return x == y || x == "*" || y == "*";
  };
  const auto length = static_cast<std::ptrdiff_t>(std::min(a.size(), b.size()));
  return std::equal(a.begin(), a.begin() + length, b.begin(), agree);
}

/// Throws a `Refusal` for a key that names nothing.
KeyPath kept_path(const WhatIf& what_if, const std::string& key) {
  KeyPath path = what_if.in_full(absl::StrSplit(key, '.'));
  const Vocabulary& vocabulary = *what_if.scenario().vocabulary;
  NameList of_army(kArmyKeys.begin(), kArmyKeys.end());
  of_army.insert(of_army.end(), vocabulary.army_keys.begin(), vocabulary.army_keys.end());
  if (path[0] == "options" && path.size() == 2 && find_name(path[1], of_army))
    path.erase(path.begin());
  if (find_name(path[0], of_army)) path.insert(path.begin(), "*");
  constexpr std::array<std::string_view, 11> kStarts{"turns",  "options", "objective", "terrain",
                                                     "height", "road",    "types",     "map",
                                                     "blue",   "red",     "*"};
  if (!find_name(path[0], kStarts))
    Entry().fail("it is no key, unit or objective of this scenario");
  if (path.size() > 1 && find_name(path[0], kSideNames) && !find_name(path[1], of_army))
    Entry().fail(unknown_name("key or unit", path[1], of_army));
  return path;
}

class Search {
 public:
  Search(GameSource& source, const Setting& setting, const Brief& brief, double score)
      : source_(source),
        setting_(setting),
        brief_(brief),
        race_{source, setting, brief},
        battle_(setting.battle),
        score_(score),
        reach_(source.method().first_reach) {
    const WhatIf what_if(*battle_);
    for (const std::string& key : brief.keep) settled_.push_back(kept_path(what_if, key));
  }

  absl::StatusOr<std::vector<Suggestion>> run() {
    for (race_.step = 1; race_.step <= kMostSteps; ++race_.step) {
      std::vector<Remedy> remedies = candidates();
      while (remedies.empty() && reach_further()) remedies = candidates();
      if (remedies.empty()) break;
      VEDETTE_TRY(learn(remedies));
      const int shortfalls = source_.shortfalls();
      VEDETTE_TRY(race_.narrow(remedies));
      if (remedies.front().may_reach_target()) {
        VEDETTE_TRY(confirm(remedies));
        if (source_.shortfalls() > shortfalls) return std::vector<Suggestion>();
        if (found_.front().reaches_target) return found();
      }
      build_on(remedies.front());
    }
    if (!nearest_) return found();
    // It is scored afresh, since it was picked for doing well.
    std::vector<Remedy> last{nearest_->first};
    changes_ = nearest_->second;
    VEDETTE_TRY(confirm(last));
    return found();
  }

 private:
  bool reach_further() {
    if (reach_ == Reach::troops) return false;
    reach_ = reach_ == Reach::terms ? Reach::far_terms : Reach::troops;
    return true;
  }

  /// Of anything that `check` does not warn of in the scenario as it was written.
  bool is_warned_of(const Battle& battle) const {
    const std::vector<Remark>& known = setting_.battle->briefing().remarks;
    return std::ranges::any_of(battle.briefing().remarks, [&](const Remark& remark) {
      return std::ranges::count(known, remark.cause, &Remark::cause) == 0;
    });
  }

  /// All of them together, so that none is favoured. It knows the battle already.
  absl::Status learn(const std::vector<Remedy>& remedies) {
    Setting refresher = setting_;
    refresher.player.tune = setting_.player.tune.value_or(0) / 2;
    std::vector<std::shared_ptr<const Battle>> battles;
    std::uint64_t all = 0;
    for (const Remedy& remedy : remedies)
      all = substream(all, identity_of(*battles.emplace_back(remedy.change.battle)));
    race_.name =
        refresher.player.tune > 0 ? setting_.named(absl::StrFormat(", tuned to %016x", all)) : "";
    const absl::StatusOr<Setting> tuned =
        tuned_to(source_, refresher, battles, "changes" + race_.name);
    if (tuned.ok()) race_.player = tuned->player;
    return tuned.status();
  }

  std::vector<Suggestion> found() {
    if (found_.empty()) return found_;
    if (!found_.front().reaches_target) return {found_.front()};
    std::erase_if(found_, [](const Suggestion& one) { return !one.reaches_target; });
    return found_;
  }

  std::vector<Remedy> candidates() const {
    std::vector<Remedy> remedies;
    for (SmallChange& change :
         small_changes(*battle_, score_ > brief_.target ? Side::blue : Side::red)) {
      const bool is_open =
          std::ranges::none_of(settled_, std::bind_front(overlap, std::cref(change.key)));
      const bool is_due =
          change.reach == reach_ || (change.reach < reach_ && reach_ != Reach::troops);
      if (is_open && is_due && !(source_.method().heeds_warnings && is_warned_of(*change.battle)))
        remedies.push_back({std::move(change), brief_.target});
    }
    return remedies;
  }

  /// A change that brings it no nearer is not made.
  void build_on(const Remedy& best) {
    constexpr double kWorthMaking = 0.02;
    const bool helps = best.miss() < std::abs(score_ - brief_.target) - kWorthMaking;
    if (!nearest_ || best.miss() < nearest_->first.miss()) nearest_.emplace(best, changes_);
    if (helps) {
      battle_ = best.change.battle;
      score_ = best.scores.mean();
      changes_.push_back(best.change.name);
      settle(best.change.key);
    } else if (reach_ == Reach::troops) {
      race_.step = kMostSteps;
    }
    if (!helps || race_.step >= kMostStepsOnTerms) reach_further();
  }

  /// No key is changed twice. When a unit is left out, those after it move up in the chart.
  void settle(const KeyPath& key) {
    if (key.size() != 3 || key[1] != "units") return settled_.push_back(key);
    std::erase_if(settled_, [&](const KeyPath& other) {
      return other.size() >= 3 && overlap(other, key) && other[2] != "*";
    });
    for (KeyPath& other : settled_) {
      if (other.size() >= 3 && other[1] == "units" && other[2] != "*" &&
          std::stoi(other[2]) > std::stoi(key[2]))
        other[2] = std::to_string(std::stoi(other[2]) - 1);
    }
  }

  absl::Status confirm(std::vector<Remedy>& remedies) {
    remedies.erase(std::remove_if(remedies.begin() + 1, remedies.end(),
                                  std::not_fn(&Remedy::may_reach_target)),
                   remedies.end());
    absl::StatusOr<std::vector<Suggestion>> found = race_.confirm(remedies, changes_);
    VEDETTE_TRY(found.status());
    found_ = *std::move(found);
    return absl::OkStatus();
  }

  GameSource& source_;
  const Setting& setting_;
  const Brief& brief_;
  Race race_;
  /// With the changes that have been made so far.
  std::shared_ptr<const Battle> battle_;
  double score_;
  /// Of the changes that are now being tried.
  Reach reach_;
  std::vector<std::string> changes_;
  /// What is to be kept, or has been changed already.
  std::vector<KeyPath> settled_;
  /// With the changes that came before it.
  std::optional<std::pair<Remedy, std::vector<std::string>>> nearest_;
  std::vector<Suggestion> found_;
};

}  // namespace

double Brief::tolerance() { return kFairHigh - 0.5; }

bool Brief::is_met_by(double score) const { return std::abs(score - target) <= tolerance(); }

absl::Status Brief::check(const Battle& battle) const {
  const bool possible = target > 0 && target < 1;
  if (!possible)
    return bad_input("--target is blue's score, between 0 and 1; 0.5 is an even battle");
  const WhatIf what_if(battle);
  for (const std::string& key : keep) {
    if (const auto refusal = refusal_in([&] { kept_path(what_if, key); }))
      return bad_input("--keep %s: %s", printable(key), refusal->cause);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Suggestion>> suggest(GameSource& source, const Setting& setting,
                                                double score, const Brief& brief) {
  VEDETTE_TRY(brief.check(*setting.battle));
  if (brief.is_met_by(score)) return std::vector<Suggestion>();
  return source.method().search(source, setting, score, brief);
}

absl::StatusOr<std::vector<Suggestion>> search_for_changes(GameSource& source,
                                                           const Setting& setting, double score,
                                                           const Brief& brief) {
  return Search(source, setting, brief, score).run();
}

std::string describe(const Suggestion& suggestion) {
  return absl::StrJoin(suggestion.changes, "; ");
}

std::string_view standing_of(const Suggestion& suggestion) {
  if (!suggestion.reaches_target) return "short of the target";
  return suggestion.is_sure ? "on target" : "probably on target";
}

}  // namespace vedette
