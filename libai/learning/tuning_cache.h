// Tuned weights that are kept from one run to the next. Nothing here can fail: what cannot be read
// is tuned again, and what cannot be written is not kept.
#pragma once

#include <filesystem>

#include "libai/learning/tuner.h"

namespace vedette {

/// The same for tunings that give the same weights. Requires one with no opponents.
std::string name_of(const Tuning& tuning);

class TuningCache {
 public:
  static constexpr std::uintmax_t kMostBytes = std::uintmax_t{256} << 20;

  /// `vedette` in the user's cache folder. If there is none, it keeps nothing.
  TuningCache();
  explicit TuningCache(std::filesystem::path folder, std::uintmax_t most_bytes = kMostBytes)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}

  /// Or null.
  SharedWeights find(const Tuning& tuning) const;
  /// Those that were used longest ago make room.
  void keep(const Tuning& tuning, const network::Weights& weights) const;

 private:
  bool has_place_for(const Tuning& tuning) const;
  std::filesystem::path path_of(const Tuning& tuning) const;
  void make_room() const;

  std::filesystem::path folder_;
  std::uintmax_t most_bytes_ = kMostBytes;
};

}  // namespace vedette
