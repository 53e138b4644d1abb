#include <absl/strings/str_join.h>

#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/files.h"
#include "libai/report/openings_report.h"
#include "tools/cli/book_file.h"
#include "tools/cli/commands.h"
#include "tools/cli/long_run.h"

namespace vedette::cli {
namespace {

Json account_json(const OpeningTable::Account& account) {
  Json json{{"why", account.why}, {"line", Json::array()}, {"passages", Json::array()}};
  for (const Passage& passage : account.line) {
    for (const std::string& step : passage.steps) json["line"].push_back(step);
    json["passages"].push_back(
        {{"turn", passage.turn}, {"words", passage.words}, {"steps", passage.steps}});
  }
  return json;
}

Json table_json(const OpeningTable& table) {
  const Situation& situation = table.situation;
  Json json{{"title", table.title}};
  if (table.kind == OpeningTable::Kind::orders) {
    json["first"] = situation.first;
    json["points"] = situation.points ? Json(*situation.points) : Json();
    json["probability"] = situation.probability;
  }
  json["after"] = situation.prelude.steps;
  json["assumptions"] = table.assumptions();
  json["games"] = table.standings.games;
  json["value"] = estimate_json(table.standings.value, "score");
  for (std::size_t i = 0; i < table.standings.ranked.size(); ++i) {
    const Ranked& ranked = table.standings.ranked[i];
    Json entry{{"name", ranked.candidate.name}, {"orders", ranked.candidate.orders}};
    entry.update(estimate_json(ranked.score, "score"));
    entry["gap"] = estimate_json(ranked.gap);
    entry["tied"] = ranked.ties();
    entry["yours"] = ranked.candidate.tried;
    entry["reply"] = {{"after", table.replies[i].assumed},
                      {"orders", table.replies[i].orders.orders}};
    entry["idea"] = ranked.candidate.idea;
    json["openings"].push_back(entry);
  }
  auto account = table.accounts.begin();
  for (const Idea& idea : table.standings.ideas()) {
    const Ranked& best = table.standings.ranked[idea.openings.front()];
    Json entry{{"name", idea.name}};
    entry.update(estimate_json(best.score, "score"));
    entry["level_with"] = best.level_with;
    entry.update(account_json(*account++));
    for (const std::size_t place : idea.openings)
      entry["openings"].push_back(json["openings"][place]);
    json["ideas"].push_back(entry);
  }
  return json;
}

/// The likeliest table is also given at the top, so that `openings` is always there.
Json survey_json(const Setting& setting, const Analysis& analysis) {
  Json json{{"side", name_of(analysis.side)}, {"seed", setting.seed}};
  const OpeningTable* likeliest = &analysis.tables.front();
  Json tables = Json::array();
  for (const OpeningTable& table : analysis.tables) {
    if (table.kind == OpeningTable::Kind::guns) continue;
    tables.push_back(table_json(table));
    if (table.situation.probability > likeliest->situation.probability) likeliest = &table;
  }
  json.update(table_json(*likeliest));
  if (tables.size() > 1) json["tables"] = tables;
  if (analysis.tables.back().kind == OpeningTable::Kind::guns)
    json["guns"] = table_json(analysis.tables.back());
  if (analysis.value) {
    json["position"] = estimate_json(*analysis.value, "score");
    json["mean_of_tables"] = estimate_json(analysis.mean_of_tables(), "score");
  }
  return json;
}

absl::StatusOr<OpeningsQuestion> question_of(const LongRun& run) {
  OpeningsQuestion question{.second = run.own("second"),
                            .deployments = run.own("deployments"),
                            .hold_fire = run.own("hold_fire"),
                            .after = run.own("after"),
                            .tries = run.extra("tries"),
                            .count = run.extra("count"),
                            .turns = run.own("turns")};
  if (!run.own("points").is_null()) question.points = run.own("points").get<int>();
  if (const std::string side = run.own("side"); !side.empty()) {
    const absl::StatusOr<Side> named = side_named(side);
    VEDETTE_TRY(named.status());
    question.side = *named;
  }
  return question;
}

void print_kept(const Json& table) {
  print("%s, %s each\n", printable(table.at("title").get<std::string>()),
        counted(table.at("games"), "game"));
  for (const Json& opening : table.at("openings")) {
    const std::vector<std::string> orders = opening.at("orders");
    print("  %s  %s: %s\n",
          as_percent({opening.at("score"), opening.at("low"), opening.at("high")}),
          printable(opening.at("name").get<std::string>()), printable(absl::StrJoin(orders, "; ")));
  }
}

/// Only the AI that found the openings would find them again, so its own report has to serve.
absl::Status retell(LongRun& run) {
  const absl::StatusOr<std::string> text =
      read_file(run.path_of("openings.json"), std::size_t{1} << 26);
  if (!text.ok()) return run.list_games();
  try {
    const Json json = Json::parse(*text);
    if (run.wants_json()) {
      print_json(json);
      return absl::OkStatus();
    }
    for (const Json& table : json.value("tables", Json::array({json}))) print_kept(table);
    if (json.contains("guns")) print_kept(json["guns"]);
    return absl::OkStatus();
  } catch (const Json::exception&) {
    return bad_input("%s is damaged", printable(run.path_of("openings.json")));
  }
}

struct OpeningsCommand {
  StudyOptions study;
  OpeningsQuestion question;
  std::string side;
  std::string book;

  void declare(Options options) {
    const Option points = options.number("--points", question.points, 0, 1000,
                                         "The activation roll (default: a table for each)");
    options.option("--side", side, "Whose openings (default: who is about to order, or blue)")
        .called("SIDE");
    const Option second = options.flag("--second", question.second, "When the enemy goes first");
    options.flag("--hold-fire", question.hold_fire, "Assume that the side's guns do not fire");
    options
        .option("--after", question.after,
                "What has happened already: \"first red; b7xb2; hit b2\"")
        .called("STEPS");
    options.option("--try", question.tries, "An opening of your own: \"c2-c3/N; b1-b3/N\"")
        .called("ORDERS")
        .one_at_a_time();
    options.flag("--deployments", question.deployments, "Rank set-ups, and not first orders")
        .excludes(points)
        .excludes(second);
    options.number("--count", question.count, 2, 100, "How many to list (default: 10)");
    options.number("--turns", question.turns, 1, 1000,
                   "Play only so many turns of each game, and let the network judge: much quicker");
    options.option("--book", book, "Add the near-best to this book, for a player's book=FILE")
        .called("FILE");
    study.declare(options, "for each opening that is listed",
                  "0.015 for the leader, or 0.03 with every roll");
  }

  absl::Status run() const {
    const Json own{{"side", side},
                   {"points", question.points ? Json(*question.points) : Json()},
                   {"second", question.second},
                   {"deployments", question.deployments},
                   {"hold_fire", question.hold_fire},
                   {"after", question.after},
                   {"turns", question.turns}};
    const Json extras{{"tries", question.tries}, {"count", question.count}, {"book", book}};
    const bool one_table = question.points || question.deployments;
    return on_every_rank(study.run, [&](const Cluster& cluster) {
      return LongRun::conduct(
          cluster,
          LongRun::request_of("openings", study, {120, one_table ? 0.015 : 0.03}, own, extras),
          study.run, openings_study);
    });
  }
};

}  // namespace

absl::Status openings_study(LongRun& run) {
  const Setting& setting = run.setting();
  const absl::StatusOr<OpeningsQuestion> question = question_of(run);
  VEDETTE_TRY(question.status());
  const std::string book = run.extra("book");
  BookFile book_file(book, *setting.battle, run.force());
  if (!book.empty() && run.reports()) VEDETTE_TRY(book_file.open());
  absl::StatusOr<Analysis> analysis = plan_analysis(*setting.battle, *question);
  VEDETTE_TRY(analysis.status());
  const absl::StatusOr<Lab*> lab = run.open({analysis->start});
  VEDETTE_TRY(lab.status());
  if (run.is_closed())
    return book.empty() ? retell(run)
                        : bad_input("--book needs a study by this release; give another --out");
  VEDETTE_TRY(fill_analysis(**lab, setting, *question, *analysis));
  run.clear_progress();
  if (!run.reports()) return absl::OkStatus();
  const Json json = survey_json(setting, *analysis);
  run.wants_json() ? print_json(json) : print("%s", report::openings_text(setting, *analysis));
  if (run.keeps_files()) {
    VEDETTE_TRY(run.write("openings.json", json.dump(2) + '\n'));
    VEDETTE_TRY(run.write("openings.csv", report::openings_csv(*analysis)));
    VEDETTE_TRY(run.write("report.html", report::openings_page(setting, *analysis)));
  }
  return book.empty() ? absl::OkStatus() : book_file.add(analysis->book(*setting.battle));
}

void add_openings_command(CommandLine& line) {
  line.add<OpeningsCommand>({"openings", "Rank the ways to open a battle, or to deploy for it",
                             "openings chessboard --points 7 --try \"c2-c3/N; b1-b3/N\""});
}

}  // namespace vedette::cli
