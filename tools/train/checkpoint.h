// All that a training run needs to go on exactly as if it had never stopped.
#pragma once

#include "tools/train/learner.h"

namespace vedette {

inline constexpr int kCheckpointFormat = 1;

struct Checkpoint {
  /// A digest of the settings that shape the run.
  std::string run;
  /// The same, had it begun with version 1 of the features.
  std::string old_run;
  std::int64_t games = 0;
  network::Learner learner;
  network::Weights champion;
  /// The text of curve.csv.
  std::string curve;
};

/// Writes checkpoint.bin, and then the two files that are made from it.
absl::Status save(const Checkpoint& checkpoint, const network::Layout& layout,
                  const std::string& folder);

/// Replaces `checkpoint` with the folder's, if it has one. That must be of the same run.
absl::Status resume(Checkpoint& checkpoint, const network::Layout& layout,
                    const std::string& folder);

}  // namespace vedette
