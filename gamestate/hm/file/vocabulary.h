// What a scenario file may say under H&M.
#pragma once

#include "gamestate/hm/rules/state.h"

namespace vedette::hm {

const Vocabulary& vocabulary();

struct MarkKey {
  std::string_view key;
  Mark mark;
};

inline constexpr std::array<MarkKey, 8> kMarkKeys{{
    {"square", Mark::square},
    {"fired", Mark::fired},
    {"ordered", Mark::ordered},
    {"smoke", Mark::smoke},
    {"entered_woods", Mark::entered_woods},
    {"fought", Mark::fought},
    {"exploited", Mark::exploited},
    {"defensive_fire", Mark::defensive_fire},
}};

/// The step with which each of the vocabulary's phases starts.
inline constexpr std::array kPhaseSteps{Step::roll_off,   Step::artillery, Step::initiative,
                                        Step::activation, Step::orders,    Step::fire,
                                        Step::reaction,   Step::over};

}  // namespace vedette::hm
