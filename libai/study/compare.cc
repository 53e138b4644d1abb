#include "libai/study/compare.h"

#include <cmath>

#include "gamestate/core/status.h"
#include "libai/study/story.h"

namespace vedette {
namespace {

using Readings = std::array<double, kMeasures.size()>;

/// Variants that come to the same scenario share one of these.
struct Contender {
  std::shared_ptr<const Battle> battle;
  std::string text;
  LuckFilter filter;
  std::array<Sample, kMeasures.size()> readings;
  std::array<Sample, kMeasures.size()> differences;

  Readings read(const Trial& trial) {
    const Story story = story_of(*battle, trial.actions);
    return {filter.adjust(trial.score, trial.luck),
            trial.score == 0.5 ? 1.0 : 0.0,
            story.a_side_broke() ? 1.0 : 0.0,
            static_cast<double>(story.turns),
            static_cast<double>(story.losses[Side::blue] + story.losses[Side::red]),
            static_cast<double>(story.lead_changes)};
  }

  Compared result(Variant variant, bool is_base) const {
    Compared compared{std::move(variant), is_base};
    for (std::size_t i = 0; i < kMeasures.size(); ++i) {
      const bool share = kMeasures[i].is_share;
      compared.means[i] = share ? readings[i].score() : readings[i].estimate().within(0, HUGE_VAL);
      const Estimate change = share ? differences[i].change() : differences[i].estimate();
      compared.differences[i] = is_base ? Estimate{0, 0, 0} : change;
    }
    return compared;
  }
};

std::size_t enter(std::vector<Contender>& field, const std::shared_ptr<const Battle>& battle) {
  const std::string text = battle->write();
  for (std::size_t i = 0; i < field.size(); ++i) {
    if (field[i].text == text) return i;
  }
  field.push_back({battle, text});
  return field.size() - 1;
}

}  // namespace

absl::StatusOr<Comparison> compare(GameSource& source, const Setting& setting,
                                   const std::vector<Variant>& variants) {
  std::vector<Contender> field;
  enter(field, setting.battle);
  Batch batch{.title = "games", .end = setting.extent.games};
  const auto add_series = [&](const std::string& name) {
    const TrialPlan plan{.players = {{&setting.player, &setting.player}}, .keeps_actions = true};
    batch.series.push_back({name, [&setting, plan, battle = field.back().battle](auto game) {
                              return play_trial(*battle, plan,
                                                seed_of_game(setting.seed, "main", game));
                            }});
  };
  add_series("as written");
  for (const Variant& variant : variants) {
    if (enter(field, variant.battle) == batch.series.size()) add_series(variant.name);
  }
  VEDETTE_TRY(source.run(batch, [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
    std::int64_t to_go = 0;
    Readings base{};
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Readings readings = field[i].read(row[i]);
      if (i == 0) base = readings;
      for (std::size_t measure = 0; measure < kMeasures.size(); ++measure) {
        field[i].readings[measure].add(readings[measure]);
        field[i].differences[measure].add(readings[measure] - base[measure]);
      }
      const Sample& watched = row.size() == 1 ? field[i].readings[0] : field[i].differences[0];
      to_go = std::max(to_go, setting.extent.games_to_go(watched, source.shard().count));
    }
    return to_go;
  }));
  if (field[0].readings[0].count() == 0) return no_games();
  Comparison comparison{field[0].readings[0].count(),
                        field[0].result({"as written", setting.battle}, true)};
  for (const Variant& variant : variants) {
    const std::size_t index = enter(field, variant.battle);
    comparison.variants.push_back(field[index].result(variant, index == 0));
  }
  return comparison;
}

std::string as_measured(const Measure& measure, const Estimate& estimate, bool sign) {
  if (measure.is_share) return sign ? as_points(estimate) : as_percent(estimate);
  const auto [mean, low, high] = estimate;
  return sign ? absl::StrFormat("%+.2f (%+.2f to %+.2f)", mean, low, high)
              : absl::StrFormat("%.2f (%.2f to %.2f)", mean, low, high);
}

}  // namespace vedette
