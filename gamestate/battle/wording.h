// Events and results in sentences, under any rule set.
#pragma once

#include "gamestate/battle/scene.h"
#include "gamestate/mission/victory.h"

namespace vedette {

/// Empty for an event that others already tell.
std::string sentence_of(const mission::Forces& forces, const Event& event);

/// "by holding The ridge at the end", "on points". It has no figures of that one game.
std::string how_decided(const Scenario& scenario, const mission::Result& result);

/// "victory for Blue, by 3 points to 1". `scene` is the last.
std::string verdict_of(const Scenario& scenario, const Scene& scene, const mission::Result& result);

/// Its own name, if it has one.
inline std::string name_or(const Piece& piece, const char* otherwise) {
  return piece.name.empty() ? otherwise : piece.name;
}

/// "face north".
std::string face_words(Tiling tiling, int facing);

}  // namespace vedette
