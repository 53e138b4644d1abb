#include "libai/rules/ecw.h"

#include "evaluators/ecw/features.h"
#include "evaluators/ecw/hand_evaluator.h"
#include "gamestate/ecw/battle.h"
#include "gamestate/ecw/generator.h"
#include "gamestate/ecw/resolvers.h"
#include "libai/assemble.h"

namespace vedette::ecw {

RuleSet rule_set() {
  return assemble<Staff<HandEvaluator, Features>>({read_battle, generate_battle, resolvers()});
}

}  // namespace vedette::ecw
