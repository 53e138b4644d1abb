#include "libai/report/comparison_report.h"

#include <absl/strings/str_join.h>

#include "gamestate/core/text.h"
#include "libai/report/csv.h"
#include "libai/report/plots.h"
#include "libai/study/findings.h"

namespace vedette::report {
namespace {

Markup differences_plot(const Comparison& comparison, std::size_t index) {
  const Measure& measure = kMeasures[index];
  IntervalPlot plot{
      .axis = measure.is_share() ? "Change, in percentage points" : "Change, for a game",
      .mark = 0,
      .unit = measure.is_share() ? 100.0 : 1.0};
  for (const Compared& compared : comparison.variants) {
    if (compared.is_base) continue;
    const Estimate& difference = compared.differences[index];
    plot.lines.push_back({compared.variant.name, difference, as_measured(measure, difference, true),
                          difference.covers(0) ? kGrey : kInk});
  }
  if (plot.lines.empty()) return {};
  return Markup::of("<h3>%s: %s as written</h3>", measure.title,
                    as_measured(measure, comparison.base.means[index], false)) +
         plot.draw();
}

/// A row for each combination of all but the last thing varied, and a column for each value of
/// that.
Markup grid_of(const Comparison& comparison, const std::string& army) {
  if (comparison.variants.empty() || comparison.variants.front().variant.parts.size() < 2)
    return {};
  Row headings{""};
  std::vector<Row> rows;
  std::string last;
  for (const Compared& compared : comparison.variants) {
    const std::vector<std::string>& parts = compared.variant.parts;
    const std::string others = absl::StrJoin(parts.begin(), parts.end() - 1, ", ");
    if (std::exchange(last, others) != others) rows.push_back({others});
    if (rows.size() == 1) headings.emplace_back(parts.back());
    const Estimate& score = compared.means[0];
    const bool level = kFairLow <= score.mean && score.mean <= kFairHigh;
    rows.back().push_back(Markup::of(level ? "<b>%s</b>" : "%s", as_percent(score)));
  }
  return heading("Every combination") + table(headings, rows) +
         note("The score for " + army + ". Those from 45% to 55% are in bold.");
}

}  // namespace

std::string comparison_page(const Setting& setting, const Comparison& comparison) {
  const Briefing& briefing = setting.battle->briefing();
  IntervalPlot scores = score_plot(briefing.armies[Side::blue]);
  scores.lines = {score_line("As written", comparison.base.means[0], kGrey)};
  for (const Compared& compared : comparison.variants) {
    scores.lines.push_back(score_line(compared.variant.name, compared.means[0]));
  }
  Markup body = grid_of(comparison, briefing.armies[Side::blue]) + heading("The balance") +
                scores.draw() + heading("What each change does") +
                note(
                    "Each variant is set against the scenario as written, game by game on the "
                    "same dice. Each range is a 95% interval; a grey one takes in no change at "
                    "all. Among many, one in twenty will be black by chance.");
  for (std::size_t i = 0; i < kMeasures.size(); ++i) body += differences_plot(comparison, i);
  return page(
      briefing.name,
      absl::StrFormat("A comparison: %s of each variant with %s on both sides, seed %d",
                      counted(comparison.games, "game"), describe(setting.player), setting.seed),
      body);
}

std::string comparison_csv(const Comparison& comparison) {
  std::string csv = "variant,games,measure,mean,low,high,change,change_low,change_high\r\n";
  const auto add = [&](const Compared& compared) {
    for (std::size_t i = 0; i < kMeasures.size(); ++i) {
      CsvLine line;
      line.text(compared.variant.name).number(comparison.games).text(kMeasures[i].key);
      for (const auto [mean, low, high] : {compared.means[i], compared.differences[i]}) {
        line.number(mean).number(low).number(high);
      }
      csv += line.end();
    }
  };
  add(comparison.base);
  for (const Compared& compared : comparison.variants) add(compared);
  return csv;
}

}  // namespace vedette::report
