// All that a training run needs to go on exactly as if it had never stopped.
#pragma once

#include "libai/learning/learner.h"
#include "tools/migrations/checkpoints.h"

namespace vedette {

inline constexpr int kCheckpointFormat = 2;
inline constexpr std::string_view kCurveHeading =
    "games,value_error,prior_loss,against_champion,against_greedy,promoted,log_loss\n";

struct Checkpoint {
  /// A digest of the settings that shape the run.
  std::string run;
  std::int64_t games = 0;
  network::Learner learner;
  network::Weights champion;
  /// The text of curve.csv.
  std::string curve{kCurveHeading};
};

/// Writes checkpoint.bin, and then the two files that are made from it.
absl::Status save(const Checkpoint& checkpoint, const network::Layout& layout,
                  const std::string& folder);

/// Replaces `checkpoint` with the folder's, if it has one. That must be of the same run.
absl::Status resume(Checkpoint& checkpoint, const migrations::OldRun& run,
                    const std::string& folder);

}  // namespace vedette
