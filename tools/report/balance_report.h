// The page and the spreadsheet of `balance`.
#pragma once

#include "libai/study/balance.h"
#include "tools/study/suggest.h"

namespace vedette::report {

std::string balance_page(const Setting& setting, const Balance& balance,
                         const std::vector<Suggestion>& suggestions);
std::string games_csv_heading();
std::string games_csv_line(const Briefing& briefing, const StudiedGame& game);

}  // namespace vedette::report
