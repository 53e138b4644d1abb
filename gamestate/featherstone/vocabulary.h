// What a scenario file may say under Featherstone's rules.
#pragma once

#include "gamestate/measured/scenario.h"

namespace vedette::featherstone {

const measured::Vocabulary& vocabulary();

}  // namespace vedette::featherstone
