// All of a `Battle` that the measured games share. Each adds its dice and its odds.
#pragma once

#include "gamestate/core/battle.h"
#include "gamestate/measured/narrator.h"
#include "gamestate/measured/throws.h"
#include "gamestate/scenario/document.h"

namespace vedette::measured {

class Umpire : public BattleOf<Game> {
 public:
  /// Requires the game of that file's scenario.
  Umpire(std::shared_ptr<const Game> rules, const Entry& file, std::vector<std::string> warnings);

  std::string text(Action action) const final;
  std::string sentence(Action action) const final;
  std::vector<std::string> consequences(Action action) const final;
  int cost(Action /*action*/) const final { return 0; }
  std::vector<std::string> reasons(const std::vector<Action>& plan) const final;
  Gesture gesture(Action action) const final { return narrator().gesture(Order::of(action)); }
  std::optional<Odds> forecast(Action action) const final;
  std::vector<Blow> blows(Action outcome) const final;
  DiceReading read_dice(absl::Span<const int> thrown) const final;
  std::optional<std::string> objection(std::string_view text) const final;

  const Briefing& briefing() const final { return *briefing_; }
  const Chart& chart() const final { return *chart_; }
  Scene scene() const final;
  std::string headline() const override { return narrator().headline(); }
  std::string diagram() const final;
  std::string write() const final;
  bool is_broken(Side side) const final { return view().is_broken(side); }
  std::optional<std::string> fault() const final;

  absl::Status begin_orders(std::optional<Side> side, int points) final;
  absl::StatusOr<Odds> shot_odds(std::string_view shot) const final;
  absl::StatusOr<Odds> melee_odds(std::string_view defender, std::string_view reaction) const final;

 protected:
  View view() const { return game().view(state()); }
  Narrator narrator() const { return {game(), state()}; }

  struct Wording {
    std::string notation;
    std::string words;
  };

  // These two are for the present roll, if it throws any dice.
  virtual Wording result(Order roll) const = 0;
  virtual Order throw_for_result(Dice& dice) const = 0;
  /// Requires that there is no objection.
  virtual Odds odds_of_shot(UnitId firer, UnitId target) const = 0;
  /// Of all that comes of that unit's attack. Requires that it has a foe.
  virtual Odds odds_of_attack(const State& state, UnitId attacker) const = 0;
  /// Has the defender make a reaction other than `none`, or says why it cannot.
  virtual absl::Status react(State& state, UnitId defender, std::string_view reaction) const = 0;

 private:
  Log events(Action action) const;
  std::string reason(Action action) const;
  absl::StatusOr<UnitId> unit_on(std::string_view place) const;
  absl::StatusOr<std::pair<UnitId, UnitId>> read_shot(std::string_view shot) const;
  std::optional<std::string> objection_to_order(std::string_view text) const;

  std::shared_ptr<const Briefing> briefing_;
  std::shared_ptr<const Chart> chart_;
};

}  // namespace vedette::measured
