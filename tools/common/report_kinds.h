// How to know the reports that this release and the earlier ones write.
#pragma once

#include <vector>

#include "tools/common/replacing.h"

namespace vedette {

FileKind handout_kind();

/// The files beside a study's games, by name. The games are enough to write them again.
const std::vector<std::pair<std::string, FileKind>>& study_reports();

}  // namespace vedette
