// Battles and games as the page is shown them.
#pragma once

#include "libai/service/json_forms.h"
#include "libai/service/session/review.h"

namespace vedette::page {

/// Its briefing, chart and scene.
Json battle_view(const Battle& battle);
Json primer_view(const Battle& battle);
/// All of them, wherever they are, each with his number in his side.
Json generals_view(const Battle& battle);
Json odds_view(const Odds& odds);
/// With the steps from `first` on. Those after the ones `seen` have their scenes.
Json game_view(const session::Session& game, std::size_t first, std::size_t seen);

Json review_view(const session::Session& game);

}  // namespace vedette::page
