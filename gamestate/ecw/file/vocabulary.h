// What a scenario file may say under the English Civil War rules.
#pragma once

#include "gamestate/scenario/vocabulary.h"

namespace vedette::ecw {

const Vocabulary& vocabulary();

}  // namespace vedette::ecw
