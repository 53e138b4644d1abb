# The libraries for WebAssembly, from the folder that tools/site fills. Only Abseil is compiled.
add_compile_options(-msimd128 -fwasm-exceptions -fexperimental-library)
add_link_options(-msimd128 -fwasm-exceptions)

set(CMAKE_CXX_STANDARD 20)
set(ABSL_PROPAGATE_CXX_STD ON)
block()
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG -w")
  add_subdirectory(${VEDETTE_LIBRARIES}/abseil abseil EXCLUDE_FROM_ALL SYSTEM)
endblock()

foreach(library Boost::headers hwy::hwy nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${VEDETTE_LIBRARIES}/include)
endforeach()
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
