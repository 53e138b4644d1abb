#include "evaluators/hm/features.h"
#include "evaluators/hm/hand_evaluator.h"
#include "libai/rules/assemble.h"
#include "libai/rules/hm.h"

namespace vedette::hm {

SizeClass medium_class() { return assemble<HandEvaluator<Medium>, Features<Medium>>(); }

}  // namespace vedette::hm
