// Who can hurt whom, now and after a move. Both evaluators know a book by little else.
#pragma once

#include "evaluators/book/harm.h"
#include "gamestate/book/rules/fighting.h"

namespace vedette::book {

/// An attack, in units' worth.
struct Threat {
  float worth = 0;
  float kill = 0;
  /// What the attacker can expect to suffer for it.
  float reply = 0;
  bool is_close = false;
  bool needs_move = false;

  float gain() const { return worth - reply; }

  void keep_better(const Threat& other) {
    if (other.worth > 0 && (worth == 0 || other.gain() > gain())) *this = other;
  }
};

/// The nearest enemy. With none to be found, it keeps these values.
struct Sighting {
  int range = 2 * kMaxBoardSide;
  UnitId id = UnitId::none;
  Cell at = kNowhere;
};

/// How a unit would stand on some cell.
struct Prospect {
  Sighting enemy;
  /// All that the enemy could do to it next, if it faced each of them...
  float danger = 0;
  /// ...and a bit for each facing in which it does.
  unsigned safe_facings = ~0U;
  /// By its facing: the best attack that it has in this turn, and the best in its next.
  std::array<Threat, kMostFacings> attacks{};
  std::array<float, kMostFacings> aims{};
};

class Threats {
 public:
  struct Standing {
    Fighter fighter;
    Sighting enemy;
    int foes_beside = 0;
    /// The best attack that it has in hand, and the best that it could have at its next chance.
    Threat pending;
    Threat possible;
    UnitId target = UnitId::none;
    /// Against it: those that are in hand, with the best chance of a kill; and the possible.
    float coming = 0;
    float doom = 0;
    float danger = 0;
    int threats = 0;
    bool is_outflanked = false;
    /// What it can expect to suffer from the attack whose dice are being thrown.
    Harm in_hand;
  };

  explicit Threats(const Book& book) : book_(&book), harm_(book) {}

  void take(View view);

  // These are of the state that it last took, and require a unit on the map.
  const Standing& operator[](UnitId id) const { return standings_[index_of(id)]; }
  /// `moved` says whether it would have moved or turned to get there.
  Prospect prospect(View view, UnitId id, Cell to, bool moved);

  Threat attack(Manner manner, const Fighter& by, const Fighter& on);
  Harm harm(const Stroke& stroke) { return harm_(stroke); }

  /// How far off it can attack in one turn.
  static int menace(const Troops& troops) {
    const Troops::Arms& charge = troops.arms[Manner::close_combat];
    return std::max(
        troops.range +
            (troops.range > 0 && troops.arms[Manner::shooting].after_moving ? troops.move : 0),
        charge.attacks ? 1 + (charge.after_moving ? troops.move : 0) : 0);
  }

 private:
  void sight(View view);
  void weigh(View view, UnitId id);
  void weigh_combat(View view);
  /// Whatever its facing. `moved` rules out what it may not do after a move.
  Threat from_its_place(View view, const Fighter& by, const Fighter& on, bool is_in_contact,
                        bool moved);
  Threat after_a_move(Fighter by, const Fighter& on, bool is_in_contact);
  Threat at_next_chance(View view, const Standing& by, const Fighter& on);

  const Book* book_;
  HarmTable harm_;
  Set occupied_;
  std::array<Standing, 2 * kMaxUnits> standings_{};
};

}  // namespace vedette::book
