// Puts a rule set's `text/` and `file/` behind the questions of a `Battle`.
#pragma once

#include "gamestate/battle/battle.h"

namespace vedette::kit {

/// `Narrator` is made from a view, and gives an order's `notation`, `sentence` and `gesture`, and
/// the `task` in hand. Each other function that is called here is found in the namespace of the
/// rules. A rule set derives from this, answers the rest, and hands the class to `set_up`.
template <class Rules, class Narrator>
class Narrated : public BattleOf<Rules> {
 public:
  using Order = typename Rules::Order;
  using BattleOf<Rules>::BattleOf;
  using BattleOf<Rules>::game;
  using BattleOf<Rules>::state;

  std::string text(Action action) const override {
    return Narrator(view()).notation(Order::of(action));
  }
  std::string sentence(Action action) const override {
    return Narrator(view()).sentence(Order::of(action));
  }
  Gesture gesture(Action action) const override {
    return Narrator(view()).gesture(Order::of(action));
  }
  std::vector<std::string> reasons(const std::vector<Action>& plan) const override {
    return reasons_for(game(), state(), plan);
  }
  std::string stakes() const override { return std::string(stakes_at(view())); }
  Fault objection(std::string_view text) const override {
    return objection_to(view(), text, this->headline());
  }
  Fault fault() const override { return first_fault(view()); }

  std::optional<Odds> forecast(Action action) const override {
    return forecast_of(game(), state(), Order::of(action));
  }
  std::optional<Square> quarry(Action action) const override {
    const std::optional<Cell> cell = quarry_of(game(), state(), Order::of(action));
    return cell ? std::optional(Rules::View::Grid::square(*cell)) : std::nullopt;
  }
  absl::StatusOr<Odds> shot_odds(std::string_view shot) const override {
    return odds_of_shot(game(), state(), shot);
  }
  absl::StatusOr<Odds> melee_odds(std::string_view defender,
                                  std::string_view reaction) const override {
    return odds_of_melee(game(), state(), defender, reaction);
  }

 protected:
  using BattleOf<Rules>::view;

  std::string task() const { return Narrator(view()).task(); }
  Action throw_for(Dice& dice) const { return roll_for(view(), dice); }
  void record(Scenario& snapshot) const { record_position(view(), snapshot); }
  static std::string tally(Side /*side*/) { return ""; }
};

}  // namespace vedette::kit
