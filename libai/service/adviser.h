// A search's answer, in words and notation.
#pragma once

#include "gamestate/battle/battle.h"
#include "libai/best_orders.h"

namespace vedette {

/// An error is `blamed_on` the field of the question that is at fault, if one is.
absl::StatusOr<Advice> advise(const Battle& battle, const Question& question);

/// The side, the orders, their reasons and their plan: all that needs no search.
Advice spelt_out(const Battle& battle, const std::vector<Action>& decisions);

}  // namespace vedette
