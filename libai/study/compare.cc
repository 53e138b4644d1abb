#include "libai/study/compare.h"

#include <cmath>

#include "gamestate/core/status.h"
#include "libai/study/label.h"
#include "libai/study/preparation.h"
#include "libai/study/story.h"

namespace vedette {
namespace {

using Readings = std::array<double, kMeasures.size()>;

/// One measure of one variant.
class Gauge {
 public:
  void add(double reading, double base) {
    readings_.add(reading);
    differences_.add(reading - base);
    rises_ += reading > base ? 1 : 0;
    falls_ += reading < base ? 1 : 0;
  }

  const Sample& readings() const { return readings_; }
  const Sample& differences() const { return differences_; }

  Estimate mean(Measure::Kind kind) const {
    const double mean = readings_.mean();
    switch (kind) {
      case Measure::Kind::count: {
        const Estimate share =
            proportion(std::llround(mean * static_cast<double>(games())), games());
        return {mean, share.low, share.high};
      }
      case Measure::Kind::score:
        return allowing_for_the_unseen(readings_.score(), 0, 1).within(0, 1);
      case Measure::Kind::amount: break;
    }
    return allowing_for_the_unseen(readings_.estimate(), mean - 1, mean + 1).within(0, HUGE_VAL);
  }

  Estimate change(Measure::Kind kind) const {
    const double mean = differences_.mean();
    switch (kind) {
      case Measure::Kind::count: {
        const Estimate shift = paired_change(rises_, falls_, games());
        return {mean, shift.low, shift.high};
      }
      case Measure::Kind::score: return differences_.change();
      case Measure::Kind::amount: break;
    }
    return allowing_for_the_unseen(differences_.estimate(), mean - 1, mean + 1);
  }

 private:
  std::int64_t games() const { return readings_.count(); }

  /// A kind of game that never came may still be as common as Wilson's interval for none allows,
  /// and give as little as `least` or as much as `most`.
  Estimate allowing_for_the_unseen(const Estimate& seen, double least, double most) const {
    const double unseen = proportion(0, games()).high;
    return {seen.mean, std::min(seen.low, std::lerp(seen.mean, least, unseen)),
            std::max(seen.high, std::lerp(seen.mean, most, unseen))};
  }

  Sample readings_;
  Sample differences_;
  std::int64_t rises_ = 0;
  std::int64_t falls_ = 0;
};

/// Variants that come to the same scenario share one of these.
struct Contender {
  std::shared_ptr<const Battle> battle;
  std::uint64_t identity = 0;
  LuckFilter filter;
  std::array<Gauge, kMeasures.size()> gauges;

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
      compared.means[i] = gauges[i].mean(kMeasures[i].kind);
      compared.differences[i] = is_base ? Estimate{0, 0, 0} : gauges[i].change(kMeasures[i].kind);
    }
    return compared;
  }
};

std::size_t enter(std::vector<Contender>& field, const std::shared_ptr<const Battle>& battle) {
  const std::uint64_t identity = identity_of(*battle);
  for (std::size_t i = 0; i < field.size(); ++i) {
    if (field[i].identity == identity) return i;
  }
  field.push_back({battle, identity});
  return field.size() - 1;
}

}  // namespace

std::vector<std::shared_ptr<const Battle>> battles_among(const Setting& setting,
                                                         const std::vector<Variant>& variants) {
  std::vector<Contender> field;
  enter(field, setting.battle);
  std::vector battles{setting.battle};
  for (const Variant& variant : variants) {
    if (enter(field, variant.battle) == battles.size()) battles.push_back(variant.battle);
  }
  return battles;
}

absl::StatusOr<Comparison> compare(GameSource& source, const Setting& setting,
                                   const std::vector<Variant>& variants) {
  const absl::StatusOr<Setting> tuned = tuned_to(source, setting, battles_among(setting, variants));
  VEDETTE_TRY(tuned.status());
  std::vector<Contender> field;
  enter(field, setting.battle);
  Batch batch{.title = "games", .end = setting.extent.games};
  const auto add_series = [&](const std::string& name) {
    const TrialPlan plan{.players = {{&tuned->player, &tuned->player}}, .keeps_actions = true};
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
        field[i].gauges[measure].add(readings[measure], base[measure]);
      }
      const Gauge& score = field[i].gauges[0];
      const Sample& watched = row.size() == 1 ? score.readings() : score.differences();
      to_go = std::max(to_go, setting.extent.games_to_go(watched, source.shard().count));
    }
    return to_go;
  }));
  const std::int64_t games = field[0].gauges[0].readings().count();
  if (games == 0) return no_games();
  Comparison comparison{games, field[0].result({"as written", setting.battle}, true)};
  for (const Variant& variant : variants) {
    const std::size_t index = enter(field, variant.battle);
    comparison.variants.push_back(field[index].result(variant, index == 0));
  }
  return comparison;
}

std::string as_measured(const Measure& measure, const Estimate& estimate, bool sign) {
  if (measure.is_share()) return sign ? as_points(estimate) : as_percent(estimate);
  const auto [mean, low, high] = estimate;
  return sign ? absl::StrFormat("%+.2f (%+.2f to %+.2f)", mean, low, high)
              : absl::StrFormat("%.2f (%.2f to %.2f)", mean, low, high);
}

}  // namespace vedette
