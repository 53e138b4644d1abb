// What a scenario file may say under the 1846 rules.
#pragma once

#include "gamestate/measured/scenario.h"

namespace vedette::mexican {

const measured::Vocabulary& vocabulary();

}  // namespace vedette::mexican
