// Learning the battle in hand: Dyna-2's passing weights, on top of those that know the game.
#pragma once

#include "libai/learning/training_loop.h"

namespace vedette {

/// All that decides the weights that come of it.
struct Tuning {
  /// Variants of one battle. Each gets the same share of the games.
  std::vector<std::shared_ptr<const Battle>> battles;
  /// The shipped weights, if it is null.
  SharedWeights start;
  std::int64_t games = 0;
  std::uint64_t seed = 1;
  /// As in `LoopOptions`.
  std::vector<std::optional<Opponent>> opponents;

  SharedWeights starting_weights() const;
};

/// Its rate of learning is steady, and its answer is an average of the weights that it has had. So
/// it can be stopped at any time, and then gives what a tuning of so many games would have.
class Tuner {
 public:
  /// It rises with any change to what a tuning gives, so that no cache gives what it used to.
  static constexpr int kEdition = 5;

  explicit Tuner(const Tuning& tuning);
  Tuner(const Tuner&) = delete;
  Tuner& operator=(const Tuner&) = delete;

  /// Plays a few games. Requires that it is not done.
  absl::Status advance(int threads);

  bool is_done() const { return games() == last_; }
  std::int64_t games() const { return loop_.games(); }
  SharedWeights weights() const;

 private:
  void take_into_average();

  std::int64_t last_;
  network::Learner learner_;
  TrainingLoop loop_;
  network::Tables<float> average_;
  int averaged_ = 0;
};

}  // namespace vedette
