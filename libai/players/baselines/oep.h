// The `oep` baseline: Online Evolutionary Planning (Justesen, Mahlmann and Togelius). It evolves
// whole turns of orders against the evaluator, and makes every other decision as `greedy` does.
#pragma once

#include <algorithm>

#include "libai/players/baselines/simple.h"
#include "libai/search/plan_in_hand.h"

namespace vedette {

template <Game G, Evaluator<G> E>
class Oep {
 public:
  using State = typename G::State;
  static constexpr bool kPlansAhead = true;

  /// If it is `seeded`, its first generation is `greedy`'s turn and changes to that.
  Oep(const G& game, const E& evaluator, std::uint64_t seed, bool seeded)
      : game_(game),
        evaluator_(evaluator),
        greedy_(game, evaluator, ~seed),
        random_(seed),
        seeded_(seeded) {}

  Verdict decide(const State& state, const Budget& budget) {
    if (!moment_of(game_, state).ordering) return greedy_.decide(state, budget);
    if (in_hand_.covers(state)) return in_hand_.next(state);
    Meter meter(budget);
    const Genome best = evolve(state, meter);
    in_hand_.adopt({{best.orders.begin(), best.orders.end()},
                    score_for(side_of(game_.actor(state)), best.fitness)});
    Verdict verdict = in_hand_.next(state);
    verdict.nodes = meter.nodes();
    return verdict;
  }

 private:
  static constexpr int kPopulation = 100;
  static constexpr int kSurvivors = kPopulation / 2;
  /// The chance that a child has one of its orders replaced at random.
  static constexpr double kMutation = 0.5;

  struct Genome {
    /// Legal in turn, and the last is `end`.
    boost::container::small_vector<Action, 32> orders;
    double fitness = -1;
  };

  Genome evolve(const State& root, Meter& meter) {
    const Genome orphan = seeded_ ? greedy_turn(root) : Genome();
    population_.assign(kPopulation, orphan);
    for (int first = 0;; first = kSurvivors) {
      for (int i = std::max<int>(first, seeded_); i < kPopulation; ++i) {
        const auto parent = [&]() -> const Genome& {
          return first == 0 ? orphan : population_[random_.below(kSurvivors)];
        };
        const Genome& mother = parent();
        breed(root, mother, parent(), population_[i]);
        meter.count();
        if (meter.exhausted())
          return *std::min_element(population_.begin(), population_.end(), fitter);
      }
      std::stable_sort(population_.begin(), population_.end(), fitter);
    }
  }

  /// It is given free, so that this rival is never starved.
  Genome greedy_turn(State state) {
    const Side side = side_of(game_.actor(state));
    Genome genome;
    while (true) {
      game_.actions(state, legal_);
      if (genome.orders.emplace_back(greedy_.decide(state, {}).action) == legal_.front()) break;
      game_.apply(state, genome.orders.back());
    }
    genome.fitness = score_for(side, appraise(game_, evaluator_, state));
    return genome;
  }

  static bool fitter(const Genome& a, const Genome& b) { return a.fitness > b.fitness; }

  void breed(State state, const Genome& mother, const Genome& father, Genome& child) {
    const Side side = side_of(game_.actor(state));
    const std::size_t mutant =
        random_.chance(kMutation) ? random_.below(mother.orders.size() + 1) : SIZE_MAX;
    child.orders.clear();
    while (true) {
      game_.actions(state, legal_);
      const std::size_t gene = child.orders.size();
      const Action order = gene == mutant ? random_.pick(legal_) : inherit(gene, mother, father);
      child.orders.push_back(order);
      if (order == legal_.front()) break;
      game_.apply(state, order);
    }
    child.fitness = score_for(side, appraise(game_, evaluator_, state));
  }

  /// Uniform crossover. An order that is no longer legal gives way to the other parent's, then to
  /// either one's next, and only then to a random one.
  Action inherit(std::size_t gene, const Genome& mother, const Genome& father) {
    const bool maternal = random_.chance(0.5);
    for (const std::size_t place : {gene, gene + 1}) {
      for (const Genome* parent : {maternal ? &mother : &father, maternal ? &father : &mother}) {
        if (place >= parent->orders.size()) continue;
        const Action order = parent->orders[place];
        const bool ends_early = place > gene && order == legal_.front();
        if (!ends_early && std::find(legal_.begin(), legal_.end(), order) != legal_.end())
          return order;
      }
    }
    return random_.pick(legal_);
  }

  const G& game_;
  E evaluator_;
  Greedy<G, E> greedy_;
  Random random_;
  bool seeded_;
  std::vector<Genome> population_;
  ActionList legal_;
  PlanInHand<G> in_hand_{game_};
};

}  // namespace vedette
