#include "tools/study/folder.h"

#include <filesystem>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/scenario/files.h"
#include "tools/common/output_file.h"
#include "tools/common/report_kinds.h"
#include "tools/migrations/studies.h"

namespace vedette {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kClosed =
    "was played by another release, whose AI differs, so no games can be added to it";

/// All but the suggestions, which may have been edited. A store that is in use stops it.
absl::Status remove_study(const std::string& folder) {
  std::vector<Claim> claims;
  std::vector<std::string> names;
  for (const std::string& path : stores_in(folder).value_or(std::vector<std::string>())) {
    absl::StatusOr<Claim> claim = Claim::on(path);
    VEDETTE_TRY(claim.status());
    claims.push_back(*std::move(claim));
    for (const char* const ending : {"-wal", "-journal", ""})
      names.push_back(fs::path(path).filename().string() + ending);
  }
  for (const auto& [name, kind] : study_reports()) names.push_back(name);
  return remove_files(folder, names);
}

absl::Status put_label(const std::string& folder, const Label& wanted, Force force) {
  const std::string label = fs::path(folder) / "study.txt";
  // Shards may start at the same moment.
  const absl::StatusOr<Claim> claim = Claim::on(label, std::chrono::seconds(30));
  VEDETTE_TRY(claim.status());
  if (has_contents(label)) {
    const absl::StatusOr<Label> held = label_in(folder, wanted);
    absl::Status same = held.ok() ? check_same_study(folder, *held, wanted) : held.status();
    if (same.ok()) return same;
    if (force == Force::no)
      return bad_input("%s; choose another directory, or give --force to replace it",
                       same.message());
    VEDETTE_TRY(remove_study(folder));
  }
  for (const auto& [name, kind] : study_reports()) {
    if (force == Force::yes || !has_contents(fs::path(folder) / name)) continue;
    return bad_input(
        "%s has a %s that is no study's; choose another directory, or give --force to replace it",
        printable(folder), name);
  }
  return write_file(label, wanted.text());
}

}  // namespace

std::string main_store_in(const std::string& folder) { return fs::path(folder) / "study.sqlite"; }

absl::StatusOr<Label> label_in(const std::string& folder, const Label& wanted) {
  const absl::StatusOr<std::string> text = read_file(fs::path(folder) / "study.txt", 1 << 20);
  VEDETTE_TRY(text.status());
  return migrations::current_label(Label::of(*text), wanted);
}

absl::Status check_reports(const std::string& folder, Force force) {
  for (const auto& [name, kind] : study_reports())
    VEDETTE_TRY(check_output(fs::path(folder) / name, kind, force));
  return absl::OkStatus();
}

std::optional<Label> closed_study_in(const std::string& folder, const Label& wanted) {
  const absl::StatusOr<Label> held = label_in(folder, wanted);
  return held.ok() && held->is_by_another_release(wanted) ? std::optional(*held) : std::nullopt;
}

absl::StatusOr<std::unique_ptr<Store>> open_closed_study(const std::string& folder, int processes) {
  if (std::error_code ignored; processes > 1 || !fs::exists(main_store_in(folder), ignored)) {
    return bad_input(
        "%s %s. To report the games that it has, run `vedette merge` on it, in one process",
        printable(folder), kClosed);
  }
  return Store::open_existing(main_store_in(folder));
}

std::string note_on_closed_study(const std::string& folder, bool is_unfinished) {
  return absl::StrFormat("%sThe study in %s %s. For this release's figures, give another --out.",
                         is_unfinished ? "Unfinished: these are the games that it has. " : "",
                         printable(folder), kClosed);
}

absl::StatusOr<std::unique_ptr<Store>> open_folder(const std::string& folder,
                                                   const StudyHeading& heading, Shard shard,
                                                   Force force) {
  VEDETTE_TRY(make_folder(folder));
  VEDETTE_TRY(put_label(folder, heading.label, force));
  VEDETTE_TRY(check_reports(folder, force));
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
