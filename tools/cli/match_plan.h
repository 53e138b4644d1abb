// From the command line to the harness.
#pragma once

#include "tools/cli/commands.h"
#include "tools/selfplay/record.h"

namespace vedette::cli {

/// `budget` is for a player that names none.
absl::StatusOr<MatchPlan> plan_match(const Arguments& arguments, std::string_view a,
                                     std::string_view b, const Limits& budget = {});

/// Nothing, unless --record was given.
absl::StatusOr<std::optional<RecordWriter>> open_record(const Arguments& arguments,
                                                        const MatchPlan& plan);

}  // namespace vedette::cli
