// The page and the spreadsheet of `compare`.
#pragma once

#include "libai/study/compare.h"

namespace vedette::report {

std::string comparison_page(const Setting& setting, const Comparison& comparison);
std::string comparison_csv(const Comparison& comparison);

}  // namespace vedette::report
