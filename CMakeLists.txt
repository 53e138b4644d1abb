cmake_minimum_required(VERSION 3.25)
project(vedette VERSION 0.2.0 LANGUAGES CXX
  DESCRIPTION "An opponent and analyst for horse-and-musket wargames")

option(VEDETTE_PROGRAM "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(VEDETTE_TESTS "Build the tests, benchmarks and examples" ${PROJECT_IS_TOP_LEVEL})
option(VEDETTE_PYTHON "Build the Python module in place of the program, as pyproject.toml does" OFF)
option(VEDETTE_WERROR "Make warnings errors" OFF)
set(VEDETTE_SANITIZE "" CACHE STRING "The sanitizers to build with, as for -fsanitize")

# With no preset, it is built as the release preset would build it.
if(PROJECT_IS_TOP_LEVEL)
  option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Threads REQUIRED)
if(EMSCRIPTEN)
  include(tools/wasm/libraries.cmake)
else()
  find_package(absl REQUIRED)
  find_package(Boost 1.74 REQUIRED)
  find_package(hwy REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(tomlplusplus REQUIRED)
endif()

include(GNUInstallDirs)
include(cmake/flags.cmake)
include(cmake/embed.cmake)

# Each of these includes only from those before it.
add_subdirectory(gamestate)
add_subdirectory(evaluators)
add_subdirectory(libai)

if(EMSCRIPTEN)
  add_subdirectory(tools/wasm)
elseif(VEDETTE_PYTHON)
  add_subdirectory(tools/bindings)
elseif(VEDETTE_PROGRAM OR VEDETTE_TESTS)
  add_subdirectory(tools)
  include(cmake/install.cmake)
endif()

if(VEDETTE_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(bench)
  add_subdirectory(tests)
endif()
