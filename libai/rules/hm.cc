#include "libai/rules/hm.h"

#include "evaluators/hm/features.h"
#include "evaluators/hm/hand_evaluator.h"
#include "gamestate/hm/battle.h"
#include "gamestate/hm/file/vocabulary.h"
#include "libai/assemble.h"

namespace vedette::hm {

RuleSet rule_set() {
  const Recipe recipe{.vocabulary = &vocabulary(),
                      .muster = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1,  2,  2,  2, 3,
                                 3, 4, 5, 5, 6, 6, 6, 6, 7, 7, 8, 9, 9, 9, 10, 11, 12, 13},
                      .turns_a_cell = 1.2,
                      .turns_a_move = 1.4};
  return assemble<Evaluators<HandEvaluator<Small>, Features<Small>>,
                  Evaluators<HandEvaluator<Medium>, Features<Medium>>,
                  Evaluators<HandEvaluator<Large>, Features<Large>>>(
      {recipe, set_up, {}, set_up_as_first_released});
}

}  // namespace vedette::hm
