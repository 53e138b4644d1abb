// Self-play and learning from it, by turns. It opens no file.
#pragma once

#include <deque>
#include <functional>

#include "libai/learning/learner.h"
#include "libai/learning/plan_trials.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"

namespace vedette {

/// A player that is held still, for the network to learn to beat.
struct Opponent {
  Side side{};
  PlayerSpec player;
};

/// With the same options, a learner ends with the same bytes on any number of threads.
struct LoopOptions {
  /// The battle for a few games, from a seed and the weights that are playing.
  std::function<std::shared_ptr<const Battle>(std::uint64_t seed, const SharedWeights& weights)>
      battle_for;
  /// Of learning, after so many games.
  std::function<network::Pace(std::int64_t games)> pace_after;
  network::SampleOptions sampling;
  /// To begin with. They change only if the sampling is of one battle.
  BySide<mission::Intent> intents;
  /// It plays these in turn. For one that is empty, or if there are none, it plays itself.
  std::vector<std::optional<Opponent>> opponents;
  /// In the replay buffer. Each takes about two kilobytes.
  std::size_t most_samples = 100'000;
  /// On average. With more, the network learns sooner, but also learns its battles by heart.
  std::size_t draws_a_sample = 1;
  /// After each few games.
  std::size_t fewest_batches = 1;
  std::uint64_t seed = 1;
};

class TrainingLoop {
 public:
  /// The learner has had so many `games` already.
  TrainingLoop(LoopOptions options, network::Learner& learner, std::int64_t games)
      : options_(std::move(options)), learner_(learner), games_(games), plans_(options_.intents) {}

  /// Plays a few games, but none past the `last`, and meanwhile learns from those before.
  absl::Status advance(std::int64_t last, int threads);
  /// Learns from the games that were played last.
  void catch_up();

  std::int64_t games() const { return games_; }
  BySide<mission::Intent> intents() const { return plans_.chosen(); }
  const network::Learner::Losses& losses() const { return losses_; }

 private:
  using Lessons = std::vector<network::Lesson>;

  Lessons play_battle(std::int64_t first, std::int64_t last, const SharedWeights& weights) const;
  network::Lesson play_game(const Battle& start, std::int64_t game,
                            const SharedWeights& weights) const;
  void remember(network::Lesson& lesson);

  LoopOptions options_;
  network::Learner& learner_;
  std::int64_t games_;
  PlanTrials plans_;
  network::Learner::Losses losses_;
  /// The latest. A batch that is drawn from many games teaches what they have in common.
  std::deque<network::Sample> replay_buffer_;
  /// The draws from it that have yet to be made.
  std::size_t owed_ = 0;
};

}  // namespace vedette
