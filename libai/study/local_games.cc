#include "libai/study/local_games.h"

#include "gamestate/core/status.h"
#include "libai/core/in_order.h"

namespace vedette {
namespace {

absl::Status out_of_time() { return absl::CancelledError("the study was cut short"); }

}  // namespace

void LocalGames::begin_sitting(Clock::duration length, bool patient) {
  deadline_ = Clock::now() + length;
  patient_ = patient;
  cut_short_ = false;
  begun_ = 0;
}

std::int64_t LocalGames::games() const {
  return forgotten_ + std::ssize(games_) + (tuner_ ? tuner_->games() : 0);
}

void LocalGames::lend(const std::string& name, SharedWeights weights) {
  learnt_[name] = std::move(weights);
  tuner_.reset();
}

/// Each sitting does some work, however long the rest of the study has taken.
bool LocalGames::may_begin_more(int at_least) {
  return !stop_.stop_requested() &&
         (begun_++ < at_least || !deadline_ || Clock::now() <= *deadline_);
}

std::optional<Trial> LocalGames::trial_of(const Series& series, std::int64_t game) {
  std::unique_lock lock(mutex_);
  if (const auto known = games_.find({series.name, game}); known != games_.end())
    return known->second;
  if (!may_begin_more(threads_)) return std::nullopt;
  lock.unlock();
  Trial trial = series.play(game);
  lock.lock();
  if (deadline_) games_[{series.name, game}] = trial;
  return trial;
}

absl::Status LocalGames::run(const Batch& batch, const Take& take) {
  const std::int64_t width = std::ssize(batch.series);
  const auto find = [&](std::int64_t job) {
    return trial_of(batch.series[job % width], batch.first + job / width);
  };
  std::vector<Trial> row;
  std::int64_t game = batch.first;
  bool lacking = false;
  const auto hand_over = [&](std::optional<Trial> trial) {
    // A stop also cuts short the players of the games in hand.
    lacking = !trial || stop_.stop_requested();
    if (lacking) return false;
    row.push_back(*std::move(trial));
    if (std::ssize(row) < width) return true;
    if (progress_) progress_(handed_over_ += width);
    return take(game++, std::exchange(row, {})) > 0;
  };
  VEDETTE_TRY(map_in_order((batch.end - batch.first) * width, threads_, find, hand_over));
  cut_short_ = cut_short_ || lacking;
  return lacking && patient_ ? out_of_time() : absl::OkStatus();
}

absl::StatusOr<SharedWeights> LocalGames::learn(const std::string& name, const Tuning& tuning) {
  SharedWeights& weights = learnt_[name];
  if (!weights && !tuner_) tuner_.emplace(tuning);
  while (!weights) {
    if (!tuner_->is_done() && !may_begin_more(1)) {
      cut_short_ = true;
      return out_of_time();
    }
    VEDETTE_TRY(tuner_->advance(threads_));
    if (!tuner_->is_done()) continue;
    weights = tuner_->weights();
    forgotten_ += tuner_->games();
    tuner_.reset();
  }
  return weights;
}

}  // namespace vedette
