// The rules as a newcomer needs them, with a scenario's own figures.
#pragma once

#include <absl/strings/str_join.h>

#include "gamestate/battle/surprise_words.h"
#include "gamestate/scenario/scenario.h"

namespace vedette {

struct Primer {
  /// The game, and whose it is.
  std::string credit;
  /// A paragraph to each part of the game.
  std::vector<std::string> guide;
  /// What high ground and roads do.
  std::string heights;
  std::string roads;
  /// Each unit's figures, as in the chart.
  std::vector<std::string> units;
  /// What each of the scenario's terrains does.
  std::vector<std::string> terrains;

  /// Each function returns the facts about one unit or terrain, of which any may be empty.
  void describe(const Scenario& scenario, const auto& unit_facts, const auto& terrain_facts) {
    for (const Side side : kSides) {
      for (const Regiment& unit : scenario.armies[side].units)
        units.push_back(joined(unit_facts(scenario, unit)));
    }
    for (const TerrainType& terrain : scenario.terrains)
      terrains.push_back(
          joined({joined(terrain_facts(scenario, terrain)), closure_of(scenario, terrain)}));
  }

 private:
  static std::string joined(std::vector<std::string> facts) {
    std::erase(facts, "");
    return absl::StrJoin(facts, "; ");
  }
};

}  // namespace vedette
