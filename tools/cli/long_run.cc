#include "tools/cli/long_run.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/time/time.h>

#include <cstdio>
#include <filesystem>

#include "gamestate/core/status.h"
#include "libai/service/json_lines.h"
#include "libai/study/preparation.h"
#include "libai/study/terms.h"
#include "tools/common/output_file.h"
#include "tools/common/signals.h"
#include "tools/migrations/studies.h"
#include "tools/study/folder.h"

namespace vedette::cli {
namespace {

absl::StatusOr<Shard> parse_shard(const std::string& text) {
  if (text.empty()) return Shard{};
  constexpr int kMostShards = 10'000;
  const std::pair<std::string, std::string> parts = absl::StrSplit(text, absl::MaxSplits('/', 1));
  int number = 0;
  int count = 0;
  if (!absl::SimpleAtoi(parts.first, &number) || !absl::SimpleAtoi(parts.second, &count) ||
      number < 1 || number > count || count > kMostShards) {
    return bad_input("--shard %s: write it like 2/8, from 1/N to N/N, with N at most %d",
                     in_quotes(text), kMostShards);
  }
  return Shard{number - 1, count};
}

/// 0, unless the tuning is to take a set time.
absl::StatusOr<double> seconds_to_tune(const StudyOptions& options) {
  if (!options.tune && !options.tune_time) return 0.0;
  const std::string time = options.tune_time.value_or("60s");
  absl::Duration limit;
  if (!absl::ParseDuration(time, &limit) || limit < absl::Seconds(1) || limit > absl::Hours(24))
    return bad_input("--tune-time %s: give from 1s to 24h, like 90s or 10m", in_quotes(time));
  return absl::ToDoubleSeconds(limit);
}

}  // namespace

void StudyOptions::declare(Options options, const std::string& games_of,
                           const std::string& usual_precision) {
  options.scenario(scenario).required();
  options.player("--player", player, "Plays both sides, with a small budget unless it has one");
  options.number("--games", games, 1, Extent::kMostGames,
                 "How many games " + games_of + "; with --precision, the most");
  options
      .option("--precision", precision,
              "Play until the 95% interval reaches this far each way (default: " + usual_precision +
                  ", unless --games is given)")
      .called("P");
  const Option untuned = options.flag("--no-tune", no_tune,
                                      "Do not learn the battle first: use the weights as they are");
  options.flag("--tune", tune, "Learn it for a set time, and not from a set number of games")
      .excludes(untuned);
  options.option("--tune-time", tune_time, "That time (default: 60s)")
      .called("TIME")
      .excludes(untuned);
  options.seed(seed);
  options.threads(run.threads);
  const Option out =
      options
          .option("--out", run.out, "Keep the games and write the report here; run again to resume")
          .called("DIR");
  options.option("--shard", run.shard, "Play only part K of N, for merge to put together")
      .called("K/N")
      .needs(out);
  options.force(run.force);
  options.json(run.json);
}

absl::Status on_every_rank(const RunOptions& options,
                           const std::function<absl::Status(const Cluster&)>& work) {
  const absl::StatusOr<std::unique_ptr<Cluster>> cluster = Cluster::join(!options.shard.empty());
  VEDETTE_TRY(cluster.status());
  if ((*cluster)->leads()) return work(**cluster);
  for (FILE* const stream : {stdout, stderr}) {
    if (std::freopen("/dev/null", "w", stream) == nullptr) break;
  }
  work(**cluster).IgnoreError();
  return absl::OkStatus();
}

int threads_for(const Cluster& cluster, std::optional<int> asked) {
  return cluster.ranks() > 1 ? asked.value_or(1) : thread_count(asked);
}

absl::Status remark_on_resuming(Store& store, const std::string& folder) {
  const absl::StatusOr<std::int64_t> kept = store.count();
  if (kept.value_or(0) > 0)
    remark(
        absl::StrFormat("Resuming from the %s in %s", counted(*kept, "game"), printable(folder)));
  return kept.status();
}

absl::StatusOr<Json> LongRun::request_of(std::string_view command, const StudyOptions& options,
                                         Defaults defaults, Json own, Json extras) {
  const bool sensible = options.precision >= 0.0001 && options.precision <= 0.5;
  if (options.precision && !sensible) {
    return bad_input("--precision must be from 0.0001 to 0.5; 0.02 is 2 points each way");
  }
  const absl::StatusOr<Position> position = open_scenario(options.scenario);
  VEDETTE_TRY(position.status());
  if (position->actor() == Actor::nobody) {
    return bad_input("%s: the battle is already over", printable(options.scenario));
  }
  const absl::StatusOr<double> seconds = seconds_to_tune(options);
  VEDETTE_TRY(seconds.status());
  const absl::StatusOr<PlayerSpec> player = parse_player(options.player, {.nodes = defaults.nodes});
  VEDETTE_TRY(player.status());
  if (*seconds > 0 && is_baseline(player->kind))
    return bad_input("--tune: %s has no network to tune", printable(options.player));
  if (player->tune && (*seconds > 0 || (options.no_tune && player->tune > 0)))
    return bad_input("--%s is at odds with the player's tune=%d",
                     options.no_tune ? "no-tune" : "tune", *player->tune);
  const std::int64_t usual =
      options.no_tune ? 0 : games_to_tune(position->battle(), *player, defaults.nodes);
  const Label held =
      options.run.out.empty() ? Label() : label_in(options.run.out, {}).value_or(Label());
  return Json{
      {"command", command},
      {"scenario", position->to_toml()},
      {"player", *seconds > 0 ? migrations::tuned_player(held, options.player) : options.player},
      {"tune", player->tune.value_or(usual)},
      {"seconds_to_tune", *seconds},
      {"nodes", defaults.nodes},
      {"seed", options.seed},
      {"games", options.games.value_or(Extent::kMostGames)},
      {"precision", options.precision.value_or(options.games ? 0 : defaults.precision)},
      {"own", std::move(own)},
      {"extras", std::move(extras)}};
}

absl::Status LongRun::prepare(const absl::StatusOr<Json>& request) {
  VEDETTE_TRY(request.status());
  request_ = *request;
  const absl::StatusOr<Shard> shard = parse_shard(options_.shard);
  VEDETTE_TRY(shard.status());
  if (!options_.shard.empty() && options_.out.empty())
    return bad_input("--shard needs a folder in --out, or its games would not be kept");
  shard_ = *shard;
  auto battle = read_battle(request_.at("scenario").get<std::string>(), "the study's scenario");
  VEDETTE_TRY(battle.status());
  const absl::StatusOr<Setting> setting =
      setting_for(*std::move(battle), request_.at("player").get<std::string>(),
                  {.nodes = request_.at("nodes").get<std::int64_t>()});
  VEDETTE_TRY(setting.status());
  setting_ = *setting;
  setting_.player.tune = request_.value("tune", std::int64_t{0});
  setting_.seed = request_.at("seed");
  setting_.extent = {request_.at("games"), request_.at("precision")};
  return absl::OkStatus();
}

Label LongRun::label() const {
  Label label{.tuning = setting_.player.tune,
              .engine = engine_mark(*setting_.battle, setting_.player)};
  label.add("command", request_.at("command"));
  label.add(setting_.battle);
  label.add("player", printable(setting_.player.text));
  label.add("seed", std::to_string(setting_.seed));
  for (const auto& item : request_.at("own").items())
    label.add(item.key(), json_line(item.value()));
  label.add_files_of(setting_.player);
  return label;
}

/// Time only settles the number of games, and a study that has begun keeps its own. The weights
/// come back by way of the cache.
absl::Status LongRun::time_the_tuning(const std::vector<std::shared_ptr<const Battle>>& battles) {
  const std::chrono::duration<double> time(request_.value("seconds_to_tune", 0.0));
  if (time.count() == 0) return absl::OkStatus();
  request_.erase("seconds_to_tune");
  std::int64_t& games = *setting_.player.tune;
  if (!options_.out.empty()) {
    Label wanted = label();
    if (const absl::StatusOr<Label> held = label_in(options_.out, wanted); held.ok()) {
      if (held->is_by_another_release(wanted)) return absl::OkStatus();
      wanted.tuning = games = std::max<std::int64_t>(held->tuning.value_or(0), 1);
      absl::Status same = check_same_study(options_.out, *held, wanted);
      if (same.ok() || options_.force == Force::no) return same;
    }
  }
  if (shard_.count > 1)
    return bad_input(
        "--tune is timed by one process: first run it alone with the same --out and --games 1");
  const Clock::time_point start = Clock::now();
  progress_.note(absl::StrFormat("learning for %.0f s", time.count()), 0, 0, 0);
  const absl::StatusOr<Tuned> tuned =
      tune({battles, setting_.player.weights, kMostGamesToTune},
           Effort{threads_for(cluster_, options_.threads),
                  [&](std::int64_t /*games*/) { return Clock::now() - start < time; }});
  if (tuned.ok()) games = tuned->games;
  return tuned.status();
}

absl::Status LongRun::open_closed_store(const Label& held) {
  closed_ = true;
  format_ = held.format;
  auto store = open_closed_study(options_.out, cluster_.ranks() * shard_.count);
  VEDETTE_TRY(store.status());
  store_ = *std::move(store);
  setting_.battle = as_recorded(setting_.battle);
  setting_.player.tune = held.tuning.value_or(0);
  return check_reports(options_.out, options_.force);
}

std::shared_ptr<const Battle> LongRun::as_recorded(std::shared_ptr<const Battle> battle) const {
  return migrations::as_played_in(format_, std::move(battle));
}

absl::Status LongRun::list_games() {
  is_unfinished_ = true;
  const absl::StatusOr<std::vector<SeriesSummary>> summary = store_->summary();
  VEDETTE_TRY(summary.status());
  Json list = Json::array();
  for (const auto& [name, games, score] : *summary) {
    list.push_back({{"name", name}, {"games", games}, {"score", score}});
    if (!options_.json)
      print("%5.1f%% for blue in %s: %s\n", 100 * score, counted(games, "game"), printable(name));
  }
  if (options_.json) print_json({{"series", list}});
  return absl::OkStatus();
}

absl::Status LongRun::open_store(const std::vector<std::shared_ptr<const Battle>>& battles) {
  if (!cluster_.leads()) return absl::OkStatus();
  VEDETTE_TRY(time_the_tuning(battles));
  request_["tune"] = *setting_.player.tune;
  if (options_.out.empty()) return absl::OkStatus();
  const Label wanted = label();
  clear_progress();
  if (const std::optional<Label> held = closed_study_in(options_.out, wanted))
    return open_closed_store(*held);
  auto store = open_folder(options_.out, {wanted, json_line(request_)}, shard_, options_.force);
  VEDETTE_TRY(store.status());
  store_ = *std::move(store);
  VEDETTE_TRY(remark_on_resuming(*store_, options_.out));
  if (cluster_.ranks() == 1) hold_off_signals();
  return absl::OkStatus();
}

absl::StatusOr<Lab*> LongRun::open(const std::vector<std::shared_ptr<const Battle>>& battles) {
  opened_ = true;
  VEDETTE_TRY(cluster_.agree(open_store(battles)));
  setting_.player.tune =
      std::stoll(cluster_.exchange(std::to_string(*setting_.player.tune)).front());
  const int threads = threads_for(cluster_, options_.threads) / setting_.player.limits.threads;
  return &lab_.emplace(Lab::Equipment{std::max(1, threads), shard_, store_.get(), &cluster_,
                                      &interruption(),
                                      [this](const std::string& title, auto done, auto of) {
                                        progress_.note(title, done, of, lab_->games_played());
                                      },
                                      closed_, format_});
}

std::string LongRun::path_of(std::string_view name) const {
  return std::filesystem::path(options_.out) / name;
}

absl::Status LongRun::write(std::string_view name, std::string_view bytes) const {
  return write_file(path_of(name), bytes);
}

absl::Status LongRun::sign_off(const absl::Status& status, double seconds) {
  clear_progress();
  const std::string folder = printable(options_.out);
  if (!status.ok()) {
    if (!store_ || closed_ || absl::IsInvalidArgument(status)) return status;
    return {status.code(), absl::StrFormat("%s. The games so far are kept in %s, and the same "
                                           "command resumes",
                                           status.message(), folder)};
  }
  if (closed_) {
    remark(note_on_closed_study(options_.out, is_unfinished_ || lab_->shortfalls() > 0));
  } else {
    remark(absl::StrFormat("Seed %d; played %s in %.1f s", setting_.seed,
                           counted(lab_->games_played(), "game"), seconds));
  }
  if (keeps_files() && !is_unfinished_)
    remark("The report is " + printable(path_of("report.html")));
  if (shard_.count == 1) return status;
  if (options_.json) {
    print_json({{"shard", shard_.index + 1}, {"shards", shard_.count}, {"out", options_.out}});
  } else {
    print("Shard %d of %d is done. When all are: vedette merge %s\n", shard_.index + 1,
          shard_.count, folder);
  }
  return status;
}

absl::Status LongRun::conduct(const Cluster& cluster, const absl::StatusOr<Json>& request,
                              const RunOptions& options, Study study) {
  const Clock::time_point start = Clock::now();
  LongRun run(cluster, options);
  absl::Status status = run.prepare(request);
  run.progress_.note("setting out", 0, 0, 0);
  if (status.ok()) status = study(run);
  // The other ranks are waiting in `open`.
  if (!run.opened_) return cluster.agree(status);
  return run.sign_off(status, std::chrono::duration<double>(Clock::now() - start).count());
}

}  // namespace vedette::cli
