#include <filesystem>

#include "gamestate/core/status.h"
#include "gamestate/scenario/files.h"
#include "tools/cli/commands.h"
#include "tools/cli/long_run.h"
#include "tools/common/output_file.h"
#include "tools/common/report_kinds.h"
#include "tools/study/folder.h"

namespace vedette::cli {
namespace {

LongRun::Study study_named(const Json& command) {
  if (command == "balance") return balance_study;
  if (command == "compare") return compare_study;
  return command == "openings" ? openings_study : nullptr;
}

bool is_same(const std::string& a, const std::string& b) {
  std::error_code ignored;
  return std::filesystem::equivalent(a, b, ignored);
}

/// Those of a closed study cannot be found again from its games.
absl::Status carry_openings(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (!has_contents(from / "openings.json")) return absl::OkStatus();
  for (const auto& [name, kind] : study_reports()) {
    if (!has_contents(from / name) || has_contents(to / name)) continue;
    const absl::StatusOr<std::string> text = read_file(from / name, std::size_t{1} << 26);
    VEDETTE_TRY(text.status());
    VEDETTE_TRY(write_file(to / name, *text));
  }
  return absl::OkStatus();
}

struct MergeCommand {
  std::vector<std::string> folders;
  RunOptions options;

  void declare(Options declared) {
    declared.option("directory", folders, "Where the shards of one study are").required();
    declared.option("--out", options.out, "Where to put the whole (default: the first directory)")
        .called("DIR");
    declared.threads(options.threads, "For any games that the shards lack");
    declared.force(options.force);
    declared.json(options.json);
  }

  /// Checks every store before it writes to any.
  absl::StatusOr<StudyHeading> analysis(std::vector<std::string>& paths) const {
    std::optional<StudyHeading> heading;
    for (const std::string& folder : folders) {
      const absl::StatusOr<std::vector<std::string>> found = stores_in(folder);
      VEDETTE_TRY(found.status());
      for (const std::string& path : *found) {
        const auto store = Store::open_existing(path);
        VEDETTE_TRY(store.status());
        if (!(*store)->heading()) continue;
        if (!heading) heading = (*store)->heading();
        VEDETTE_TRY(check_same_study(path, (*store)->heading()->label, heading->label));
        paths.push_back(path);
      }
    }
    if (!heading)
      return bad_input("%s holds no study: its files are empty", printable(folders.front()));
    return *heading;
  }

  /// Returns the study's request.
  absl::StatusOr<std::string> gather(const std::string& out) const {
    std::vector<std::string> paths;
    const absl::StatusOr<StudyHeading> heading = analysis(paths);
    VEDETTE_TRY(heading.status());
    if (Json::parse(heading->request, nullptr, false) == Json{{"command", "match"}}) {
      return bad_input("%s holds a match, which has no shards; repeat its command",
                       printable(folders.front()));
    }
    if (const absl::Status status = check_writable(main_store_in(out));
        !status.ok() && options.out.empty()) {
      return {absl::Status(status.code(),
                           message_of(status) + "; give --out DIR to put the whole elsewhere")};
    }
    // Force must not clear away the very games that are to be merged.
    if (std::ranges::any_of(folders, [&](const std::string& one) { return is_same(one, out); }))
      VEDETTE_TRY(check_same_study(out, label_in(out, heading->label).value_or(heading->label),
                                   heading->label));
    const auto whole = open_folder(out, *heading, {}, options.force);
    VEDETTE_TRY(whole.status());
    for (const std::string& path : paths) {
      if (is_same(path, main_store_in(out))) continue;
      const auto part = Store::open_existing(path);
      VEDETTE_TRY(part.status());
      VEDETTE_TRY((*whole)->absorb(**part));
      VEDETTE_TRY(carry_openings(std::filesystem::path(path).parent_path(), out));
    }
    return heading->request;
  }

  absl::Status run() const {
    RunOptions chosen = options;
    if (chosen.out.empty()) chosen.out = folders.front();
    return on_every_rank(options, [&](const Cluster& cluster) -> absl::Status {
      const auto gathered = cluster.leads() ? gather(chosen.out) : std::string();
      VEDETTE_TRY(cluster.agree(gathered.status()));
      Json request = Json::parse(cluster.exchange(*gathered).front(), nullptr, false);
      const LongRun::Study study = request.is_object() ? study_named(request["command"]) : nullptr;
      if (study == nullptr) return bad_input("%s: its study is damaged", printable(chosen.out));
      // A study that came from someone else must not choose where files are written.
      for (const char* const file : {"record", "book"}) request["extras"][file] = "";
      return LongRun::conduct(cluster, request, chosen, study);
    });
  }
};

}  // namespace

void add_merge_command(CommandLine& line) {
  line.add<MergeCommand>({"merge", "Put a study's shards together, and write its report",
                          "merge part-1 part-2 --out whole"});
}

}  // namespace vedette::cli
