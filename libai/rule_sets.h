// The one place that knows which rule sets there are.
#pragma once

#include "libai/players/commander.h"
#include "libai/players/player_spec.h"

namespace vedette {

/// `origin` names the text in messages.
absl::StatusOr<std::unique_ptr<Battle>> read_battle(std::string_view text, std::string_view origin);

/// From a file, or a built-in scenario.
absl::StatusOr<std::unique_ptr<Battle>> load_battle(const std::string& name_or_path);

/// It must not outlive `battle`.
Commander commander_for(const Battle& battle, const PlayerSpec& spec, Commander::Scope scope);

}  // namespace vedette
