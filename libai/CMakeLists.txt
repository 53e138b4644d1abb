file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_ai ${sources})
add_library(vedette::ai ALIAS vedette_ai)
# Each rule set instantiates every search, and those are best compiled side by side.
list(FILTER sources INCLUDE REGEX "/libai/rules/")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_link_libraries(vedette_ai PUBLIC vedette::evaluators absl::flat_hash_set Threads::Threads PRIVATE absl::time)
