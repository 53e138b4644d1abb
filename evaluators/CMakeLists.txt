file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_evaluators STATIC ${sources})
add_library(vedette::evaluators ALIAS vedette_evaluators)
vedette_by_folder(vedette_evaluators ${sources})
vedette_hot(vedette_evaluators)

file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/weights/*.weights)
vedette_embed(vedette_evaluators evaluators/network/shipped.h shipped_weights ${weights})

# The scalar path is the reference for the vector one, so the compiler must not vectorise it too.
set_source_files_properties(network/scalar_kernels.cc PROPERTIES
  COMPILE_OPTIONS -fno-tree-vectorize SKIP_PRECOMPILE_HEADERS ON)
# Only this needs Beast, and it seldom changes.
set_source_files_properties(network/deflated.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Highway includes this file again for each instruction set.
set_source_files_properties(network/vector_kernels.cc PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

target_link_libraries(vedette_evaluators PUBLIC vedette::gamestate PRIVATE hwy::hwy)
