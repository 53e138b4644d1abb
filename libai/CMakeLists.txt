file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_ai ${sources})
add_library(vedette::ai ALIAS vedette_ai)

target_link_libraries(vedette_ai PUBLIC vedette::evaluators absl::flat_hash_set Threads::Threads PRIVATE absl::time)
