foreach(example best_orders board_bot own_game small_study)
  add_executable(${example}_example ${example}.cc)
  target_link_libraries(${example}_example PRIVATE vedette::ai)
endforeach()
