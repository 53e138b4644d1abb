// The page and the spreadsheet of `balance`.
#pragma once

#include "libai/study/balance.h"
#include "libai/study/suggest.h"

namespace vedette::report {

/// If it `has_files` beside it, it says how to replay the games in them.
std::string balance_page(const Setting& setting, const Balance& balance,
                         const std::vector<Suggestion>& suggestions, bool has_files = true);
std::string games_csv_heading();
std::string games_csv_line(const Briefing& briefing, const StudiedGame& game);

}  // namespace vedette::report
