#include "libai/service/session/homework.h"

#include "gamestate/core/status.h"
#include "libai/learning/tuning_cache.h"

namespace vedette::session {

absl::StatusOr<Homework::Progress> Homework::advance() {
  // Its first steps are more noise than knowledge.
  constexpr std::int64_t kFewestToUse = 256;
  const std::scoped_lock lock(working_);
  if (SharedWeights kept = games_ == 0 ? TuningCache().find(tuning_) : nullptr) {
    publish(std::move(kept));
    games_ = tuning_.games;
  }
  if (games_ == tuning_.games) return Progress{games_, tuning_.games};
  if (!tuner_) tuner_.emplace(tuning_);
  VEDETTE_TRY(tuner_->advance(1));
  games_ = tuner_->games();
  if (games_ >= kFewestToUse || tuner_->is_done()) publish(tuner_->weights());
  if (tuner_->is_done()) {
    TuningCache().keep(tuning_, *weights());
    tuner_.reset();
  }
  return Progress{games_, tuning_.games};
}

SharedWeights Homework::weights() const {
  const std::scoped_lock lock(publishing_);
  return weights_;
}

void Homework::publish(SharedWeights weights) {
  const std::scoped_lock lock(publishing_);
  weights_ = std::move(weights);
}

}  // namespace vedette::session
