// The `greedy` and `oep` baselines play by this evaluator's value, and `script` by its prior, so
// their figures must not change.
#pragma once

#include "evaluators/book/prospector.h"
#include "gamestate/book/rules/rules.h"

namespace vedette::book {

/// Weighs a state in units: strength, attacks in hand and to come, ground gained and objectives.
class Scales {
 public:
  explicit Scales(const Field& field);

  /// Of blue's winning. `threats` must have taken this state.
  float log_odds(View view, const Threats& threats) const;

  /// What it costs the unit to stand so, for the march that it still has before it.
  float march(View view, UnitId id, Cell at, int facing, const Sighting& enemy) const;
  /// What the objectives are worth to the side, for its having a unit there.
  static float pull(View view, Side side, Cell at);

 private:
  float total(View view, const Threats& threats, Side side) const;

  /// The middle of where each army starts.
  BySide<Cell> homes_;
};

/// What each of one state's decisions gains, in units, without looking ahead.
class RulesOfThumb {
 public:
  /// `threats` must have taken this state.
  RulesOfThumb(View view, Threats& threats, const Scales& scales)
      : view_(view),
        threats_(threats),
        scales_(scales),
        prospector_(view, threats),
        side_(side_of(Rules::actor(view.state))) {}

  float rate(Order order);
  /// It has looked at the last order that was rated, if that holds or moves a unit.
  const Prospector& prospector() const { return prospector_; }

 private:
  float standing(const Prospect& prospect, Cell at, int facing) const;
  float gain(Order order);

  View view_;
  Threats& threats_;
  const Scales& scales_;
  Prospector prospector_;
  Side side_;
  /// The unit that was last rated, and how it stands with no order.
  Cell from_ = kNowhere;
  float before_ = 0;
};

class HandEvaluator {
 public:
  explicit HandEvaluator(const Rules& rules)
      : rules_(&rules), threats_(rules.field().book), scales_(rules.field()) {}

  float value(const State& state);

  /// How a sensible solo player runs the other side, without looking ahead. Doing nothing rates 0.
  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits);

 private:
  const Rules* rules_;
  Threats threats_;
  Scales scales_;
};

}  // namespace vedette::book
