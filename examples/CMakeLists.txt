add_executable(best_orders_example best_orders.cc)
target_link_libraries(best_orders_example PRIVATE vedette::ai)

add_executable(own_game_example own_game.cc)
target_link_libraries(own_game_example PRIVATE vedette::ai)
