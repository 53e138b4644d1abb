#include "libai/rules/hm.h"

#include "evaluators/hm/feature_rows.h"
#include "gamestate/hm/battle.h"
#include "gamestate/hm/file/vocabulary.h"

namespace vedette::hm {

RuleSet rule_set() {
  const Recipe recipe{.vocabulary = &vocabulary(),
                      .type_mix = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1,  2,  2,  2, 3,
                                   3, 4, 5, 5, 6, 6, 6, 6, 7, 7, 8, 9, 9, 9, 10, 11, 12, 13},
                      .turns_a_cell = 1.2,
                      .turns_a_move = 1.4};
  return {recipe, rows::kLayout, {small_class(), medium_class(), large_class()}, set_up, {}};
}

}  // namespace vedette::hm
