#include "libai/service/page/studies.h"

#include "gamestate/core/status.h"
#include "libai/learning/tuning_cache.h"
#include "libai/report/balance_report.h"
#include "libai/report/openings_report.h"
#include "libai/service/page/views.h"
#include "libai/study/findings.h"
#include "libai/study/label.h"
#include "libai/study/local_games.h"
#include "libai/study/terms.h"

namespace vedette::page {
namespace {

using namespace std::chrono_literals;

constexpr auto kSitting = 2500ms;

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
      : key(std::move(mark)),
        setting(std::move(terms)),
        games_of_tuning(*std::exchange(setting.player.tune, 0)),
        games(threads) {}

  /// The games so far were by another player.
  void begin_tuning() {
    if (std::exchange(setting.player.tune, games_of_tuning) == 0) games.forget_games();
  }

  void begin_sitting(bool patient, const KeptWeights* kept) {
    games.begin_sitting(kSitting, patient);
    if (kept == nullptr || kept->lent.empty() || games.learnt(kOwnTuning)) return;
    const auto weights = weights_in(kept->lent, rule_set_of(*setting.battle), "");
    if (weights.ok()) games.lend(kOwnTuning, *weights);
  }

  /// The last stage's, with how far it has got.
  Json answer_so_far(bool done, KeptWeights* kept) {
    Json json = answer;
    json.update({{"done", done}, {"games", games.games()}});
    if (kept == nullptr) return json;
    if (tuning_name.empty())
      tuning_name =
          name_of(Tuning{{analysis ? analysis->start : setting.battle}, {}, games_of_tuning});
    json["tuning"] = tuning_name;
    if (const SharedWeights weights = games.learnt(kOwnTuning); weights && kept->lent.empty())
      kept->learnt = network::encode(*weights, rule_set_of(*setting.battle).layout);
    return json;
  }

  std::string key;
  Setting setting;
  std::int64_t games_of_tuning;
  /// Under which a host may keep the weights that come of those.
  std::string tuning_name;
  LocalGames games;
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
  const std::string key = kind + std::to_string(identity_of(*battle));
  const auto known = std::ranges::find(kept_, key, &Study::key);
  if (known != kept_.end()) return *known;
  if (kept_.size() == kMostKept) kept_.pop_back();
  return kept_.emplace_front(key, setting_for(battle, "best", {.nodes = nodes}).value(), threads_);
}

/// An early answer comes before the tuning, and the checks before the finest figures, which they
/// may show to be wrong.
absl::StatusOr<Json> Studies::balance(const std::shared_ptr<const Battle>& battle,
                                      KeptWeights* kept) {
  constexpr std::array kStages{Extent{40}, Extent{128}, Extent{128}, Extent{.precision = 0.02}};
  constexpr std::size_t kTuned = 1;
  constexpr std::size_t kChecked = 2;
  const std::scoped_lock lock(mutex_);
  Study& study = study_of(battle, "balance", kStudyNodes);
  study.setting.extent = kStages[study.stage];
  if (study.stage >= kTuned) study.begin_tuning();
  study.begin_sitting(/*patient=*/false, kept);
  const absl::StatusOr<Balance> balance =
      run_balance(study.games, study.setting, {.quick = study.stage < kChecked});
  const bool finished = !study.games.was_cut_short();
  if (!balance.ok() && (finished || study.answer.empty())) return balance.status();
  // A player that has just learnt more has few games to its name.
  if (balance.ok() && (study.stage == 0 || balance->census.games >= kStages[0].games))
    study.answer = balance_view(*balance);
  Json answer = study.answer_so_far(finished && study.stage + 1 == kStages.size(), kept);
  answer["checked"] = study.stage > kChecked || (study.stage == kChecked && finished);
  if (finished && study.stage + 1 < kStages.size()) ++study.stage;
  return answer;
}

/// It ranks the openings for the likeliest roll: at first on games that are cut short and judged.
absl::StatusOr<Json> Studies::openings(const std::shared_ptr<const Battle>& battle, Side side,
                                       KeptWeights* kept) {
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
    if (question.turns == 0) study.begin_tuning();
    // Games of another length must not be taken for the same ones.
    if (std::exchange(study.analysis->turns, question.turns) != question.turns)
      study.games.forget_games();
    study.begin_sitting(/*patient=*/true, kept);
    absl::Status status = fill_analysis(study.games, study.setting, question, *study.analysis);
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
  return study.answer_so_far(study.stage == kTurnsAndGames.size(), kept);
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
