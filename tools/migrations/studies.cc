#include "tools/migrations/studies.h"

#include "gamestate/core/status.h"
#include "gamestate/hm/battle.h"
#include "gamestate/migrations/endings.h"
#include "gamestate/migrations/old_identity.h"
#include "gamestate/mission/field.h"
#include "gamestate/scenario/fingerprint.h"
#include "libai/study/race.h"

namespace vedette::migrations {
namespace {

std::uint64_t old_mark_of(const Battle& battle) { return fingerprint(old_text_of(battle)); }

/// It tried every change at once, and never gave up a step.
absl::StatusOr<std::vector<Suggestion>> search_as_in_0_1(GameSource& source, const Setting& setting,
                                                         double score, const Brief& brief) {
  constexpr int kLastStep = 6;
  Race race{source, setting, brief};
  std::shared_ptr<const Battle> battle = setting.battle;
  std::vector<std::string> changes;
  absl::StatusOr<std::vector<Suggestion>> found = std::vector<Suggestion>();
  for (race.step = 1; race.step <= kLastStep; ++race.step) {
    std::vector<Remedy> remedies;
    for (SmallChange& change :
         plain_changes(*battle, score > brief.target ? Side::blue : Side::red))
      remedies.push_back({std::move(change), brief.target});
    if (remedies.empty()) break;
    const int shortfalls = source.shortfalls();
    VEDETTE_TRY(race.narrow(remedies));
    if (remedies.front().may_reach_target() || race.step == kLastStep) {
      found = race.confirm(remedies, changes);
      if (source.shortfalls() > shortfalls) return std::vector<Suggestion>();
      if (!found.ok() || found->front().reaches_target) break;
    }
    battle = remedies.front().change.battle;
    score = remedies.front().scores.mean();
    changes.push_back(remedies.front().change.name);
  }
  return found;
}

/// A way went on only while it led by 8 points more than it needed to.
absl::StatusOr<std::vector<Check>> check_as_in_0_2(GameSource& source, const Setting& setting,
                                                   const Sample& main) {
  constexpr std::int64_t kFirstLook = 16;
  const std::int64_t most = std::clamp<std::int64_t>(setting.extent.games / 2, kFirstLook, 128);
  std::vector<Check> checks;
  for (Challenger& one : challengers_of(setting)) {
    Check& check = one.check;
    const double needed = std::max(0.05, one.allowance());
    Batch batch{.series = {series_for(setting, &one)}};
    while (batch.end == 0 || (batch.end < most && check.gain.mean >= needed + 0.08)) {
      batch.first = std::exchange(batch.end, std::clamp(2 * batch.end, kFirstLook, most));
      VEDETTE_TRY(source.run(batch, [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
        one.enter(row.front());
        check.gain = difference(check.scores, check.side == Side::blue ? main : main.reversed());
        return GameSource::kAll;
      }));
    }
    check.could_miss = std::max(needed, check.gain.high);
    if (check.gain.low > needed) {
      check.finding = GainTest::Finding::misplay;
    } else if (check.scores.count() == batch.end) {
      check.finding = GainTest::Finding::no_misplay;
    }
    if (check.scores.count() > 0) checks.push_back(check);
  }
  return checks;
}

/// 0.1 had no size class between this and the large one.
bool was_small(const Scenario& scenario) {
  const auto is_few = [](const Army& army) { return army.units.size() <= 16; };
  return std::max(scenario.map.files, scenario.map.ranks) <= 8 &&
         std::ranges::all_of(scenario.armies.values, is_few) && !mission::needs_ledger(scenario);
}

}  // namespace

Label current_label(Label held, const Label& wanted) {
  if (held.format >= wanted.format) return held;
  for (const auto& battle : wanted.battles) {
    std::ranges::replace(held.subject, label_line(*battle, old_mark_of(*battle)),
                         label_line(*battle, identity_of(*battle)));
  }
  // The player's files were marked in another way, so those go by their names alone.
  const auto without_files = [](std::vector<Label::Line> lines) {
    std::erase_if(lines,
                  [](const Label::Line& line) { return line.what.starts_with("player's "); });
    return lines;
  };
  if (without_files(held.subject) == without_files(wanted.subject)) held.subject = wanted.subject;
  return held;
}

std::string tuned_player(const Label& held, const std::string& player) {
  // With `--tune`, 0.2 wrote the weights into the folder, and named them in the study's player.
  const auto line = std::ranges::find(held.subject, "player", &Label::Line::what);
  const bool is_tuned = held.format == 2 && line != held.subject.end() &&
                        line->which.starts_with(player) &&
                        line->which.find("/tuned-") != std::string::npos;
  return is_tuned ? line->which : player;
}

const Method* method_of(int format) {
  static const Method first{.attacks = false,
                            .probe_effort = 0.08,
                            .check = nullptr,
                            .search = search_as_in_0_1,
                            .mark_of = old_mark_of};
  static const Method second{.attacks = false,
                             .check = check_as_in_0_2,
                             .first_reach = SmallChange::Reach::far_terms,
                             .heeds_warnings = false,
                             .mark_of = old_mark_of};
  if (format == 1) return &first;
  return format == 2 ? &second : nullptr;
}

std::shared_ptr<const Battle> as_played_in(int format, std::shared_ptr<const Battle> battle) {
  if (format >= kStudyFormat) return battle;
  battle = battle_in(with_old_endings(file_behind(*battle)), battle->scenario().origin);
  const Scenario& scenario = battle->scenario();
  if (format == 1 && scenario.vocabulary->rules == "hm" && !was_small(scenario))
    return hm::set_up_large(scenario);
  return battle;
}

}  // namespace vedette::migrations
