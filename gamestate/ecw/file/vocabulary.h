// What a scenario file may say under the English Civil War rules.
#pragma once

#include "gamestate/ecw/rules/state.h"
#include "gamestate/kit/file/dialect.h"

namespace vedette::ecw {

using Dialect = kit::Dialect<Unit, General, Situation>;

const Dialect& dialect();
const Vocabulary& vocabulary();

}  // namespace vedette::ecw
