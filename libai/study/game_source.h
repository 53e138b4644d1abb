// Where a study's games come from.
//
// A study is a plain sequential program that asks for games by name and number and is handed them
// in order. So its figures cannot depend on who played a game or when, and to resume it is only to
// run it again.
#pragma once

#include "libai/learning/tuning.h"
#include "libai/study/trial.h"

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

struct Method;

class GameSource {
 public:
  /// Is given one game of each series, and returns how many more it expects to want. 0 stops.
  using Take = std::function<std::int64_t(std::int64_t game, absl::Span<const Trial> row)>;
  static constexpr std::int64_t kAll = Extent::kMostGames;

  GameSource() = default;
  GameSource(const GameSource&) = delete;
  GameSource& operator=(const GameSource&) = delete;
  virtual ~GameSource() = default;

  virtual absl::Status run(const Batch& batch, const Take& take) = 0;
  /// The weights that come of it. Within a study, its name must settle them.
  virtual absl::StatusOr<SharedWeights> learn(const std::string& name, const Tuning& tuning) = 0;
  virtual Shard shard() const { return {}; }
  /// For a study that shares its work out in some other way, or has a part that every shard needs.
  virtual void set_shard(Shard /*shard*/) {}
  /// Tells the user of work that is not games.
  virtual void announce(const std::string& /*work*/) const {}
  /// How many runs have wanted a game that a closed study lacks.
  virtual int shortfalls() const { return 0; }
  /// The one by which a study must ask for its games.
  virtual const Method& method() const;
};

}  // namespace vedette
