add_library(vedette_selfplay
  selfplay/commentary.cc
  selfplay/harness.cc
  selfplay/record.cc
  selfplay/sprt.cc
  selfplay/tally.cc)
add_library(vedette::selfplay ALIAS vedette_selfplay)
target_link_libraries(vedette_selfplay PUBLIC vedette::ai PRIVATE nlohmann_json::nlohmann_json)

add_library(vedette_train
  train/checkpoint.cc
  train/learner.cc
  train/trainer.cc)
target_link_libraries(vedette_train PUBLIC vedette::selfplay)
# Without this, g++ will not vectorise a loop that compares floats.
set_source_files_properties(train/learner.cc PROPERTIES COMPILE_OPTIONS -fno-trapping-math)

add_executable(vedette
  cli/console.cc
  cli/game_commands.cc
  cli/main.cc
  cli/match_commands.cc
  cli/match_plan.cc
  cli/position_commands.cc
  cli/train_command.cc)
target_compile_definitions(vedette PRIVATE VEDETTE_VERSION="${PROJECT_VERSION}")
# No time is spent here, and the two header libraries are slow to optimise.
target_compile_options(vedette PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(vedette PRIVATE vedette_train CLI11::CLI11 nlohmann_json::nlohmann_json)
