// The JSON of the answers that more than one front end gives.
#pragma once

#include <nlohmann/json.hpp>

#include "gamestate/core/odds.h"
#include "libai/best_orders.h"

namespace vedette {

using Json = nlohmann::ordered_json;

Json to_json(const Odds& odds);
Json to_json(const Advice& advice);
/// Requires a side to move.
Json decisions_json(const Position& position);

}  // namespace vedette
