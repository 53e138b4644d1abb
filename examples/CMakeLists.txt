add_executable(best_orders_example best_orders.cc)
target_link_libraries(best_orders_example PRIVATE vedette::ai)
