// What contradicts itself among a scenario's events, demolitions, blinds and diced armies.
#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette {

// Each throws a `Refusal`.
void check_surprises(const Scenario& scenario);
void require_event(const Scenario& scenario, const std::string& name, const Source& source,
                   std::string_view key);

}  // namespace vedette
