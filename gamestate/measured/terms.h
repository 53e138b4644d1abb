// The names that each measured game uses as its own. `Game` is not among them, since each has one.
#pragma once

#include "gamestate/measured/game.h"

namespace vedette::measured::terms {

using measured::Fact;
using measured::Formation;
using measured::Going;
using measured::Mark;
using measured::Objection;
using measured::Order;
using measured::Path;
using measured::State;
using measured::Status;
using measured::Step;
using measured::Unit;
using measured::UnitId;
using measured::UnitSet;
using measured::Verb;

}  // namespace vedette::measured::terms
