add_library(vedette_ai
  best_orders.cc
  hm_rule_set.cc
  players/commander.cc
  players/player_spec.cc
  position.cc
  rule_sets.cc)
add_library(vedette::ai ALIAS vedette_ai)

target_link_libraries(vedette_ai PUBLIC vedette::evaluators absl::flat_hash_set Threads::Threads PRIVATE absl::time)
