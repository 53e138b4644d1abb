// A study's directory: study.txt says whose it is, and each shard has a store of its own.
#pragma once

#include "tools/study/lab.h"

namespace vedette {

/// Makes the directory if need be, and refuses one that holds another study, or files of someone
/// else's that a report would overwrite.
absl::StatusOr<std::unique_ptr<Store>> open_folder(const std::string& folder,
                                                   const StudyHeading& heading, Shard shard);

/// The store of the whole study.
std::string main_store_in(const std::string& folder);
/// The identity of the study that the folder holds.
absl::StatusOr<std::string> label_of(const std::string& folder);

/// The paths of its stores, in order of name. It is an error if there is none.
absl::StatusOr<std::vector<std::string>> stores_in(const std::string& folder);

}  // namespace vedette
