#include <set>

#include "gamestate/core/status.h"
#include "gamestate/scenario/document.h"
#include "gamestate/scenario/files.h"
#include "libai/report/balance_report.h"
#include "libai/study/findings.h"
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
    lab.check(csv.ok() ? csv_.emplace(*std::move(csv)).add(report::games_csv_heading())
                       : csv.status());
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

Json units_json(const Battle& start, const Census& census) {
  Json units = Json::array();
  for (std::size_t i = 0; i < census.units.size(); ++i) {
    const Census::Unit& unit = census.units[i];
    units.push_back({{"side", name_of(start.chart().units[i].side)},
                     {"name", describe_unit(start, i)},
                     {"survival", census.per_game(unit.survived)},
                     {"hits_given", census.per_game(unit.hits_given)},
                     {"hits_taken", census.per_game(unit.hits_taken)},
                     {"orders", census.per_game(unit.orders)}});
  }
  return units;
}

Json checks_json(const std::vector<Check>& checks) {
  Json list = Json::array();
  for (const Check& check : checks) {
    Json entry{{"way", check.way},
               {"side", name_of(check.side)},
               {"games", check.scores.count()},
               {"refutes", check.refutes()},
               {"gain", estimate_json(check.gain)},
               {"could_miss", check.could_miss}};
    entry.update(estimate_json(check.scores.score(), "score"));
    list.push_back(entry);
  }
  return list;
}

Json attack_json(const Attack& attack) {
  Json json;
  for (const Check& check : attack.checks.values) {
    Json& side = json[std::string(name_of(check.side))] = estimate_json(check.gain, "gain");
    side["games"] = check.scores.count();
    side["training_games"] = attack.games;
  }
  return json;
}

Json balance_json(const Setting& setting, const Balance& balance) {
  constexpr std::array kProbeNames{"both-second", "one-second", "sit-still", "rush"};
  const Census& census = balance.census;
  Json json{{"games", census.games},
            {"wins", census.wins[Side::blue]},
            {"draws", census.draws},
            {"losses", census.wins[Side::red]}};
  json.update(estimate_json(balance.adjusted.score(), "score"));
  json["raw"] = estimate_json(balance.raw.score(), "score");
  json["luck_saving"] = balance.luck_saving();
  json["mean_turns"] = census.turns.mean();
  json["broken"] = census.endings[0] + census.endings[1] + census.endings[2];
  json["seed"] = setting.seed;
  json["verdict"] = verdict_on(balance, setting.battle->briefing());
  json["trusted"] = balance.is_trusted();
  json["checking"] = kCheckingNames[static_cast<int>(balance.checking)];
  json["could_miss"] = balance.could_miss().value_or(1);
  const auto [low, high] = balance.corrected_range();
  json["corrected"] = {{"low", low}, {"high", high}};
  json["checks"] = checks_json(balance.checks);
  json["tuning"] = {{"games", setting.player.tune.value_or(0)}, {"rounds", balance.setting.round}};
  json["exploitable"] = balance.attack ? attack_json(*balance.attack) : Json();
  json["settled"] = census.settled;
  for (std::size_t i = 0; i < kEndingNames.size(); ++i) {
    json["endings"][kEndingNames[i]] = census.endings[i];
  }
  json["decided"] = Json::array();
  for (const auto& [result, games] : census.decided) {
    const auto& [winner, how] = result;
    json["decided"].push_back(
        {{"winner", winner ? Json(name_of(*winner)) : Json()}, {"how", how}, {"games", games}});
  }
  const std::optional<Estimate> worth = balance.worth_of_going_first();
  json["going_first"] = worth ? estimate_json(*worth) : Json();
  json["lead_changes"] = census.lead_changes.mean();
  json["no_contact"] = census.no_contact;
  json["units"] = units_json(*setting.battle, census);
  json["probes"] = Json::array();
  for (const Probe& probe : balance.probes) {
    Json entry{{"kind", kProbeNames[static_cast<int>(probe.kind)]},
               {"side", name_of(probe.side)},
               {"games", probe.scores.count()}};
    entry.update(estimate_json(probe.scores.score(), "score"));
    json["probes"].push_back(entry);
  }
  json["warnings"] = Json::array();
  for (const Warning& warning : warnings_of(balance, setting)) {
    json["warnings"].push_back({{"kind", warning.kind}, {"text", warning.text}});
  }
  return json;
}

void add_suggestions(const std::vector<Suggestion>& suggestions, bool first_release, Json& json) {
  json["suggestions"] = Json::array();
  for (const Suggestion& suggestion : suggestions) {
    Json entry{{"changes", suggestion.changes},
               {"fair", suggestion.reaches_target},
               {"games", suggestion.games}};
    entry.update(estimate_json(suggestion.score, "score"));
    entry["scenario"] = suggestion.battle->write();
    (suggestion.reaches_target || first_release ? json["suggestions"].emplace_back()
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

absl::StatusOr<std::optional<PlayerSpec>> second_player(const LongRun& run) {
  if (run.extra("quick") == true) return std::optional<PlayerSpec>();
  std::string name = run.extra("second");
  if (name.empty()) name = second_player_for(run.setting().player);
  absl::StatusOr<PlayerSpec> second = parse_player(name, {.nodes = kStudyNodes});
  VEDETTE_TRY(second.status());
  VEDETTE_TRY(equip(*second, *run.setting().battle));
  return std::optional(*std::move(second));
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
  const absl::StatusOr<std::optional<PlayerSpec>> second = second_player(run);
  VEDETTE_TRY(second.status());
  Brief brief;
  if (!run.extra("target").is_null()) brief = {run.extra("target"), run.extra("keep")};
  VEDETTE_TRY(brief.check(*setting.battle));
  const absl::StatusOr<Lab*> lab = run.open({setting.battle});
  VEDETTE_TRY(lab.status());
  Ledger ledger(run, **lab, run.extra("record"));
  const absl::StatusOr<Balance> balance =
      study_balance(**lab, setting, *second, [&](const StudiedGame& game) { ledger.add(game); });
  VEDETTE_TRY(balance.status());
  // The search for changes turns on all of the games, so shards leave it to the merge.
  const bool suggests = run.extra("suggest") == true && (*lab)->shard().count == 1;
  absl::StatusOr<std::vector<Suggestion>> suggestions = std::vector<Suggestion>();
  if (suggests) suggestions = suggest(**lab, balance->setting, balance->adjusted.mean(), brief);
  VEDETTE_TRY(suggestions.status());
  run.clear_progress();
  if (!run.reports()) return absl::OkStatus();
  if (run.wants_json()) {
    Json json = balance_json(setting, *balance);
    if (suggests) add_suggestions(*suggestions, (*lab)->is_of_first_release(), json);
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
