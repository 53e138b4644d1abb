#include "evaluators/hm/features.h"
#include "evaluators/hm/hand_evaluator.h"
#include "libai/rules/assemble.h"
#include "libai/rules/hm.h"

namespace vedette::hm {

SizeClass small_class() { return assemble<HandEvaluator<Small>, Features<Small>>(); }

}  // namespace vedette::hm
