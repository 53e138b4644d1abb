// A battle as plain data, the same for every rule set: what a page, a report or a study is shown.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gamestate/mission/field.h"

namespace vedette {

/// The cells by which any of its pieces `enters`.
Area entries_of(const Army& army);

/// All that never changes in a battle, on one state of its map.
struct Chart {
  struct Ground {
    std::string terrain;
    /// The rule set's own terrain that it is, or is like.
    std::string_view like;
    int height = 0;
    bool road = false;
  };
  struct Unit {
    Side side{};
    /// Never empty: "49th Foot", or "blue cavalry".
    std::string name;
    std::string type;
    std::string quality;
    Branch branch{};
    /// The hits that destroy it.
    int strength = 0;
  };
  struct Objective {
    /// The middle one of its places.
    Square at;
    int points = 0;
    /// It may have none.
    std::string name;
    Area places;
  };
  struct Zone {
    Side side{};
    /// "exit", "deployment" or "entry".
    std::string_view purpose;
    std::vector<Square> places;
  };

  struct Demolition {
    Side side{};
    Square at;
    std::string name;
  };

  Tiling tiling{};
  int files = 0;
  int ranks = 0;
  int turns = 0;
  /// Rank by rank from a1.
  std::vector<Ground> ground;
  /// Blue's and then red's, each in the order of the file.
  std::vector<Unit> units;
  std::vector<Objective> objectives;
  std::vector<Zone> zones;
  /// They are the first of the scenario's events.
  std::vector<Demolition> demolitions;

  explicit Chart(const Scenario& scenario);
};

/// One for each `MapState`.
std::vector<Chart> charts_of(const Scenario& scenario);

/// Where everything stands now.
struct Scene {
  using Whereabouts = vedette::Whereabouts;

  struct Unit {
    Whereabouts whereabouts{};
    Square at;
    int facing = 0;
    int hits = 0;
    /// Empty if the unit has no formation worth showing.
    std::string_view formation;
    /// Such as "smoke" and "ordered".
    std::vector<std::string_view> markers;
  };
  struct General {
    Side side{};
    Square at;
    /// He may have none.
    std::string_view name;
  };

  /// As in the chart.
  std::vector<Unit> units;
  /// Those on the field.
  std::vector<General> generals;
  /// Of each of the chart's objectives.
  std::vector<std::optional<Side>> holders;
  /// Victory points, or banners.
  BySide<int> points;
  /// In units, and how many break the side, if any number does.
  BySide<int> losses;
  BySide<std::optional<int>> break_points;
  int turn = 1;
  bool deploying = false;
  EventSet happened = 0;
  /// Those that have yet to be turned up.
  std::vector<mission::Blind> blinds;
};

/// The blinds and the demolitions that are left, as zones whose purposes are "blind" and
/// "demolition".
std::vector<Chart::Zone> passing_zones(const Chart& chart, const Scene& scene);

/// A decision as a player would point it out on the board.
struct Gesture {
  enum class Kind : std::uint8_t {
    /// Ends a phase, or declines.
    pass,
    /// The unit on `from` goes to `to`, or turns where it is.
    move,
    /// The general on `from` goes to `to`.
    ride,
    /// The unit on `from` shoots at, charges or fights the enemy on `to`.
    attack,
    /// Anything else that the unit on `from` does, perhaps with the one on `to`.
    other,
  };

  Kind kind = Kind::pass;
  std::optional<Square> from;
  std::optional<Square> to;
  /// The one that it ends with, if the decision chooses that.
  std::optional<int> facing;
};

/// Hits that one unit rolled on another. Both are indices into the chart's units.
struct Blow {
  int by = 0;
  int on = 0;
  int hits = 0;
};

}  // namespace vedette
