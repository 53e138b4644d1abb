// Tables of openings: as a page, a spreadsheet, and text for a terminal.
#pragma once

#include "tools/openings/survey.h"

namespace vedette::report {

std::string openings_page(const Setting& setting, const Survey& survey);
std::string openings_csv(const Survey& survey);
/// With many tables, only the leaders of each are drawn.
std::string openings_text(const Setting& setting, const Survey& survey);

}  // namespace vedette::report
