include(CMakeFindDependencyMacro)
find_dependency(absl)
find_dependency(Boost 1.74)
find_dependency(hwy)
find_dependency(Threads)
find_dependency(tomlplusplus)

include(${CMAKE_CURRENT_LIST_DIR}/vedette-targets.cmake)
