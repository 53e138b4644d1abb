#include "tools/study/suggest.h"

#include <absl/strings/str_join.h>

#include "gamestate/core/status.h"
#include "libai/book/fingerprint.h"
#include "libai/study/findings.h"

namespace vedette {
namespace {

constexpr int kMostChanges = 6;
constexpr std::size_t kMostSuggestions = 3;

struct Remedy {
  Variant variant;
  LuckFilter filter;
  Sample scores;

  double miss() const { return std::abs(scores.mean() - 0.5); }
  /// A small change is preferred to a large one that does about as well; but while the battle
  /// stays one-sided the scores tell little apart, and only a large change helps.
  double demerit() const {
    return miss() + 0.01 * (miss() > 0.4 ? 7 - variant.size : variant.size);
  }
  bool may_be_fair() const { return miss() <= kFairHigh - 0.5 + scores.margin() / 2; }
};

bool in_fair_range(double score) { return kFairLow <= score && score <= kFairHigh; }

/// Brings each remedy up to the extent.
absl::Status try_out(Lab& lab, const Setting& setting, const std::string& dice,
                     const Extent& extent, std::vector<Remedy>& remedies) {
  Batch batch{"games with changes, " + dice, {}, remedies.front().scores.count(), extent.games};
  const TrialPlan plan{.players = {{&setting.player, &setting.player}}};
  for (const Remedy& remedy : remedies) {
    const Battle& battle = *remedy.variant.battle;
    batch.series.push_back(
        {absl::StrFormat("%s: %s (%016x)", dice, remedy.variant.name, fingerprint(battle.write())),
         [&](std::int64_t game) {
           return play_trial(battle, plan, seed_of_game(setting.seed, dice, game));
         }});
  }
  return lab.run(batch, [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
    std::int64_t to_go = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      remedies[i].scores.add(remedies[i].filter.adjust(row[i].score, row[i].luck));
      to_go = std::max(to_go, extent.games_to_go(remedies[i].scores, 1));
    }
    return to_go;
  });
}

/// Halves the field each time that it doubles the games. The best come first.
absl::Status race(Lab& lab, const Setting& setting, int step, std::vector<Remedy>& remedies) {
  for (const int games : {16, 32, 64, 128}) {
    VEDETTE_TRY(try_out(lab, setting, absl::StrFormat("search %d", step), {games}, remedies));
    std::stable_sort(remedies.begin(), remedies.end(),
                     [](const Remedy& a, const Remedy& b) { return a.demerit() < b.demerit(); });
    remedies.resize(std::min(remedies.size(), std::max(kMostSuggestions, remedies.size() / 2)));
  }
  remedies.resize(std::min(remedies.size(), kMostSuggestions));
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Suggestion>> confirm(Lab& lab, const Setting& setting, int step,
                                                const std::vector<std::string>& earlier,
                                                std::vector<Remedy>& remedies) {
  for (Remedy& remedy : remedies) remedy = {remedy.variant};
  VEDETTE_TRY(try_out(lab, setting, absl::StrFormat("check %d", step), setting.extent, remedies));
  std::stable_sort(remedies.begin(), remedies.end(), [](const Remedy& a, const Remedy& b) {
    return std::pair(!in_fair_range(a.scores.mean()), a.demerit()) <
           std::pair(!in_fair_range(b.scores.mean()), b.demerit());
  });
  std::vector<Suggestion> suggestions;
  for (const Remedy& remedy : remedies) {
    suggestions.push_back(
        {earlier, remedy.variant.battle, remedy.scores.score(), remedy.scores.count()});
    suggestions.back().changes.push_back(remedy.variant.name);
  }
  return suggestions;
}

}  // namespace

bool Suggestion::is_fair() const { return in_fair_range(score.mean); }

absl::StatusOr<std::vector<Suggestion>> suggest(Lab& lab, const Setting& setting, double score) {
  std::vector<Suggestion> suggestions;
  if (in_fair_range(score)) return suggestions;
  std::shared_ptr<const Battle> battle = setting.battle;
  std::vector<std::string> changes;
  for (int step = 1; step <= kMostChanges; ++step) {
    std::vector<Remedy> remedies;
    for (Variant& variant : small_changes(*battle, score > 0.5 ? Side::blue : Side::red)) {
      remedies.push_back({std::move(variant)});
    }
    if (remedies.empty()) break;
    const int shortfalls = lab.shortfalls();
    VEDETTE_TRY(race(lab, setting, step, remedies));
    if (remedies.front().may_be_fair() || step == kMostChanges) {
      auto confirmed = confirm(lab, setting, step, changes, remedies);
      VEDETTE_TRY(confirmed.status());
      if (lab.shortfalls() > shortfalls) break;
      suggestions = *std::move(confirmed);
      if (suggestions.front().is_fair()) break;
    }
    const Remedy& best = remedies.front();
    battle = best.variant.battle;
    score = best.scores.mean();
    changes.push_back(best.variant.name);
  }
  return suggestions;
}

std::string describe(const Suggestion& suggestion) {
  return absl::StrJoin(suggestion.changes, "; ");
}

std::string_view standing_of(const Suggestion& suggestion) {
  if (!suggestion.is_fair()) return "not fair";
  const bool sure = suggestion.score.low >= kFairLow && suggestion.score.high <= kFairHigh;
  return sure ? "fair" : "probably fair";
}

}  // namespace vedette
