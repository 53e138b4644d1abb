#pragma once

#include "gamestate/scenario/scenario.h"

namespace vedette::kit {

/// Something that a designer says of a unit, and that play never changes, such as its quality.
struct Trait {
  std::string_view name;
  /// It is one of these or, if there are none, a whole number from `low` to `high`.
  Names words;
  int low = 0;
  int high = 0;
  /// What it is unless the file says: this, or else that one of its type's figures.
  int usual = 0;
  std::optional<int> figure;

  int usual_for(const UnitType& type) const { return figure ? type.figures[*figure] : usual; }

  /// Throws a `Refusal` for a value that is out of range.
  template <class Value = int>
  Value of(const Scenario& scenario, const Regiment& regiment) const {
    const int unsaid = usual_for(scenario.types[regiment.type]);
    return static_cast<Value>(words.empty()
                                  ? regiment.own.integer(name, std::min(low, unsaid), high, unsaid)
                                  : regiment.own.choice(name, words, unsaid));
  }

  Key key() const { return {name, words_of(words), low, high}; }
};

}  // namespace vedette::kit
