// What a scenario file may say under H&M.
#pragma once

#include "gamestate/hm/rules/state.h"
#include "gamestate/kit/file/dialect.h"

namespace vedette::hm {

using Dialect = kit::Dialect<Unit, General, Situation>;

const Dialect& dialect();
const Vocabulary& vocabulary();

}  // namespace vedette::hm
