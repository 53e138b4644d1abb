// What a book's modifiers and tables can ask about a unit, as one bit each.
#pragma once

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <vector>

namespace vedette::book {

using Facts = std::uint64_t;

/// The names of the types, the arms, the qualities and the other tags, together.
inline constexpr int kMostTags = 38;
inline constexpr int kMostTerrains = 16;

constexpr Facts tag_fact(int tag) { return Facts{1} << tag; }
constexpr Facts terrain_fact(int row) { return Facts{1} << (kMostTags + row); }

inline constexpr Facts kTagFacts = terrain_fact(0) - 1;

// How either unit stands.
inline constexpr Facts kMoved = terrain_fact(kMostTerrains);
inline constexpr Facts kGeneralNear = kMoved << 1;
inline constexpr Facts kFriendBeside = kMoved << 2;
inline constexpr Facts kBelowHalf = kMoved << 3;
inline constexpr Facts kOnAHill = kMoved << 4;
inline constexpr Facts kUphill = kMoved << 5;

// How the attack is made. These are kept with the attacker's.
inline constexpr Facts kFlank = kMoved << 6;
inline constexpr Facts kRear = kMoved << 7;
inline constexpr Facts kLongRange = kMoved << 8;
inline constexpr Facts kStrikingBack = kMoved << 9;

/// One of the things that must be so: any of these facts, or none of them.
struct Clause {
  Facts any_of = 0;
  bool is_of_target = false;
  bool is_denied = false;

  bool holds(Facts attacker, Facts target) const {
    return (((is_of_target ? target : attacker) & any_of) == 0) == is_denied;
  }
};

inline constexpr int kMostClauses = 6;
using Clauses = boost::container::static_vector<Clause, kMostClauses>;

/// What no d6 reaches.
inline constexpr int kNever = 7;

/// B10: the score that a d6 must reach, by a unit's tags and terrain. The best that applies counts.
struct ScoreTable {
  struct Line {
    Facts any_of = 0;
    int score = kNever;
  };

  std::vector<Line> lines;
  /// If no line applies.
  int otherwise = kNever;

  int score_for(Facts unit) const {
    int best = kNever;
    for (const Line& line : lines)
      best = (unit & line.any_of) != 0 ? std::min(best, line.score) : best;
    return best == kNever ? otherwise : best;
  }

  bool is_used() const { return !lines.empty() || otherwise != kNever; }
};

}  // namespace vedette::book
