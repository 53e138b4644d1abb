// The page and the spreadsheet of `balance`.
#pragma once

#include "libai/study/balance.h"
#include "libai/study/suggest.h"

namespace vedette::report {

/// If it has `files` beside it, it says how to replay the games. They name a scenario for each
/// suggestion.
std::string balance_page(const Setting& setting, const Balance& balance,
                         const std::vector<Suggestion>& suggestions = {},
                         const std::optional<std::vector<std::string>>& files = {});
std::string games_csv_heading();
std::string games_csv_line(const Briefing& briefing, const StudiedGame& game);

}  // namespace vedette::report
