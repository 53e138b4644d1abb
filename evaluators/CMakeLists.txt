add_library(vedette_evaluators
  hm/hand_evaluator.cc
  hm/rules_of_thumb.cc)
add_library(vedette::evaluators ALIAS vedette_evaluators)

target_link_libraries(vedette_evaluators PUBLIC vedette::gamestate)
