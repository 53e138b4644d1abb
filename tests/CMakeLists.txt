find_package(GTest REQUIRED)
include(GoogleTest)

# vedette_tests(FOLDER LIBRARY...) makes one program of the tests in a folder.
function(vedette_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cc)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_compile_definitions(${folder}_tests PRIVATE
    VEDETTE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
  vedette_cold(${folder}_tests)
  gtest_discover_tests(${folder}_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)
endfunction()

vedette_tests(hm vedette::gamestate nlohmann_json::nlohmann_json)
vedette_tests(ecw vedette::selfplay)
vedette_tests(core vedette::gamestate)
vedette_tests(conformance vedette::selfplay)
vedette_tests(measured vedette::selfplay)
vedette_tests(session vedette_session)
target_compile_definitions(session_tests PRIVATE VEDETTE_PROGRAM="$<TARGET_FILE:vedette>")
add_dependencies(session_tests vedette)
vedette_tests(search vedette::ai)
vedette_tests(players vedette::selfplay hwy::hwy)
vedette_tests(tools vedette_train nlohmann_json::nlohmann_json)
target_compile_definitions(tools_tests PRIVATE VEDETTE_PROGRAM="$<TARGET_FILE:vedette>")
add_dependencies(tools_tests vedette)
vedette_tests(study vedette::report)
target_compile_definitions(study_tests PRIVATE VEDETTE_PROGRAM="$<TARGET_FILE:vedette>"
  $<$<TARGET_EXISTS:vedette_mpi>:VEDETTE_MPIRUN="${MPIEXEC_EXECUTABLE}">)
add_dependencies(study_tests vedette)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME Engine.Protocol COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/engine/engine_test.py)
set_tests_properties(Engine.Protocol PROPERTIES
  ENVIRONMENT "VEDETTE=$<TARGET_FILE:vedette>;PYTHONPATH=${PROJECT_SOURCE_DIR}/examples")

add_test(NAME Example.PlaysAGameOfItsOwn COMMAND own_game_example)
add_test(NAME Example.Runs COMMAND best_orders_example)
set_tests_properties(Example.Runs PROPERTIES PASS_REGULAR_EXPRESSION "Chance of winning: 0\\.")
