// A small battle set up and played in the notation, for tests of one rule at a time.
#pragma once

#include <gmock/gmock.h>

#include <map>

#include "gamestate/battle/battle.h"
#include "gamestate/battle/resolver.h"
#include "gamestate/measured/rules/game.h"

namespace vedette::testing {

/// The map is 12 by 16. Each side also has unarmed cavalry in a far corner, so that it does not
/// break when the units under test are lost.
struct Layout {
  /// The inline tables of units, with single quotes allowed.
  std::string blue;
  std::string red;
  std::map<std::string, char> terrain;
  std::map<std::string, char> heights;
  // More keys for those tables.
  std::string options;
  std::string map;
  std::string blue_keys;
  std::string red_keys;
  int turns = 10;
};

std::string file_for(std::string_view rules, const Layout& layout);

// For a battle under either game.
const measured::Game& game_of(const Battle& battle);
const measured::State& state_of(const Battle& battle);

/// It starts with blue's orders, which in 1846 are for the western half.
class Tabletop {
 public:
  Tabletop(std::string_view rules, const Layout& layout);

  /// Decisions and rolls, parted by semicolons. It passes over the interval after `end`.
  Tabletop& play(std::string_view texts);
  /// Takes the first choice or outcome until the game comes to that step, at least once.
  Tabletop& until(measured::StepId wanted);
  /// The same, until that side next gives orders at the start of a turn.
  Tabletop& next_turn(Side side = Side::blue);

  bool allows(std::string_view text) const;
  std::string refusal(std::string_view text) const;
  /// Of an outcome of the present roll. It is 0 if there is no such outcome.
  double chance(std::string_view text) const;

  const Battle& battle() const { return *battle_; }
  const measured::State& state() const { return state_of(*battle_); }
  const measured::Game& game() const { return game_of(*battle_); }
  measured::StepId step() const { return state().clock.step; }
  /// `none` if the hex is empty.
  UnitId id(std::string_view place) const;
  bool is_empty(std::string_view place) const { return id(place) == UnitId::none; }
  const measured::Unit& operator[](std::string_view place) const;

 private:
  void take_first();

  std::unique_ptr<Battle> battle_;
};

/// `event` is the words of the command after the rules, parted by spaces.
absl::StatusOr<Resolution> ask(std::string_view rules, std::string_view event,
                               Random* dice = nullptr);
/// It is 0 for a result that is left out.
double chance_in(const std::vector<Odds::Line>& lines, std::string_view text);
double chance_of(std::string_view rules, std::string_view event, std::string_view result);
std::string complaint_about(std::string_view rules, std::string_view event);

}  // namespace vedette::testing
