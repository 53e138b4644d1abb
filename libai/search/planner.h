// Chooses a whole turn of orders. docs/search.md explains the method.
#pragma once

#include <deque>
#include <thread>

#include "libai/search/candidates.h"
#include "libai/search/rollout_worker.h"
#include "libai/search/threats.h"
#include "libai/search/turn_builder.h"

namespace vedette {

inline constexpr int kFullBreadth = 16;

template <Game G, Strategist<G> E>
class Planner {
 public:
  using State = typename G::State;

  /// `breadth` is how many orders are tried at each step of building a turn.
  Planner(const G& game, const E& evaluator, std::size_t bytes, int threads, std::uint64_t seed,
          int breadth = kFullBreadth)
      : game_(game),
        breadth_(breadth),
        bytes_(bytes),
        random_(seed),
        workers_(workers_for(game, evaluator, threads)),
        builder_(game, workers_.front().evaluator()),
        threats_(game, workers_.front().evaluator()) {}

  /// Those that led to the next root.
  void remember(const Tracks& tracks) {
    for (RolloutWorker<G, E>& worker : workers_) worker.evaluator().remember(tracks);
  }

  /// Requires a side that is giving orders. Whole turns with blue's chance of winning, best first.
  std::vector<Line> plan(const State& root, const Budget& budget) {
    root_ = root;
    moment_ = moment_of(game_, root);
    side_ = side_of(game_.actor(root));
    const std::int64_t affordable = budget.likely_nodes();
    const Horizon horizon = Horizon::after(game_, root, segments_for(affordable));
    const std::uint64_t dice = random_.bits();
    for (RolloutWorker<G, E>& worker : workers_) worker.begin(root, horizon, dice);
    build(budget, affordable);
    // In the last turn a rollout reaches the end, and so can show the evaluator to be wrong.
    const float opinion = score_for(side_, candidates_[candidates_.placed(0)].appraisal.value);
    const bool meets_threats = !is_narrowed(budget) && !moment_.deploying;
    if (meets_threats) look_for_a_decision();
    if (moment_.last_turn || opinion < kAsGoodAsWon) try_out(budget);
    if (meets_threats) settle_the_leader();
    std::vector<Line> lines;
    for (std::size_t place = 0; place < std::min(candidates_.size(), 1 + runners_up_for(budget));
         ++place)
      lines.push_back(candidates_.line_of(candidates_.placed(place)));
    return lines;
  }

  std::int64_t nodes() const { return nodes_; }

 private:
  using Trial = typename RolloutWorker<G, E>::Trial;

  static constexpr std::size_t kBuilt = 4;
  static constexpr std::size_t kMostCandidates = 2048;
  /// Rollouts have next to nothing to add to such a turn, so the user is not kept waiting.
  static constexpr float kAsGoodAsWon = 0.97F;
  /// In turn 1 any turn this close to the best may be played, so that games do not all open alike.
  static constexpr float kOpeningJitter = 0.015F;
  static constexpr int kTrialsOnTheSameDice = 6;

  static std::deque<RolloutWorker<G, E>> workers_for(const G& game, const E& evaluator,
                                                     int threads) {
    std::deque<RolloutWorker<G, E>> workers;
    for (int i = 0; i < threads; ++i) workers.emplace_back(game, evaluator);
    return workers;
  }

  /// That a rollout plays out, the present one included.
  static int segments_for(std::int64_t nodes) {
    return 3 + (nodes > 100'000 ? 1 : 0) + (nodes > 1'000'000 ? 1 : 0);
  }

  int add(const Turn& turn, std::uint64_t hash) {
    const float value = turn.appraisal.value;
    const float jitter = moment_.turn == 1 ? kOpeningJitter * 4 * value * (1 - value) : 0;
    return candidates_.add(turn, hash, jitter * static_cast<float>(random_.fraction()));
  }

  /// It gets enough to build one turn well, even if that leaves nothing.
  void build(Budget budget, std::int64_t affordable) {
    constexpr double kLeastShare = 0.15;
    const double needed = 1.5 * breadth_ * moment_.orders_left;
    budget =
        budget.share(std::clamp(needed / static_cast<double>(affordable + 1), kLeastShare, 1.0));
    budget.nodes =
        std::min<std::int64_t>(budget.nodes, bytes_ / 2 / TurnBuilder<G, E>::kBytesPerNode);
    candidates_.clear(side_);
    for (const Turn& turn :
         builder_.build(root_, budget, breadth_, std::max(kBuilt, 1 + runners_up_for(budget)))) {
      State state = root_;
      for (const Action order : turn.orders) game_.apply(state, order);
      add(turn, game_.hash(state));
    }
    nodes_ = builder_.nodes();
    candidates_.rank();
  }

  /// Adds a turn that wins at once, or those that best stop the enemy from doing so.
  void look_for_a_decision() {
    constexpr int kParriesKept = 4;
    constexpr float kAlmostSure = 0.9F;
    threats_.look_from(root_, random_.bits());
    const Turn leader = candidates_[candidates_.placed(0)];
    // Its chance of losing at once, whether or not that is too great for it to be added.
    const auto consider = [&](const Turn& opening, float worst, bool must_win) {
      State state;
      Turn turn = threats_.completed(opening, leader, state);
      const auto [wins, loses] = threats_.outlook_after(turn, worst);
      if (loses > worst || (must_win && wins == 0)) return loses;
      turn.appraisal = workers_.front().evaluator().appraisal(state);
      candidates_.settle(add(turn, game_.hash(state)), wins, worth_heeding(loses, turn));
      return loses;
    };
    if (const Turn dash = threats_.dash(); !dash.orders.empty()) consider(dash, 1, true);
    if (const float danger = settle(candidates_.placed(0)); danger > 0) {
      // Against a sure loss, any hope is worth having.
      const float worst = danger == 1 ? kAlmostSure : danger / 2;
      int kept = 0;
      for (const Turn& parry : threats_.parries()) {
        if (consider(parry, worst, false) <= danger / 2 && ++kept == kParriesKept) break;
      }
    }
    candidates_.rank();
  }

  /// In the last turn every risk is of losing at once, so the evaluator has allowed for it already.
  /// Only what it has plainly overlooked counts again.
  float worth_heeding(float loses, const Turn& turn) const {
    constexpr float kByChance = 0.3F;
    if (!moment_.last_turn || loses == 1) return loses;
    const float hoped = score_for(side_, turn.appraisal.value);
    return std::max(0.0F, hoped - (1 - loses) - kByChance);
  }

  /// Returns its chance of losing at once.
  float settle(int candidate) {
    if (candidates_.is_settled(candidate) ||
        !(threats_.could_win(side_) || threats_.could_win(enemy_of(side_))))
      return candidates_.loses(candidate);
    const auto [wins, loses] = threats_.outlook_after(candidates_[candidate]);
    candidates_.settle(candidate, wins, worth_heeding(loses, candidates_[candidate]));
    return loses;
  }

  /// Until it is one that has been asked the question.
  void settle_the_leader() {
    for (int leader = -1; leader != candidates_.placed(0); candidates_.rank()) {
      const bool was_settled = candidates_.is_settled(leader = candidates_.placed(0));
      if (settle(leader) == 0 || was_settled) return;
    }
  }

  /// In rounds, each a little longer than the last, with the effects fitted between them.
  void try_out(const Budget& budget) {
    const Clock::time_point start = budget.deadline ? Clock::now() : Clock::time_point();
    const std::size_t most_rollouts = bytes_ / 4 / OrderEffects::kBytesPerRollout;
    while (std::cmp_less(candidates_.effects().rollouts(), most_rollouts)) {
      double spent = static_cast<double>(nodes_) / (static_cast<double>(budget.nodes) + 1);
      if (budget.deadline)
        spent = std::max(spent, std::chrono::duration<double>(Clock::now() - start) /
                                    (*budget.deadline - start));
      if (!list_trials(spent, is_narrowed(budget)) || !run_trials(budget.less(nodes_))) return;
      if (budget.inquiry != nullptr && budget.inquiry->report)
        budget.inquiry->report(candidates_.line_of(candidates_.placed(0)), nodes_);
    }
  }

  /// Mostly new turns at first, and in the end only the best few. Returns whether there is a
  /// choice.
  bool list_trials(double spent, bool is_narrowed) {
    constexpr int kLongestRound = 256;
    constexpr double kExploring = 0.7;
    const int done = candidates_.effects().rollouts();
    const std::size_t room = std::min(kMostCandidates, bytes_ / 4 / Candidates::kBytesEach);
    const bool explores = spent < kExploring && !is_narrowed && candidates_.size() < room;
    const std::size_t finalists = std::min(
        candidates_.size(), static_cast<std::size_t>(2 + 20 * std::clamp(1 - spent, 0.0, 0.3)));
    const int threads = std::ssize(workers_);
    trials_.clear();
    for (int i = 0; i < threads * std::clamp(done / (8 * threads), 2, kLongestRound); ++i) {
      Trial& trial = trials_.emplace_back();
      trial.dice = (done + i) / kTrialsOnTheSameDice;
      trial.seed = random_.bits();
      if (explores && (done + i) % 4 != 0) continue;
      trial.candidate = candidates_.placed((explores ? (done + i) / 4 : done + i) % finalists);
      trial.turn = candidates_[*trial.candidate];
    }
    return explores || finalists > 1;
  }

  /// Returns whether they all were finished.
  bool run_trials(Budget budget) {
    budget.nodes /= std::ssize(workers_);
    meters_.assign(workers_.size(), Meter(budget));
    const auto work = [&](std::size_t worker) {
      Meter meter = meters_[worker];
      const std::size_t share = trials_.size() / workers_.size();
      for (Trial& trial : absl::MakeSpan(trials_).subspan(worker * share, share))
        workers_[worker].run(trial, candidates_.effects(), meter);
      meters_[worker] = meter;
    };
    {
      std::vector<std::jthread> helpers;
      for (std::size_t worker = 1; worker < workers_.size(); ++worker)
        helpers.emplace_back(work, worker);
      work(0);
    }
    for (const Meter& meter : meters_) nodes_ += meter.nodes();
    for (const Trial& trial : trials_) {
      if (!trial.result) continue;
      candidates_.observe(trial.candidate ? *trial.candidate : add(trial.turn, trial.hash),
                          trial.dice, workers_.front().evaluator().worth(*trial.result),
                          trial.result->chance);
    }
    candidates_.rank();
    return std::ranges::all_of(trials_,
                               [](const Trial& trial) { return trial.result.has_value(); });
  }

  const G& game_;
  int breadth_;
  std::size_t bytes_;
  Random random_;
  /// One for each thread.
  std::deque<RolloutWorker<G, E>> workers_;
  TurnBuilder<G, E> builder_;
  Threats<G, E> threats_;

  State root_;
  Moment moment_;
  Side side_ = Side::blue;
  Candidates candidates_;
  std::vector<Trial> trials_;
  std::vector<Meter> meters_;
  std::int64_t nodes_ = 0;
};

}  // namespace vedette
