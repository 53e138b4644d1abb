// Where a study's games come from: this process's threads, other ranks, or the store.
//
// A study is a plain sequential program that asks for games by name and number and is handed them
// in order. So its figures cannot depend on who played a game or when, and to resume it is only to
// run it again.
#pragma once

#include <atomic>
#include <mutex>

#include "tools/study/cluster.h"
#include "tools/study/store.h"

namespace vedette {

/// A series of games. Within a study, its name must settle what `play` does.
struct Series {
  std::string name;
  std::function<Trial(std::int64_t game)> play;
};

/// Games `first` up to `end` of each of some series.
struct Batch {
  /// For the user, as in "120 of 800 games".
  std::string title;
  std::vector<Series> series;
  std::int64_t first = 0;
  std::int64_t end = 0;
};

/// It plays the games whose number leaves `index` when divided by `count`.
struct Shard {
  int index = 0;
  int count = 1;
};

/// For a closed study.
inline absl::Status no_games() {
  return absl::FailedPreconditionError("the study has too few games to report");
}

class Lab {
 public:
  /// Is given one game of each series, and returns how many more it expects to want. 0 stops.
  using Take = std::function<std::int64_t(std::int64_t game, absl::Span<const Trial> row)>;
  static constexpr std::int64_t kAll = Extent::kMostGames;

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
  };

  explicit Lab(Equipment equipment) : equipment_(std::move(equipment)) {}

  absl::Status run(const Batch& batch, const Take& take);
  /// Tells the user of work that is not games.
  void announce(const std::string& work) const {
    if (equipment_.progress) equipment_.progress(work, 0, 0);
  }
  /// Ends the present run, or the next, on every rank, unless `status` is OK.
  void check(const absl::Status& status);

  Shard shard() const { return equipment_.shard; }
  /// For a study that shares its work out in some other way, or has a part that every shard needs.
  void set_shard(Shard shard) { equipment_.shard = shard; }
  /// Those that were not found in the store.
  std::int64_t games_played() const { return played_; }

  bool is_closed() const { return equipment_.closed; }
  /// How many runs have wanted a game that a closed store lacks.
  int shortfalls() const { return shortfalls_; }

 private:
  class Run;

  Equipment equipment_;
  /// For the store and the members below.
  std::mutex mutex_;
  absl::Status status_;
  std::atomic<std::int64_t> played_ = 0;
  int shortfalls_ = 0;
};

}  // namespace vedette
