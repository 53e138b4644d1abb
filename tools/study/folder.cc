#include "tools/study/folder.h"

#include <filesystem>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/common/output_file.h"

namespace vedette {
namespace {

namespace fs = std::filesystem;

constexpr std::array kReportFiles{"report.html",      "games.csv",    "notable.jsonl",
                                  "variants.csv",     "openings.csv", "openings.json",
                                  "suggestion-1.toml"};

absl::Status put_label(const fs::path& label, const std::string& identity) {
  // Shards may start at the same moment.
  const absl::StatusOr<Claim> claim = Claim::on(label, std::chrono::seconds(30));
  VEDETTE_TRY(claim.status());
  std::error_code error;
  if (fs::exists(label, error)) return absl::OkStatus();
  for (const char* const name : kReportFiles) {
    if (fs::exists(label.parent_path() / name, error)) {
      return bad_input("%s has a %s that is no study's; choose another directory",
                       printable(label.parent_path().string()), name);
    }
  }
  return write_file(label, identity);
}

}  // namespace

std::string main_store_in(const std::string& folder) { return fs::path(folder) / "study.sqlite"; }

absl::StatusOr<std::string> label_of(const std::string& folder) {
  return read_file(fs::path(folder) / "study.txt", 1 << 20);
}

absl::StatusOr<std::unique_ptr<Store>> open_folder(const std::string& folder,
                                                   const StudyHeading& heading, Shard shard) {
  VEDETTE_TRY(make_folder(folder));
  const fs::path label = fs::path(folder) / "study.txt";
  VEDETTE_TRY(put_label(label, heading.identity));
  const absl::StatusOr<std::string> held = label_of(folder);
  VEDETTE_TRY(held.status());
  VEDETTE_TRY(check_same_study(folder, *held, heading.identity));
  for (const char* const name : kReportFiles) VEDETTE_TRY(check_writable(fs::path(folder) / name));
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
