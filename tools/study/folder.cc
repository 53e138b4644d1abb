#include "tools/study/folder.h"

#include <filesystem>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/common/errors.h"

namespace vedette {
namespace {

namespace fs = std::filesystem;

/// Shards may start at the same moment, so each drafts the label under a name of its own.
absl::Status put_label(const fs::path& label, const std::string& identity, Shard shard) {
  std::error_code error;
  for (const char* const name : {"report.html", "games.csv", "notable.jsonl", "variants.csv",
                                 "openings.csv", "openings.json", "suggestion-1.toml"}) {
    if (fs::exists(label.parent_path() / name, error)) {
      return bad_input("%s has a %s that is no study's; choose another directory",
                       printable(label.parent_path().string()), name);
    }
  }
  const std::string draft = absl::StrFormat("%s.%d", label.string(), shard.index);
  VEDETTE_TRY(write_file(draft, identity));
  fs::rename(draft, label, error);
  return error ? unwritable(label, error) : absl::OkStatus();
}

}  // namespace

std::string main_store_in(const std::string& folder) { return fs::path(folder) / "study.sqlite"; }

absl::StatusOr<std::string> label_of(const std::string& folder) {
  return read_file(fs::path(folder) / "study.txt", 1 << 20);
}

absl::StatusOr<std::unique_ptr<Store>> open_folder(const std::string& folder,
                                                   const StudyHeading& heading, Shard shard) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) return unwritable(folder, error);
  const fs::path label = fs::path(folder) / "study.txt";
  if (!fs::exists(label, error)) VEDETTE_TRY(put_label(label, heading.identity, shard));
  const absl::StatusOr<std::string> held = label_of(folder);
  VEDETTE_TRY(held.status());
  VEDETTE_TRY(check_same_study(folder, *held, heading.identity));
  if (shard.count == 1) return Store::open(main_store_in(folder), heading);
  const std::string name = absl::StrFormat("shard-%d-of-%d.sqlite", shard.index + 1, shard.count);
  return Store::open(fs::path(folder) / name, heading);
}

absl::StatusOr<std::vector<std::string>> stores_in(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename();
    if (name == "study.sqlite" || (name.starts_with("shard-") && name.ends_with(".sqlite"))) {
      paths.push_back(entry.path());
    }
  }
  if (error) return bad_input("%s: cannot be read: %s", printable(folder), error.message());
  if (paths.empty()) return bad_input("%s holds no study", printable(folder));
  std::sort(paths.begin(), paths.end());
  return paths;
}

}  // namespace vedette
