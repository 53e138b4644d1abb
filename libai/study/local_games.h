// A study's games, played by this process and kept on no disk.
#pragma once

#include <map>
#include <mutex>

#include "libai/study/game_source.h"

namespace vedette {

/// Once it is stopped, or a sitting is over, a study makes do with the games so far. One that is
/// still learning then is cancelled.
class LocalGames final : public GameSource {
 public:
  using Progress = std::function<void(std::int64_t games)>;

  explicit LocalGames(int threads, std::stop_token stop = {}, Progress progress = {})
      : threads_(threads), stop_(std::move(stop)), progress_(std::move(progress)) {}

  absl::Status run(const Batch& batch, const Take& take) override;
  absl::StatusOr<SharedWeights> learn(const std::string& name, const Tuning& tuning) override;

  /// For a study that is run again and again, for a short while each time: from now on every game
  /// is remembered. A `patient` study is cancelled when the time is up.
  void begin_sitting(Clock::duration length, bool patient);
  bool was_cut_short() const { return cut_short_; }
  /// All that have been played in sittings, those of tuning included.
  std::int64_t games() const;
  /// For when the names of the series are to mean other games.
  void forget_games() { forgotten_ += std::ssize(std::exchange(games_, {})); }

  /// Or null.
  SharedWeights learnt(const std::string& name) { return learnt_[name]; }
  /// They stand for the first weights that it lacks, which have that name.
  void lend(const std::string& name, SharedWeights weights);

 private:
  bool may_begin_more(int at_least);
  std::optional<Trial> trial_of(const Series& series, std::int64_t game);

  int threads_;
  std::stop_token stop_;
  Progress progress_;
  std::int64_t handed_over_ = 0;

  std::optional<Clock::time_point> deadline_;
  bool patient_ = false;
  bool cut_short_ = false;
  std::int64_t forgotten_ = 0;
  /// For the two members after it.
  std::mutex mutex_;
  std::int64_t begun_ = 0;
  std::map<std::pair<std::string, std::int64_t>, Trial> games_;

  std::map<std::string, SharedWeights> learnt_;
  /// For the first weights that it lacks.
  std::optional<CachedTuner> tuner_;
};

}  // namespace vedette
