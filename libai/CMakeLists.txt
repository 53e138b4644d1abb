file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)

# Next to no time is spent in these, so they are compiled apart, and quickly.
file(GLOB_RECURSE cold CONFIGURE_DEPENDS openings/*.cc report/*.cc service/*.cc study/*.cc studies.cc
  tuned_weights.cc learning/tuning*.cc)
list(FILTER cold EXCLUDE REGEX "/study/(story|trial).cc$")
list(REMOVE_ITEM sources ${cold})
add_library(vedette_service OBJECT ${cold})
target_link_libraries(vedette_service PRIVATE vedette::evaluators nlohmann_json::nlohmann_json)
vedette_by_folder(vedette_service ${cold})
vedette_cold(vedette_service)
vedette_embed(vedette_service libai/study/ratings.h ratings_files ${PROJECT_SOURCE_DIR}/scenarios/ratings.json)

add_library(vedette_players OBJECT ${sources})
target_link_libraries(vedette_players PRIVATE vedette::evaluators)
vedette_hot(vedette_players)
# Without these, g++ will not vectorise a loop that compares floats, or the forward pass.
file(GLOB learning CONFIGURE_DEPENDS learning/adam.cc learning/factors.cc learning/learner.cc learning/tuner.cc)
set_source_files_properties(${learning} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS "-fno-trapping-math;$<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>")
# Each size class instantiates every search, and those are best compiled side by side.
list(FILTER sources INCLUDE REGEX "/libai/rules/(book|ecw|hm_[a-z]+|measured).cc$")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(vedette_ai STATIC $<TARGET_OBJECTS:vedette_players> $<TARGET_OBJECTS:vedette_service>)
add_library(vedette::ai ALIAS vedette_ai)
target_link_libraries(vedette_ai PUBLIC vedette::evaluators absl::flat_hash_set Threads::Threads PRIVATE absl::time)
