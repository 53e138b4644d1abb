add_executable(soak soak.cc)
target_link_libraries(soak PRIVATE vedette::selfplay)
add_test(NAME Soak.AFewGames COMMAND soak 400)

# The rest only measure, which nobody does under a sanitizer.
if(VEDETTE_SANITIZE)
  return()
endif()

find_package(benchmark REQUIRED)

add_executable(speed_bench speed_bench.cc)
target_link_libraries(speed_bench PRIVATE vedette::selfplay benchmark::benchmark_main)

add_executable(calibration calibration.cc)
target_link_libraries(calibration PRIVATE vedette::selfplay)

add_executable(validation validation.cc)
target_link_libraries(validation PRIVATE vedette::selfplay)
vedette_cold(validation)

add_executable(battle_bench battle_bench.cc)
target_link_libraries(battle_bench PRIVATE vedette::ai benchmark::benchmark_main)
