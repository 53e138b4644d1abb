// A long run's games, from this process's threads, other ranks, or the store.
#pragma once

#include <atomic>
#include <mutex>

#include "libai/study/game_source.h"
#include "tools/study/cluster.h"
#include "tools/study/store.h"

namespace vedette {

class Lab final : public GameSource {
 public:
  /// All that is pointed to is optional.
  struct Equipment {
    int threads = 1;
    Shard shard;
    Store* store = nullptr;
    const Cluster* cluster = nullptr;
    /// Once it is set, the games in hand are finished and kept, and the run is cancelled.
    const std::atomic<bool>* stop = nullptr;
    std::function<void(const std::string& title, std::int64_t done, std::int64_t of)> progress;
    /// No game is played, and a row that the store lacks is passed over.
    bool closed = false;
    int format = kStudyFormat;
  };

  explicit Lab(Equipment equipment) : equipment_(std::move(equipment)) {}

  absl::Status run(const Batch& batch, const Take& take) override;
  /// Only the leader learns, and hands its weights to the other ranks.
  absl::StatusOr<SharedWeights> learn(const std::string& name, const Tuning& tuning) override;
  void announce(const std::string& work) const override {
    if (equipment_.progress) equipment_.progress(work, 0, 0);
  }
  /// Ends the present run, or the next, on every rank, unless `status` is OK.
  void check(const absl::Status& status);

  Shard shard() const override { return equipment_.shard; }
  void set_shard(Shard shard) override { equipment_.shard = shard; }
  /// Those that were not found in the store.
  std::int64_t games_played() const { return played_; }

  const Method& method() const override;
  int shortfalls() const override { return shortfalls_; }

 private:
  class Run;

  absl::StatusOr<SharedWeights> find_or_learn(const std::string& name, const Tuning& tuning) const;

  Equipment equipment_;
  /// For the store and the members below.
  std::mutex mutex_;
  absl::Status status_;
  std::atomic<std::int64_t> played_ = 0;
  int shortfalls_ = 0;
};

}  // namespace vedette
