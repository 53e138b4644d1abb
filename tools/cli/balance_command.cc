#include <set>

#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "libai/report/balance_report.h"
#include "libai/study/findings.h"
#include "libai/study/terms.h"
#include "tools/cli/commands.h"
#include "tools/cli/long_run.h"
#include "tools/selfplay/record.h"

namespace vedette::cli {
namespace {

/// The files that grow with the games.
class Ledger {
 public:
  Ledger(const LongRun& run, Lab& lab, const std::string& record)
      : run_(run),
        lab_(lab),
        plan_{{run.setting().battle}, run.setting().player, run.setting().player} {
    plan_.seed = run.setting().seed;
    if (!record.empty() && run.reports()) {
      auto writer = RecordWriter::create(record, plan_, run.force());
      lab.check(writer.status());
      if (writer.ok()) record_.emplace(*std::move(writer));
    }
    if (!run.keeps_files()) return;
    absl::StatusOr<OutputFile> csv = OutputFile::replacing(run.path_of("games.csv"));
    lab.check(csv.status());
    if (!csv.ok()) return;
    csv_.emplace(*std::move(csv));
    lab.check(csv_->add(report::games_csv_heading()));
  }

  void add(const StudiedGame& game) {
    if (record_) lab_.check(record_->add(result_of(game)));
    if (csv_)
      lab_.check(csv_->add(report::games_csv_line(run_.setting().battle->briefing(), game)));
  }

  absl::Status close(const std::vector<NotableGame>& notable) {
    if (record_) VEDETTE_TRY(record_->finish());
    if (!csv_) return absl::OkStatus();
    VEDETTE_TRY(csv_->finish());
    auto writer = RecordWriter::replace(run_.path_of("notable.jsonl"), plan_);
    VEDETTE_TRY(writer.status());
    std::set<std::int64_t> written;
    for (const auto& [title, game] : notable) {
      if (written.insert(game.number).second) VEDETTE_TRY(writer->add(result_of(game)));
    }
    return writer->finish();
  }

 private:
  static GameResult result_of(const StudiedGame& game) {
    return {.index = game.number,
            .blue_score = game.story.score,
            .turns = game.story.turns,
            .actions = game.trial.actions};
  }

  const LongRun& run_;
  Lab& lab_;
  MatchPlan plan_;
  std::optional<RecordWriter> record_;
  std::optional<OutputFile> csv_;
};

void add_suggestions(const std::vector<Suggestion>& suggestions, Json& json) {
  json["suggestions"] = Json::array();
  for (const Suggestion& suggestion : suggestions) {
    Json entry{{"changes", suggestion.changes},
               {"fair", suggestion.reaches_target},
               {"games", suggestion.games}};
    entry.update(estimate_json(suggestion.score, "score"));
    entry["scenario"] = suggestion.battle->write();
    (suggestion.reaches_target || suggestions.size() > 1 ? json["suggestions"].emplace_back()
                                                         : json["nearest"]) = entry;
  }
}

void print_balance(const Setting& setting, const Balance& balance) {
  const Briefing& briefing = setting.battle->briefing();
  const Estimate score = balance.adjusted.score();
  print("%s: %s with %s on both sides\n\n", briefing.name, counted(balance.census.games, "game"),
        printable(setting.player.text));
  print("%s\n%s scored %s with the luck subtracted; ranges are 95%% intervals.\n\n",
        verdict_on(balance, briefing), briefing.armies[Side::blue], as_percent(score));
  for (const std::string& line : findings_of(balance, setting)) print("%s\n", line);
  const char* gap = "\n";
  for (const Warning& warning : warnings_of(balance, setting)) {
    if (warning.kind != "misplayed") print("%sWarning: %s\n", std::exchange(gap, ""), warning.text);
  }
}

void print_suggestions(const Briefing& briefing, const std::vector<Suggestion>& suggestions) {
  if (suggestions.empty()) return print("\nThere is no change to suggest.\n");
  print("\n%s, with the score for %s on fresh dice:\n",
        suggestions.front().reaches_target ? "To reach the target"
                                           : "No small change reached the target. The nearest",
        briefing.armies[Side::blue]);
  for (std::size_t i = 0; i < suggestions.size(); ++i) {
    print("%d. %s: %s, %s\n", i + 1, describe(suggestions[i]), as_percent(suggestions[i].score),
          standing_of(suggestions[i]));
  }
}

/// A scenario may have been edited or have come from another brief, so it is never written over.
/// The first number that is free, or that has this very text already, is taken instead.
std::string file_for(const LongRun& run, const std::string& text,
                     const std::vector<std::string>& taken) {
  for (int number = 1;; ++number) {
    std::string name = absl::StrFormat("suggestion-%d.toml", number);
    const std::string path = run.path_of(name);
    if (std::ranges::count(taken, name) > 0) continue;
    if (run.force() == Force::yes || !has_contents(path) ||
        read_file(path, kLargestDocument).value_or("") == text) {
      return name;
    }
  }
}

absl::Status write_balance(const LongRun& run, const Balance& balance,
                           const std::vector<Suggestion>& suggestions) {
  std::vector<std::string> files;
  for (const Suggestion& suggestion : suggestions) {
    const std::string text = suggestion.battle->write();
    files.push_back(file_for(run, text, files));
    VEDETTE_TRY(run.write(files.back(), text));
    remark(
        absl::StrFormat("Suggestion %d is %s", files.size(), printable(run.path_of(files.back()))));
  }
  return run.write("report.html", report::balance_page(run.setting(), balance, suggestions, files));
}

struct BalanceCommand {
  StudyOptions study;
  std::string second;
  bool quick = false;
  bool suggest = false;
  Brief brief;
  std::string record;

  void declare(Options options) {
    study.declare(options, "for the main figures", "0.02");
    const Option other =
        options.option("--second", second, "Another strength of play to try (default: regular)")
            .called("PLAYER");
    options
        .flag("--quick", quick, "Play only the main games, so the AI is unchecked and not trusted")
        .excludes(other);
    const Option suggesting = options.flag(
        "--suggest", suggest, "Look for the least change that comes within 5 points of the target");
    options.option("--target", brief.target, "The score wanted for blue (default: 0.5)")
        .called("SCORE")
        .needs(suggesting);
    options
        .option("--keep", brief.keep,
                "Never change this: a path as for compare's --vary, a unit, or units")
        .called("KEY")
        .one_at_a_time()
        .needs(suggesting);
    options.option("--record", record, "Write the main games to this file, for replay")
        .called("FILE");
  }

  absl::Status run() const {
    if (!record.empty() && !study.run.shard.empty()) {
      return bad_input("a shard has only some of the games, so it takes no --record");
    }
    return on_every_rank(study.run, [&](const Cluster& cluster) {
      const Json extras{{"second", second}, {"quick", quick},         {"suggest", suggest},
                        {"record", record}, {"target", brief.target}, {"keep", brief.keep}};
      return LongRun::conduct(
          cluster,
          LongRun::request_of("balance", study, {kStudyNodes, 0.02}, Json::object(), extras),
          study.run, balance_study);
    });
  }
};

}  // namespace

absl::Status balance_study(LongRun& run) {
  const Setting& setting = run.setting();
  const BalanceTerms terms{run.extra("quick") == true, run.extra("second")};
  VEDETTE_TRY(terms.second_player(setting).status());
  Brief brief;
  if (!run.extra("target").is_null()) brief = {run.extra("target"), run.extra("keep")};
  VEDETTE_TRY(brief.check(*setting.battle));
  const absl::StatusOr<Lab*> lab = run.open({setting.battle});
  VEDETTE_TRY(lab.status());
  Ledger ledger(run, **lab, run.extra("record"));
  const absl::StatusOr<Balance> balance =
      run_balance(**lab, setting, terms, [&](const StudiedGame& game) { ledger.add(game); });
  VEDETTE_TRY(balance.status());
  // The search for changes turns on all of the games, so shards leave it to the merge.
  const bool suggests = run.extra("suggest") == true && (*lab)->shard().count == 1;
  absl::StatusOr<std::vector<Suggestion>> suggestions = std::vector<Suggestion>();
  if (suggests) suggestions = suggest(**lab, balance->setting, balance->adjusted.mean(), brief);
  VEDETTE_TRY(suggestions.status());
  run.clear_progress();
  if (!run.reports()) return absl::OkStatus();
  if (run.wants_json()) {
    Json json = balance_json(*balance);
    if (suggests) add_suggestions(*suggestions, json);
    print_json(json);
  } else {
    print_balance(setting, *balance);
    if (suggests) print_suggestions(setting.battle->briefing(), *suggestions);
  }
  VEDETTE_TRY(ledger.close(balance->notable));
  return run.keeps_files() ? write_balance(run, *balance, *suggestions) : absl::OkStatus();
}

void add_balance_command(CommandLine& line) {
  line.add<BalanceCommand>({"balance", "Find out if a scenario is fair, and what breaks it",
                            "balance cryslers-farm --suggest --out crysler"});
}

}  // namespace vedette::cli
