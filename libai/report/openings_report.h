// Tables of openings: as a page, a spreadsheet, and text for a terminal.
#pragma once

#include "libai/openings/analysis.h"

namespace vedette::report {

std::string openings_page(const Setting& setting, const Analysis& analysis);
std::string openings_csv(const Analysis& analysis);
/// With many tables, only the leaders of each are drawn.
std::string openings_text(const Setting& setting, const Analysis& analysis);

}  // namespace vedette::report
