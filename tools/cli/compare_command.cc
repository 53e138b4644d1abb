#include "gamestate/core/status.h"
#include "libai/report/comparison_report.h"
#include "tools/cli/commands.h"
#include "tools/cli/long_run.h"

namespace vedette::cli {
namespace {

Json compared_json(const Compared& compared) {
  Json json{{"name", compared.variant.name}};
  json.update(estimate_json(compared.means[0], "score"));
  json["change"] = estimate_json(compared.differences[0]);
  for (std::size_t i = 1; i < kMeasures.size(); ++i) {
    Json& measure = json[kMeasures[i].key] = estimate_json(compared.means[i]);
    measure["change"] = estimate_json(compared.differences[i]);
  }
  return json;
}

Json comparison_json(const Setting& setting, const Comparison& comparison) {
  Json json{{"games", comparison.games},
            {"seed", setting.seed},
            {"base", compared_json(comparison.base)}};
  for (const Compared& compared : comparison.variants) {
    json["variants"].push_back(compared_json(compared));
  }
  return json;
}

void print_compared(const Compared& compared) {
  print("\n%s\n", compared.variant.name);
  for (std::size_t i = 0; i < kMeasures.size(); ++i) {
    const Measure& measure = kMeasures[i];
    const std::string mean = as_measured(measure, compared.means[i], false);
    if (compared.is_base) {
      print("  %-14s %s\n", measure.title, mean);
    } else {
      const Estimate& change = compared.differences[i];
      print("  %-14s %-24s change %s%s\n", measure.title, mean, as_measured(measure, change, true),
            change.covers(0) ? "" : " *");
    }
  }
}

void print_comparison(const Setting& setting, const Comparison& comparison) {
  const Briefing& briefing = setting.battle->briefing();
  print("%s: %s of each variant on the same dice, with %s on both sides\n", briefing.name,
        counted(comparison.games, "game"), describe(setting.player));
  print("Scores are for %s. Ranges are 95%% intervals, and * marks a change that is clear.\n",
        briefing.armies[Side::blue]);
  print_compared(comparison.base);
  for (const Compared& compared : comparison.variants) {
    compared.is_base ? print("\n%s is the scenario as written\n", compared.variant.name)
                     : print_compared(compared);
  }
}

struct CompareCommand {
  StudyOptions study;
  std::vector<std::string> vary;
  bool cross = false;

  void declare(Options options) {
    options
        .option("--vary", vary,
                "What to change: turns=8,12  activation=d6  objective.d4=0,2  "
                "c2=absent  c2.quality=elite  terrain.d4=woods")
        .called("KEY=V1,V2")
        .one_at_a_time()
        .required();
    options.flag("--cross", cross, "Play every combination of the values, and not each by itself");
    study.declare(options, "of each variant", "0.03 for each change of score");
  }

  absl::Status run() const {
    Json own{{"vary", vary}};
    // A study that lacks the key must keep its identity.
    if (cross) own["cross"] = true;
    return on_every_rank(study.run, [&](const Cluster& cluster) {
      return LongRun::conduct(
          cluster, LongRun::request_of("compare", study, {1000, 0.03}, own, Json::object()),
          study.run, compare_study);
    });
  }
};

}  // namespace

absl::Status compare_study(LongRun& run) {
  const Setting& setting = run.setting();
  std::vector<Variant> variants;
  const std::vector<std::string> varies = run.own("vary");
  const bool cross = run.own("cross") == true;
  for (const std::string& vary : absl::MakeSpan(varies).first(cross ? 1 : varies.size())) {
    const auto more =
        cross ? crossings_of(*setting.battle, varies) : variants_of(*setting.battle, vary);
    VEDETTE_TRY(more.status());
    variants.insert(variants.end(), more->begin(), more->end());
  }
  const absl::StatusOr<Lab*> lab = run.open(battles_among(setting, variants));
  VEDETTE_TRY(lab.status());
  for (Variant& variant : variants) variant.battle = run.as_recorded(variant.battle);
  const absl::StatusOr<Comparison> comparison = compare(**lab, setting, variants);
  VEDETTE_TRY(comparison.status());
  run.clear_progress();
  if (!run.reports()) return absl::OkStatus();
  run.wants_json() ? print_json(comparison_json(setting, *comparison))
                   : print_comparison(setting, *comparison);
  if (!run.keeps_files()) return absl::OkStatus();
  VEDETTE_TRY(run.write("variants.csv", report::comparison_csv(*comparison)));
  return run.write("report.html", report::comparison_page(setting, *comparison));
}

void add_compare_command(CommandLine& line) {
  line.add<CompareCommand>({"compare", "Find out what a change to a scenario does",
                            "compare chessboard --vary turns=8,16 --vary d1=absent"});
}

}  // namespace vedette::cli
