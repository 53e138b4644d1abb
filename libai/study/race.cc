#include "libai/study/race.h"

#include "gamestate/core/status.h"
#include "libai/study/method.h"

namespace vedette {

double Remedy::demerit() const {
  const bool one_sided = std::abs(scores.mean() - 0.5) > 0.4 && miss() > 2 * Brief::tolerance();
  return miss() + 0.01 * (one_sided ? 7 - change.size : change.size);
}

bool Remedy::may_reach_target() const { return miss() <= Brief::tolerance() + scores.margin() / 2; }

absl::Status Race::try_out(std::string_view stage, const Extent& extent,
                           std::vector<Remedy>& remedies) const {
  const std::string dice = absl::StrFormat("%s %d", stage, step);
  Batch batch{"games with changes, " + dice, {}, remedies.front().scores.count(), extent.games};
  const TrialPlan plan{.players = {{&player, &player}}};
  for (const Remedy& remedy : remedies) {
    const Battle& battle = *remedy.change.battle;
    batch.series.push_back({absl::StrFormat("%s: %s (%016x)%s", dice, remedy.change.name,
                                            source.method().mark_of(battle), name),
                            [&](std::int64_t game) {
                              return play_trial(battle, plan,
                                                seed_of_game(setting.seed, dice, game));
                            }});
  }
  return source.run(batch, [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
    std::int64_t to_go = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      remedies[i].scores.add(remedies[i].filter.adjust(row[i].score, row[i].luck));
      to_go = std::max(to_go, extent.games_to_go(remedies[i].scores, 1));
    }
    return to_go;
  });
}

absl::Status Race::narrow(std::vector<Remedy>& remedies) const {
  constexpr std::size_t kMostSuggestions = 3;
  for (const int games : {16, 32, 64, 128}) {
    VEDETTE_TRY(try_out("search", {games}, remedies));
    std::ranges::stable_sort(remedies, {}, &Remedy::demerit);
    remedies.resize(std::min(remedies.size(), std::max(kMostSuggestions, remedies.size() / 2)));
  }
  remedies.resize(std::min(remedies.size(), kMostSuggestions));
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Suggestion>> Race::confirm(
    std::vector<Remedy>& remedies, const std::vector<std::string>& earlier) const {
  for (Remedy& remedy : remedies) remedy = {remedy.change, remedy.target};
  VEDETTE_TRY(try_out("check", setting.extent, remedies));
  std::ranges::stable_sort(remedies, {}, [&](const Remedy& remedy) {
    return std::pair(!brief.is_met_by(remedy.scores.mean()), remedy.demerit());
  });
  std::vector<Suggestion> found;
  for (const Remedy& remedy : remedies) {
    const Estimate score = remedy.scores.score();
    found.push_back({earlier, remedy.change.battle, score, remedy.scores.count(),
                     brief.is_met_by(score.mean),
                     brief.is_met_by(score.low) && brief.is_met_by(score.high)});
    found.back().changes.push_back(remedy.change.name);
  }
  return found;
}

}  // namespace vedette
