find_package(GTest REQUIRED)
include(GoogleTest)

# Only this is told any path, so that the tests compile to the same objects in every checkout.
add_library(test_paths support/paths.cc)
target_include_directories(test_paths PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_paths PRIVATE VEDETTE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  VEDETTE_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/vedette"
  VEDETTE_MPIRUN="$<$<TARGET_EXISTS:vedette_mpi>:${MPIEXEC_EXECUTABLE}>")

# No test reads or fills the user's cache of tuned weights.
set(no_cache XDG_CACHE_HOME=/dev/null)

# vedette_tests(FOLDER LIBRARY...) makes one program of the tests in a folder.
function(vedette_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cc)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} vedette_common test_paths GTest::gmock GTest::gtest_main)
  vedette_cold(${folder}_tests)
  gtest_discover_tests(${folder}_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60
    PROPERTIES ENVIRONMENT ${no_cache})
endfunction()

vedette_tests(hm vedette::ai nlohmann_json::nlohmann_json)
vedette_tests(ecw vedette::selfplay)
vedette_tests(book vedette::selfplay nlohmann_json::nlohmann_json)
add_dependencies(book_tests vedette)
vedette_tests(core  vedette::gamestate)
vedette_tests(conformance vedette::selfplay vedette_migrations vedette_session)
vedette_tests(measured vedette::selfplay)
vedette_tests(session vedette_session)
add_dependencies(session_tests vedette)
vedette_tests(search vedette::ai)
vedette_tests(service vedette::ai)
vedette_tests(players vedette::selfplay hwy::hwy)
vedette_tests(tools vedette_train nlohmann_json::nlohmann_json)
add_dependencies(tools_tests vedette)
vedette_tests(study vedette::study)
add_dependencies(study_tests vedette)

vedette_tests(fuzz vedette_engine vedette_session)
add_library(fuzzer_main OBJECT fuzz/libfuzzer/main.cc)
target_link_libraries(fuzzer_main PUBLIC test_paths vedette_engine vedette_session)
vedette_cold(fuzzer_main)
if(VEDETTE_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer fuzz/exercise.cc fuzz/mutator.cc fuzz/readers.cc)
  target_link_libraries(fuzzer PRIVATE fuzzer_main)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME Engine.Protocol COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/engine/engine_test.py)
set_tests_properties(Engine.Protocol PROPERTIES
  ENVIRONMENT "${no_cache};VEDETTE=$<TARGET_FILE:vedette>;PYTHONPATH=${PROJECT_SOURCE_DIR}/examples")

add_test(NAME Example.PlaysAGameOfItsOwn COMMAND own_game_example)
add_test(NAME Example.Runs COMMAND best_orders_example)
set_tests_properties(Example.Runs PROPERTIES PASS_REGULAR_EXPRESSION "Chance of winning: 0\\.")
add_test(NAME Example.ReadsTheBoard COMMAND board_bot_example)
set_tests_properties(Example.ReadsTheBoard PROPERTIES PASS_REGULAR_EXPRESSION "is destroyed.*(victory|a draw)")
add_test(NAME Example.Studies COMMAND small_study_example)
set_tests_properties(Example.Studies PROPERTIES PASS_REGULAR_EXPRESSION "A veteran scores (0\\.|1)")
