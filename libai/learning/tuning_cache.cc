#include "libai/learning/tuning_cache.h"

#include <absl/strings/str_format.h>

#include <cstdlib>
#include <fstream>
#include <random>

#include "evaluators/network/sealed.h"
#include "gamestate/scenario/identity.h"

namespace vedette {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStem = "tuned-";

const RuleSet& rules_of(const Tuning& tuning) { return rule_set_of(*tuning.battles.front()); }

/// By the XDG specification, a path that is not absolute counts as unset.
fs::path folder_in(const char* variable, const char* below) {
  const char* const value = std::getenv(variable);
  return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) / below : fs::path();
}

}  // namespace

std::string name_of(const Tuning& tuning) {
  std::string all = absl::StrFormat("%d %d %d\n", Tuner::kEdition, tuning.games, tuning.seed);
  for (const auto& battle : tuning.battles)
    all += absl::StrFormat("%016x", identity_of(battle->snapshot()));
  tuning.starting_weights()->append_to(all);
  all += network::words_for(tuning.starting_weights()->intents);
  return std::string(kStem) + network::checksum(all);
}

TuningCache::TuningCache() : folder_(folder_in("XDG_CACHE_HOME", "vedette")) {
  if (folder_.empty()) folder_ = folder_in("HOME", ".cache/vedette");
#ifdef __EMSCRIPTEN__
  // Its files are only memory. The page keeps weights in the browser's storage.
  folder_.clear();
#endif
}

bool TuningCache::has_place_for(const Tuning& tuning) const {
  constexpr std::int64_t kFewestWorthAFile = 100;
  return !folder_.empty() && tuning.opponents.empty() && tuning.games >= kFewestWorthAFile;
}

fs::path TuningCache::path_of(const Tuning& tuning) const {
  return folder_ / (name_of(tuning) + ".weights");
}

SharedWeights TuningCache::find(const Tuning& tuning) const {
  if (!has_place_for(tuning)) return nullptr;
  const fs::path path = path_of(tuning);
  const absl::StatusOr<SharedWeights> weights = weights_for(rules_of(tuning), path);
  if (!weights.ok()) return nullptr;
  std::error_code ignored;
  fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
  return *weights;
}

void TuningCache::keep(const Tuning& tuning, const network::Weights& weights) const {
  if (!has_place_for(tuning)) return;
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  // Other runs may be reading or writing the same file.
  const fs::path draft = folder_ / absl::StrFormat("%s%x.part", kStem, std::random_device()());
  if (std::ofstream(draft, std::ios::binary)
      << network::encode(weights, rules_of(tuning).layout) << std::flush)
    fs::rename(draft, path_of(tuning), ignored);
  fs::remove(draft, ignored);
  make_room();
}

void TuningCache::make_room() const {
  std::error_code error;
  std::vector<std::tuple<fs::file_time_type, std::uintmax_t, fs::path>> files;
  for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    const std::uintmax_t size = entry->file_size(error);
    if (!error && entry->path().filename().string().starts_with(kStem))
      files.emplace_back(entry->last_write_time(error), size, entry->path());
  }
  std::ranges::sort(files, std::greater());
  std::uintmax_t bytes = 0;
  for (const auto& [time, size, path] : files) {
    if ((bytes += size) > most_bytes_) fs::remove(path, error);
  }
}

}  // namespace vedette
