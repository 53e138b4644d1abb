// The part of a `Battle` that the measured games share. Each adds its narrator and its own keys.
#pragma once

#include "gamestate/battle/battle.h"
#include "gamestate/measured/text/narrator.h"

namespace vedette::measured {

class MeasuredBattle : public BattleOf<Game> {
 public:
  using BattleOf::BattleOf;

  std::string text(Action action) const override;
  std::string sentence(Action action) const override;
  int cost(Action /*action*/) const override { return 0; }
  std::vector<std::string> reasons(const std::vector<Action>& plan) const override;
  Gesture gesture(Action action) const override { return words()->gesture(Order::of(action)); }
  std::optional<Odds> forecast(Action action) const override;
  /// Only a charge attacks, and its gesture says whom.
  std::optional<Square> quarry(Action /*action*/) const override { return std::nullopt; }
  std::optional<Odds> standing_attack(Square from) const override;
  std::vector<Blow> blows(Action outcome) const override;
  Fault objection(std::string_view text) const override;
  Fault fault() const override;
  absl::Status begin_orders(std::optional<Side> side, int points) override;
  absl::StatusOr<Odds> shot_odds(std::string_view shot) const override;
  absl::StatusOr<Odds> melee_odds(std::string_view defender,
                                  std::string_view reaction) const override;

 protected:
  virtual std::unique_ptr<Narrator> words() const = 0;

  std::string task() const { return words()->task(); }
  Action throw_for(Dice& dice) const;
  Scene::Unit standing(UnitId id) const;
  static std::string tally(Side /*side*/) { return ""; }
  static bool was_chosen(Action /*action*/) { return false; }

 private:
  std::optional<Odds> odds_of_fighting(Action action) const;
  std::string reason(Action action) const;
  absl::StatusOr<UnitId> unit_on(const absl::StatusOr<Square>& at) const;
  absl::StatusOr<std::pair<UnitId, UnitId>> read_shot(std::string_view shot) const;
  Fault objection_to_order(std::string_view text) const;
};

}  // namespace vedette::measured
