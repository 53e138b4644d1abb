#include "evaluators/hm/features.h"
#include "evaluators/hm/hand_evaluator.h"
#include "libai/rules/assemble.h"
#include "libai/rules/hm.h"

namespace vedette::hm {

SizeClass large_class() { return assemble<HandEvaluator<Large>, Features<Large>>(); }

}  // namespace vedette::hm
