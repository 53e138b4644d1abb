// A study's directory: study.txt says whose it is, and each shard has a store of its own.
#pragma once

#include "tools/common/replacing.h"
#include "tools/study/lab.h"

namespace vedette {

/// Makes the directory if need be. Unless it is forced, it refuses one that holds another study, or
/// files of someone else's that a report would overwrite.
absl::StatusOr<std::unique_ptr<Store>> open_folder(const std::string& folder,
                                                   const StudyHeading& heading, Shard shard,
                                                   Force force);

/// The label of this very study, if the folder holds it as another release played it. The games
/// would not be comparable with new ones, so it is only ever read.
std::optional<Label> closed_study_in(const std::string& folder, const Label& wanted);
/// That takes one process, and a study that is not in shards.
absl::StatusOr<std::unique_ptr<Store>> open_closed_study(const std::string& folder, int processes);
/// What the user is told after its figures.
std::string note_on_closed_study(const std::string& folder, bool is_unfinished);

/// Whether the reports may be written there, and can be.
absl::Status check_reports(const std::string& folder, Force force);

/// The store of the whole study.
std::string main_store_in(const std::string& folder);
/// That of the study that the folder holds, fit to be compared with the one that is `wanted`.
absl::StatusOr<Label> label_in(const std::string& folder, const Label& wanted);

/// The paths of its stores, in order of name. It is an error if there is none.
absl::StatusOr<std::vector<std::string>> stores_in(const std::string& folder);

}  // namespace vedette
