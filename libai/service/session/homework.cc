#include "libai/service/session/homework.h"

#include "gamestate/core/status.h"

namespace vedette::session {

Homework::Homework(Tuning tuning) : tuner_(std::move(tuning)) { publish(); }

absl::StatusOr<Homework::Progress> Homework::advance() {
  const std::scoped_lock lock(working_);
  VEDETTE_TRY(tuner_.advance(1));
  publish();
  return Progress{tuner_.games(), tuner_.tuning().games};
}

SharedWeights Homework::weights() const {
  const std::scoped_lock lock(publishing_);
  return weights_;
}

void Homework::publish() {
  // Its first steps are more noise than knowledge.
  constexpr std::int64_t kFewestToUse = 256;
  if (tuner_.games() < kFewestToUse && !tuner_.is_done()) return;
  SharedWeights weights = tuner_.weights();
  const std::scoped_lock lock(publishing_);
  weights_ = std::move(weights);
}

}  // namespace vedette::session
