// The one JSON form of each thing that a front end shows: on the engine, the command line and the
// page.
#pragma once

#include <nlohmann/json.hpp>

#include "gamestate/battle/battle.h"
#include "libai/best_orders.h"
#include "libai/studies.h"

namespace vedette {

using Json = nlohmann::ordered_json;

Json list_of(const auto& items, const auto& form) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(form(item));
  return list;
}

template <class T>
Json sides_json(const BySide<T>& values) {
  return {{"blue", values[Side::blue]}, {"red", values[Side::red]}};
}

/// Null for nobody's.
Json side_json(std::optional<Side> side);

/// All that never changes, and all that does.
Json chart_json(const Chart& chart);
Json scene_json(const Battle& battle);

Json gesture_json(const Gesture& gesture);
/// The side and its orders. Requires a side to move.
Json decisions_json(const Battle& battle);
Json events_json(const std::vector<Happening>& events);
/// Requires the battle that it is for.
Json advice_json(const Advice& advice, const Battle& battle);
Json to_json(const Odds& odds);
Json to_json(const Score& score);

// The answers to the requests `scene` and `orders`, and the state that they begin with.
Json state_json(const Position& position);
Json scene_answer(const Position& position);
Json orders_answer(const Position& position);

/// With the field that it is `blamed_on`, or else that one.
Json error_json(const absl::Status& error, const std::string& field);

}  // namespace vedette
