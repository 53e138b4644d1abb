// Events, demolitions, blinds and graded results, for the network.
#pragma once

#include <array>

#include "evaluators/mission/feature_rows.h"
#include "evaluators/mission/overview.h"

namespace vedette::mission {

/// Whether a battle has any of these rows.
bool has_surprise_rows(const Forces& forces);

/// They change only with the unit's own figure, or the overview's edition.
std::array<network::Row, 4> surprise_rows_of_unit(const Overview& overview, int rank);
std::array<network::Row, 5> surprise_rows_of_situation(const Overview& overview, Side active);

}  // namespace vedette::mission
