// Battles and games as the page is shown them.
#pragma once

#include "libai/service/json_forms.h"
#include "libai/service/session/review.h"

namespace vedette::page {

/// Its briefing, chart and scene.
Json battle_view(const Battle& battle);
Json palette_view(const Scenario& scenario);
/// With the steps from `since` on, and their scenes; or else with all of them, and no scenes.
Json game_view(const session::Session& game, std::optional<std::size_t> since);

Json review_view(const session::Session& game);

}  // namespace vedette::page
