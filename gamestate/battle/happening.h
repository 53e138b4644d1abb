#pragma once

#include <string>
#include <vector>

namespace vedette {

/// One thing that happened in a battle.
struct Happening {
  /// A decision is a "move", "ride", "attack", "pass" or another "order", and dice are a "roll".
  /// What comes of either is "hits", "destroyed", "retreats", "cannot-retreat", "general-lost",
  /// "arrives", "leaves", "objective", "event", "revealed" or "other". There may be more kinds in a
  /// later release.
  std::string kind;
  std::string sentence;
  /// By their ids in the scene: the unit that it is told of, and then any other that had a part.
  std::vector<int> units;
  /// Where it happened; or where from, and where to.
  std::vector<std::string> cells;
  /// Of "hits": how many, in the rule set's own hits, bases or figures.
  int hits = 0;
};

}  // namespace vedette
