// `balance --tune`: training on the scenario before studying it.
#pragma once

#include <filesystem>

#include "tools/cli/long_run.h"

namespace vedette::cli {

/// It keeps its weights in the study's folder, so that a study which is resumed has the same
/// player; or else in a folder of its own, for as long as it lives.
class Tuning {
 public:
  Tuning() = default;
  Tuning(const Tuning&) = delete;
  Tuning& operator=(const Tuning&) = delete;
  ~Tuning();

  /// The study's player, with tuned weights if those prove stronger within about that time.
  absl::StatusOr<std::string> player_for(const StudyOptions& study, const Cluster& cluster,
                                         const std::string& time);

 private:
  std::filesystem::path scratch_;
};

}  // namespace vedette::cli
