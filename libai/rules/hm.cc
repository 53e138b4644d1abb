#include "libai/rules/hm.h"

#include "evaluators/hm/features.h"
#include "evaluators/hm/hand_evaluator.h"
#include "gamestate/hm/battle.h"
#include "gamestate/hm/generator.h"
#include "libai/assemble.h"

namespace vedette::hm {

RuleSet rule_set() {
  return assemble<Staff<HandEvaluator<Small>, Features<Small>>,
                  Staff<HandEvaluator<Large>, Features<Large>>>(
      {read_battle, generate_battle, {}, generate_mission});
}

}  // namespace vedette::hm
