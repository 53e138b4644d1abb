// What holds in every state. The reader refuses a position that breaks any of it, so the rules
// can take it all for granted.
#pragma once

#include "gamestate/ecw/rules/view.h"

namespace vedette::ecw {

Fault first_fault(View view);
Fault unit_fault(View view, UnitId id);
/// Why troops of that type cannot be in that formation there.
Fault formation_fault(Type type, Formation formation, Ground ground);

}  // namespace vedette::ecw
