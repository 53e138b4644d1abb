add_library(vedette_ai
  best_orders.cc
  players/commander.cc
  players/hm_players.cc
  players/player_spec.cc
  position.cc
  rule_sets.cc)
add_library(vedette::ai ALIAS vedette_ai)

target_link_libraries(vedette_ai PUBLIC vedette::evaluators Threads::Threads PRIVATE absl::time)
