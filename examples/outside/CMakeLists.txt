# A project of your own that uses Vedette: an installed one, or with -DVEDETTE_GIT=URL its source.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)

if(VEDETTE_GIT)
  include(FetchContent)
  set(VEDETTE_TAG main CACHE STRING "The branch, tag or commit to fetch")
  FetchContent_Declare(vedette GIT_REPOSITORY ${VEDETTE_GIT} GIT_TAG ${VEDETTE_TAG})
  FetchContent_MakeAvailable(vedette)
else()
  find_package(vedette REQUIRED)
endif()

foreach(program best_orders board_bot own_game small_study)
  add_executable(${program} ../${program}.cc)
  target_link_libraries(${program} PRIVATE vedette::ai)
endforeach()
