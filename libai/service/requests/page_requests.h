// What the page asks, which is private to it. None of these names a file.
#pragma once

#include "libai/service/requests/request.h"

namespace vedette::service {

// These concern no open game.
Json levels(const Request& request);
Json library(const Request& request);
Json preview(const Request& request);
Json draft(const Request& request);
Json check(const Request& request);
Json rule_book(const Request& request);
Json study(const Request& request);
/// Starts a scenario on the terms given, or takes up a saved game on its own.
Json begin(const Request& request);
/// A save as it is kept, even if it cannot be opened.
Json stored(const Request& request);
Json discard(const Request& request);

// Questions about a game, which change nothing in it.
Json hurry(const Request& request);
Json homework(const Request& request);
/// With `seen`, the steps after so many come with their scenes, so that they can be shown in turn.
Json state(const Request& request);
Json primer(const Request& request);
Json generals(const Request& request);
/// What can be corrected of the unit on a place, besides its hits and facing.
Json settings(const Request& request);
Json hint(const Request& request);
Json forecast(const Request& request);
/// What the unit on a place could shoot as things stand, whatever the phase.
Json sights(const Request& request);
Json objection(const Request& request);
Json review(const Request& request);
Json save(const Request& request);
/// The scenario file of the position after so many steps.
Json snapshot(const Request& request);

// Changes, which are refused unless they bring the game's present `stamp`.
Json decide(const Request& request);
Json throw_dice(const Request& request);
Json correct(const Request& request);
Json advance(const Request& request);
Json take_back(const Request& request);
Json choose_dice(const Request& request);

}  // namespace vedette::service
