// Chooses a whole turn of orders: builds candidates, then halves them in rounds of rehearsals.
#pragma once

#include <bit>
#include <deque>
#include <thread>

#include "libai/search/rehearsal.h"
#include "libai/search/turn_builder.h"

namespace vedette {

inline constexpr int kFullBreadth = 16;

template <Game G, Evaluator<G> E>
class Planner {
 public:
  using State = typename G::State;

  /// `breadth` is how many orders are tried at each step of building a turn.
  Planner(const G& game, const E& evaluator, std::size_t bytes, int threads, std::uint64_t seed,
          int breadth = kFullBreadth)
      : game_(game),
        breadth_(breadth),
        most_nodes_(bytes / TurnBuilder<G, E>::kBytesPerNode),
        random_(seed),
        evaluators_(threads, evaluator),
        builder_(game, evaluators_.front()) {
    for (E& own : evaluators_) rehearsals_.emplace_back(game, own);
  }

  /// Requires a side that is giving orders. Whole turns, best first.
  std::vector<Line> plan(const State& root, const Budget& budget) {
    side_ = side_of(game_.actor(root));
    for (E& evaluator : evaluators_) prepare_for(evaluator, root);
    for (Rehearsal<G, E>& rehearsal : rehearsals_) rehearsal.forget();
    const bool rehearses = budget.nodes >= kFewestNodesToRehearse;
    std::vector<Candidate> candidates = build(root, budget.share(rehearses ? kBuildingShare : 1));
    rank(absl::MakeSpan(candidates));
    // In the last turn a rehearsal reaches the end, and so can show the evaluator to be wrong.
    const bool in_doubt = moment_of(game_, root).last_turn ||
                          score_for(side_, candidates.front().appraisal) < kAsGoodAsWon;
    const Horizon horizon = Horizon::after(game_, root, kSegments);
    for (std::size_t alive = candidates.size(); rehearses && in_doubt && alive > 1;
         alive = (alive + 1) / 2) {
      if (budget.inquiry != nullptr && budget.inquiry->report)
        budget.inquiry->report(candidates.front().line, nodes_);
      const absl::Span<Candidate> field(candidates.data(), alive);
      rehearse(field, horizon,
               budget.less(nodes_).share(1.0 / static_cast<double>(std::bit_width(alive - 1))));
      rank(field);
    }
    std::vector<Line> lines;
    lines.reserve(candidates.size());
    for (Candidate& candidate : candidates) lines.push_back(std::move(candidate.line));
    return lines;
  }

  std::int64_t nodes() const { return nodes_; }

 private:
  static constexpr std::size_t kCandidates = 12;
  static constexpr double kBuildingShare = 0.25;
  /// A rehearsal plays out this many segments, the present one included.
  static constexpr int kSegments = 3;
  /// The evaluator's own opinion of a turn counts for this many rehearsals.
  static constexpr double kTrust = 4;
  /// Rehearsals have next to nothing to add to such a turn, so the user is not kept waiting.
  static constexpr double kAsGoodAsWon = 0.97;
  /// In turn 1 any turn this close to the best may be played, so that games do not all open alike.
  static constexpr double kOpeningWhim = 0.015;
  /// With less, no round could afford even one rehearsal of each candidate.
  static constexpr std::int64_t kFewestNodesToRehearse = 4000;

  struct Candidate {
    Line line;
    State state;
    double appraisal = 0;
    /// Counts in the ranking, but not in the value that is reported.
    double whim = 0;
    double total = 0;
    std::int64_t rehearsals = 0;
  };

  /// What one thread found in one round.
  struct Scores {
    std::vector<double> totals;
    std::int64_t rehearsals = 0;
    std::int64_t nodes = 0;
  };

  std::vector<Candidate> build(const State& root, Budget budget) {
    budget.nodes = std::min(budget.nodes, most_nodes_);
    std::vector<Candidate> candidates;
    for (Line& line : builder_.build(root, budget, breadth_,
                                     std::max(kCandidates, 1 + runners_up_for(budget)))) {
      State state = root;
      for (const Action order : line.actions) game_.apply(state, order);
      const double appraisal = line.value;
      const double doubt = 4 * appraisal * (1 - appraisal);
      const double whim =
          line.liking +
          (moment_of(game_, root).turn == 1 ? kOpeningWhim * doubt * random_.fraction() : 0);
      candidates.push_back({std::move(line), state, appraisal, whim});
    }
    nodes_ = builder_.nodes();
    return candidates;
  }

  void rehearse(absl::Span<Candidate> field, Horizon horizon, Budget budget) {
    budget.nodes /= static_cast<std::int64_t>(rehearsals_.size());
    std::vector<Scores> scores(rehearsals_.size());
    {
      std::vector<std::jthread> helpers;
      for (std::size_t i = 1; i < scores.size(); ++i) {
        helpers.emplace_back([&, i, seed = random_.bits()] {
          scores[i] = trials(rehearsals_[i], field, horizon, budget, seed);
        });
      }
      scores[0] = trials(rehearsals_[0], field, horizon, budget, random_.bits());
    }
    for (const Scores& found : scores) {
      nodes_ += found.nodes;
      for (std::size_t i = 0; i < field.size(); ++i) {
        field[i].total += found.totals[i];
        field[i].rehearsals += found.rehearsals;
      }
    }
  }

  /// A trial counts only if every candidate had it, on the same dice.
  static Scores trials(Rehearsal<G, E>& rehearsal, absl::Span<const Candidate> field,
                       Horizon horizon, const Budget& budget, std::uint64_t seed) {
    Scores scores{std::vector<double>(field.size())};
    std::vector<double> totals = scores.totals;
    for (Meter meter(budget);; ++scores.rehearsals) {
      for (std::size_t i = 0; i < field.size(); ++i) {
        const auto value =
            rehearsal.run(field[i].state, horizon, substream(seed, scores.rehearsals), meter);
        scores.nodes = meter.nodes();
        if (!value) return scores;
        totals[i] += *value;
      }
      scores.totals = totals;
    }
  }

  void rank(absl::Span<Candidate> field) const {
    for (Candidate& candidate : field) {
      const double mean = (kTrust * candidate.appraisal + candidate.total) /
                          (kTrust + static_cast<double>(candidate.rehearsals));
      candidate.line.value = std::clamp(mean, 0.0, 1.0);
    }
    std::stable_sort(field.begin(), field.end(), [&](const Candidate& a, const Candidate& b) {
      return score_for(side_, a.line.value) + a.whim > score_for(side_, b.line.value) + b.whim;
    });
  }

  const G& game_;
  int breadth_;
  std::int64_t most_nodes_;
  Random random_;
  /// One of each for each thread.
  std::deque<E> evaluators_;
  std::deque<Rehearsal<G, E>> rehearsals_;
  TurnBuilder<G, E> builder_;
  Side side_ = Side::blue;
  std::int64_t nodes_ = 0;
};

}  // namespace vedette
