// A state, its decisions and its events in words.
#pragma once

#include <absl/status/status.h>

#include "gamestate/battle/scene.h"
#include "gamestate/core/dice.h"
#include "gamestate/core/odds.h"
#include "gamestate/kit/text/words.h"
#include "gamestate/measured/rules/game.h"

namespace vedette::measured {

/// It knows the verbs and steps that are shared. Each game adds its own, its dice and its odds.
class Narrator {
 public:
  struct Wording {
    std::string notation;
    std::string words;
  };

  Narrator(const Game& game, const State& now)
      : game_(game), field(game.view(now).field), state(now) {}
  Narrator(const Narrator&) = delete;
  Narrator& operator=(const Narrator&) = delete;
  virtual ~Narrator() = default;

  /// "3rd Infantry on c4".
  std::string name_and_place(UnitId id) const { return field.name(id) + " on " + place(id); }

  // For a decision. An order need not be legal.
  virtual std::string notation(Order order) const;
  virtual std::string sentence(Order order) const;
  virtual Gesture gesture(Order order) const;
  /// What it achieves, if it commits to no fighting.
  virtual std::string reason(Order order) const;
  /// The unit whose attack a decision commits to, or none.
  virtual UnitId attacker_in(Order order) const;

  /// Of the fighting that a decision commits to, if any.
  std::optional<Odds> odds_of_fighting(Order order) const;
  /// What it achieves, whether or not it commits to any.
  std::string reason_for(Order order) const;

  // For what a person typed.
  Fault objection(std::string_view text) const;
  /// Refuses one that the rules forbid, whoever is to fire.
  absl::StatusOr<kit::Opponents> read_shot(std::string_view shot) const;

  /// What is being decided or thrown for.
  virtual std::string task() const;
  /// Why a unit of the side to move, in no melee and with its move to make, takes no order.
  virtual std::string_view why_idle() const = 0;
  /// How a unit moves, or charges: why it does not go where none of its orders leads.
  virtual std::string why_out_of_reach(UnitId id, bool charging) const = 0;

  // These two are for the present roll, if it throws any dice.
  virtual Wording result(Order roll) const = 0;
  virtual Order throw_for_result(Dice& dice) const = 0;

  /// Requires that there is no objection.
  virtual Odds odds_of_shot(UnitId firer, UnitId target) const = 0;
  /// Of all that comes of that unit's attack. Requires that it has a foe.
  virtual Odds odds_of_attack(const State& at, UnitId attacker) const = 0;
  /// The same, against the best that the defender has yet to choose.
  virtual Odds odds_against_best(const State& at, UnitId attacker) const {
    return odds_of_attack(at, attacker);
  }
  /// Of a decision that names no attacker, if it has any.
  virtual std::optional<Odds> odds_of_declining(Order /*order*/) const { return std::nullopt; }
  /// Has the defender make a reaction other than `none`, or says why it cannot.
  virtual absl::Status react(State& at, UnitId defender, std::string_view reaction) const = 0;

 protected:
  std::string army(Side side) const { return field.scenario.armies[side].name; }
  std::string place(UnitId id) const { return hex::name_of(state[id].at); }
  Square square(UnitId id) const { return hex::square(state[id].at); }
  /// What the order's unit is to do.
  virtual std::string instruction(Order order) const;

  const Game& game_;
  const Field& field;
  const State& state;

 private:
  /// The last hex of a path, even if that is off the map.
  Square end_of(Order order) const;
  std::string reason_to_move(Order order) const;
  Fault objection_to_order(std::string_view text) const;
};

}  // namespace vedette::measured
