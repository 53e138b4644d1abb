// A scenario file as JSON, which is how the page's editor holds one.
#pragma once

#include <nlohmann/json.hpp>

#include "gamestate/scenario/entry.h"

namespace vedette {

nlohmann::ordered_json draft_of(const Entry& file);
/// Throws a `Refusal` if the draft holds what TOML cannot, such as a null.
Entry file_of(const nlohmann::ordered_json& draft);

}  // namespace vedette
