// A search's answer, in words and notation.
#pragma once

#include "libai/best_orders.h"
#include "libai/rules/rule_set.h"

namespace vedette {

/// A turn's budget, for play that only has to be plausible.
inline constexpr std::int64_t kNodesOfAGlance = 100;

/// The side, the orders, their reasons and their plan: all that needs no search.
Advice spelt_out(const Battle& battle, const std::vector<Action>& decisions);

/// The same, with what the search made of them and at most so many `lines` in all. The `weights`,
/// which may be null, foresee the play that follows.
Advice advice_from(const Battle& battle, const std::vector<Action>& orders, const Verdict& verdict,
                   int lines, const SharedWeights& weights);

}  // namespace vedette
