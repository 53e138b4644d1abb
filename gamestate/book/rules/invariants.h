// What holds in every state. The reader refuses a position that breaks any of it, so the rules
// can take it all for granted.
#pragma once

#include "gamestate/book/rules/view.h"

namespace vedette::book {

Fault first_fault(View view);
Fault unit_fault(View view, UnitId id);

}  // namespace vedette::book
