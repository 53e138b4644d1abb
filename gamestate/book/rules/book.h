// A rule book, compiled into tables. docs/rule-books.md has the keys and the rulings.
#pragma once

#include <deque>

#include "gamestate/book/rules/facts.h"
#include "gamestate/book/rules/geometry.h"
#include "gamestate/core/dice.h"
#include "gamestate/kit/rules/trait.h"

namespace vedette::book {

inline constexpr int kMaxUnits = 32;
inline constexpr int kMostStrength = 20;
/// In one throw, and the hits that count from one. The weights of more would not be exact.
inline constexpr int kMostDice = 20;
inline constexpr int kLongestMove = 6;
inline constexpr int kMostRoadBonus = 3;
inline constexpr int kLongestRange = 20;
inline constexpr int kMostOrderDice = 4;

enum class Manner : std::uint8_t { shooting, close_combat };
inline constexpr std::array kManners{Manner::shooting, Manner::close_combat};

/// One for shooting, and one for close combat.
template <class T>
struct ByManner {
  std::array<T, 2> values{};

  T& operator[](Manner manner) { return values[static_cast<int>(manner)]; }
  const T& operator[](Manner manner) const { return values[static_cast<int>(manner)]; }
};

struct Modifier {
  Clauses when;
  int dice = 0;
  int score = 0;
  int hits = 0;
  /// 1 doubles the hits, and -1 halves them; and the same for the dice.
  int doublings = 0;
  int dice_doublings = 0;
  /// The book's own words for `when`, and their line.
  std::string words;
  int line = 0;

  bool applies(Facts attacker, Facts target) const {
    for (const Clause& clause : when) {
      if (!clause.holds(attacker, target)) return false;
    }
    return true;
  }
};

/// For `dice`: one for so many points of the strength that is left.
inline constexpr int kByStrength = 0;
/// For `hits_on`: the total of the dice is the hits.
inline constexpr int kTotal = 0;

struct Attack {
  bool exists = false;
  int dice = 1;
  int strength_a_die = 1;
  int hits_on = kTotal;
  std::vector<Modifier> modifiers;
  ScoreTable saved_on;
};

enum class Turning : std::uint8_t { freely, with_the_march };
enum class StrikesBack : std::uint8_t { never, always, to_its_front };
enum class FallsBack : std::uint8_t { nobody, attacker, loser };
enum class Advance : std::uint8_t { never, may, must };

/// How many units act in a side's turn.
struct Orders {
  int dice = 1;
  Die die = kD6;
  std::string_view die_name = "d6";
  int plus = 0;
  int each_general = 0;
};

struct Contact {
  bool stops_a_move = false;
  bool forbids_shooting = false;
  bool pins = false;
};

struct Generals {
  int move = 0;
  int near = 0;
  int falls_on = kNever;
  int rallies_on = kNever;
};

/// Its types and terrains are the vocabulary's, so that a scenario may change their figures.
struct Book : Vocabulary {
  Book() = default;
  /// It has views of its own words.
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;

  std::string title;
  std::string credit;

  /// Each tag's name, by its bit.
  std::deque<std::string> tags;
  /// For each type, and for each quality.
  std::vector<Facts> tags_of_types;
  std::vector<Facts> tags_of_qualities;
  std::vector<int> lines_of_types;
  NameList qualities;

  Geometry geometry;
  bool diagonals = false;
  int front_arc = 360;
  Turning turning{};

  bool dices_for_initiative = false;
  /// With none, every unit acts.
  std::optional<Orders> orders;
  Facts fire_first = 0;
  Contact contact;

  int road_bonus = 0;
  bool hills_block_sight = true;
  bool units_block_sight = true;
  bool climbing_ends_move = false;

  ByManner<Attack> attacks;
  StrikesBack strikes_back{};
  FallsBack falls_back{};
  Advance advance{};

  bool rounds_halves_up = true;
  ScoreTable steps_back_on;
  /// In points of strength.
  int blocked_retreat = 1;
  Generals generals;

  /// Every fact that a modifier asks about.
  Facts asked = 0;

  kit::Trait quality() const { return {.name = "quality", .words = qualities}; }
};

/// Requires a scenario that is under a book.
inline const Book& book_of(const Scenario& scenario) {
  return static_cast<const Book&>(*scenario.vocabulary);
}

}  // namespace vedette::book
