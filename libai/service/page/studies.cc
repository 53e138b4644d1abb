#include "libai/service/page/studies.h"

#include <map>

#include "gamestate/core/status.h"
#include "libai/core/in_order.h"
#include "libai/learning/tuning_cache.h"
#include "libai/report/balance_report.h"
#include "libai/report/openings_report.h"
#include "libai/service/page/views.h"
#include "libai/study/findings.h"

namespace vedette::page {
namespace {

using namespace std::chrono_literals;

/// Plays for a short while at a time, and remembers every game.
class Sittings final : public GameSource {
 public:
  explicit Sittings(int threads) : threads_(threads) {}

  /// A `patient` study is cancelled when the time is up. Any other makes do with the games so far.
  void begin(bool patient) {
    constexpr auto kSitting = 2500ms;
    deadline_ = Clock::now() + kSitting;
    patient_ = patient;
    cut_short_ = false;
    fresh_ = 0;
  }

  bool was_cut_short() const { return cut_short_; }
  std::int64_t games() const {
    return forgotten_ + std::ssize(games_) + (tuner_ ? tuner_->games() : 0);
  }
  void forget() { forgotten_ += std::ssize(std::exchange(games_, {})); }

  absl::Status run(const Batch& batch, const Take& take) override {
    const std::int64_t width = std::ssize(batch.series);
    const auto find = [&](std::int64_t job) {
      return trial_of(batch.series[job % width], batch.first + job / width);
    };
    std::vector<Trial> row;
    std::int64_t game = batch.first;
    bool lacking = false;
    VEDETTE_TRY(map_in_order(
        (batch.end - batch.first) * width, threads_, find, [&](const std::optional<Trial>& trial) {
          lacking = !trial;
          if (trial) row.push_back(*trial);
          return trial && (std::ssize(row) < width || take(game++, std::exchange(row, {})) > 0);
        }));
    cut_short_ = cut_short_ || lacking;
    return lacking && patient_ ? absl::CancelledError("the sitting is over") : absl::OkStatus();
  }

  absl::StatusOr<SharedWeights> learn(const std::string& name, const Tuning& tuning) override {
    SharedWeights& weights = learnt_[name];
    if (!weights && !tuner_) weights = TuningCache().find(tuning);
    if (weights) return weights;
    if (!tuner_) tuner_.emplace(tuning);
    while (!tuner_->is_done()) {
      cut_short_ = fresh_++ > 0 && Clock::now() > deadline_;
      if (cut_short_) return absl::CancelledError("the sitting is over");
      VEDETTE_TRY(tuner_->advance(threads_));
    }
    weights = tuner_->weights();
    TuningCache().keep(tuning, *weights);
    forgotten_ += tuning.games;
    tuner_.reset();
    return weights;
  }

 private:
  /// Each sitting plays at least one game, however long the rest of the work has taken.
  std::optional<Trial> trial_of(const Series& series, std::int64_t game) {
    {
      const std::scoped_lock lock(mutex_);
      if (const auto known = games_.find({series.name, game}); known != games_.end())
        return known->second;
      if (fresh_++ >= threads_ && Clock::now() > deadline_) return std::nullopt;
    }
    const Trial trial = series.play(game);
    const std::scoped_lock lock(mutex_);
    return games_[{series.name, game}] = trial;
  }

  int threads_;
  Clock::time_point deadline_;
  bool patient_ = false;
  bool cut_short_ = false;
  int fresh_ = 0;
  std::int64_t forgotten_ = 0;
  std::mutex mutex_;
  std::map<std::pair<std::string, std::int64_t>, Trial> games_;
  std::map<std::string, SharedWeights> learnt_;
  /// For the first weights that it lacks.
  std::optional<Tuner> tuner_;
};

Setting setting_of(const std::shared_ptr<const Battle>& battle, std::int64_t nodes) {
  return {battle, parse_player(absl::StrFormat("best:nodes=%d", nodes)).value()};
}

std::vector<std::size_t> choices_in(const Battle& start, const std::vector<Action>& actions) {
  const std::unique_ptr<Battle> battle = start.clone();
  std::vector<std::size_t> choices;
  for (const Action action : actions) {
    const ActionList open = open_actions(*battle);
    choices.push_back(std::ranges::find(open, action) - open.begin());
    battle->apply(action);
  }
  return choices;
}

Json balance_view(const Balance& balance) {
  const Setting& setting = balance.setting;
  const Briefing& briefing = setting.battle->briefing();
  const auto notable = [&](const NotableGame& one) -> Json {
    return {{"title", one.title}, {"choices", choices_in(*setting.battle, one.game.trial.actions)}};
  };
  return {{"early", setting.player.tune.value_or(0) == 0},
          {"verdict", verdict_on(balance, briefing)},
          {"figures", absl::StrFormat("%s scored %s in %s.", briefing.armies[Side::blue],
                                      as_percent(balance.adjusted.score()),
                                      counted(balance.census.games, "game"))},
          {"notable", list_of(balance.notable, notable)},
          {"report", report::balance_page(setting, balance)}};
}

}  // namespace

struct Studies::Study {
  Study(std::string mark, Setting terms, int threads)
      : key(std::move(mark)), setting(std::move(terms)), games(threads) {}

  /// The games so far were by another player.
  void begin_tuning(std::int64_t nodes) {
    if (setting.player.tune) return;
    setting.player.tune = games_to_tune(*setting.battle, setting.player, nodes);
    games.forget();
  }

  std::string key;
  Setting setting;
  Sittings games;
  /// Each stage asks for more than the last.
  std::size_t stage = 0;
  std::optional<Analysis> analysis;
  /// Of the last stage that was finished.
  Json answer = Json::object();
};

Studies::Studies(int threads) : threads_(threads) {}
Studies::~Studies() = default;

Studies::Study& Studies::study_of(const std::shared_ptr<const Battle>& battle,
                                  const std::string& kind, std::int64_t nodes) {
  constexpr std::size_t kMostKept = 4;
  const std::string key = kind + battle->write();
  const auto known = std::ranges::find(kept_, key, &Study::key);
  if (known != kept_.end()) return *known;
  if (kept_.size() == kMostKept) kept_.pop_back();
  return kept_.emplace_front(key, setting_of(battle, nodes), threads_);
}

/// An early answer comes before the tuning, and the checks before the finest figures, which they
/// may show to be wrong.
absl::StatusOr<Json> Studies::balance(const std::shared_ptr<const Battle>& battle) {
  constexpr std::array kStages{Extent{40}, Extent{128}, Extent{128}, Extent{.precision = 0.02}};
  constexpr std::size_t kTuned = 1;
  constexpr std::size_t kChecked = 2;
  const std::scoped_lock lock(mutex_);
  Study& study = study_of(battle, "balance", kStudyNodes);
  Setting& setting = study.setting;
  setting.extent = kStages[study.stage];
  if (study.stage >= kTuned) study.begin_tuning(kStudyNodes);
  std::optional<PlayerSpec> second;
  if (study.stage >= kChecked)
    second = parse_player(second_player_for(setting.player), {.nodes = kStudyNodes}).value();
  study.games.begin(/*patient=*/false);
  const absl::StatusOr<Balance> balance = study_balance(study.games, setting, second);
  const bool finished = !study.games.was_cut_short();
  if (!balance.ok() && (finished || study.answer.empty())) return balance.status();
  // A player that has just learnt more has few games to its name.
  if (balance.ok() && (study.stage == 0 || balance->census.games >= kStages[0].games))
    study.answer = balance_view(*balance);
  Json answer = study.answer;
  answer.update({{"done", finished && study.stage + 1 == kStages.size()},
                 {"games", study.games.games()},
                 {"checked", study.stage > kChecked || (study.stage == kChecked && finished)}});
  if (finished && study.stage + 1 < kStages.size()) ++study.stage;
  return answer;
}

/// It ranks the openings for the likeliest roll: at first on games that are cut short and judged.
absl::StatusOr<Json> Studies::openings(const std::shared_ptr<const Battle>& battle, Side side) {
  constexpr std::int64_t kNodes = 120;
  constexpr std::array<std::pair<int, std::int64_t>, 5> kTurnsAndGames{
      {{1, 6}, {3, 24}, {0, 48}, {0, 144}, {0, 480}}};
  const std::scoped_lock lock(mutex_);
  Study& study = study_of(battle, absl::StrFormat("openings %s", name_of(side)), kNodes);
  OpeningsQuestion question{.side = side, .count = 6};
  if (!study.analysis) {
    question.deployments =
        battle->moment().deploying && !battle->scenario().armies[side].deployment.empty();
    absl::StatusOr<Analysis> analysis = plan_analysis(*study.setting.battle, question);
    VEDETTE_TRY(analysis.status());
    std::erase_if(analysis->tables,
                  [](const OpeningTable& table) { return table.kind == OpeningTable::Kind::guns; });
    analysis->tables = {*std::ranges::max_element(
        analysis->tables, {},
        [](const OpeningTable& table) { return table.situation.probability; })};
    analysis->is_whole = false;
    study.analysis = *std::move(analysis);
  }
  if (study.stage < kTurnsAndGames.size()) {
    std::tie(question.turns, study.setting.extent.games) = kTurnsAndGames[study.stage];
    if (question.turns == 0) study.begin_tuning(kNodes);
    // Games of another length must not be taken for the same ones.
    if (std::exchange(study.analysis->turns, question.turns) != question.turns)
      study.games.forget();
    study.games.begin(/*patient=*/true);
    const absl::Status status =
        fill_analysis(study.games, study.setting, question, *study.analysis);
    if (!status.ok() && !study.games.was_cut_short()) return status;
    if (status.ok()) {
      const Standings& standings = study.analysis->tables.front().standings;
      study.answer = {
          {"early", question.turns > 0},
          {"verdict", standings.ranked.front().candidate.idea + "."},
          {"figures",
           absl::StrFormat("%s: it scored %s in %s%s.", study.analysis->tables.front().title,
                           as_percent(standings.ranked.front().score),
                           counted(standings.games, "game"),
                           question.turns > 0 ? " that were cut short and judged" : "")},
          {"report", report::openings_page(study.setting, *study.analysis)}};
      ++study.stage;
    }
  }
  Json answer = study.answer;
  answer.update({{"done", study.stage == kTurnsAndGames.size()}, {"games", study.games.games()}});
  return answer;
}

absl::StatusOr<Json> Studies::replay(const std::shared_ptr<const Battle>& battle,
                                     const std::vector<std::size_t>& choices) {
  const std::unique_ptr<Battle> game = battle->clone();
  std::vector<Action> actions;
  for (const std::size_t choice : choices) {
    const ActionList open = open_actions(*game);
    if (choice >= open.size()) break;
    game->apply(actions.emplace_back(open[choice]));
  }
  if (actions.size() < choices.size() || game->actor() != Actor::nobody)
    return bad_input("the study has no such game");
  return review_view(session::Session::retold(battle, "best", actions));
}

}  // namespace vedette::page
