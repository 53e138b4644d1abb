set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)

# The libraries are always static, and can be linked into a shared one, such as the Python module.
set(BUILD_SHARED_LIBS OFF)
if(NOT EMSCRIPTEN)
  add_compile_options(-fPIC -fvisibility=hidden)
endif()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these falsely inside std::string and Boost's small_vector.
  add_compile_options(-Wno-restrict -Wno-stringop-overread)
  # And this for any source file that is compiled as part of a larger unit.
  add_compile_options(-Wno-subobject-linkage)
endif()
# No path of the checkout gets into an object, so a compiler cache serves every checkout.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(VEDETTE_WERROR)
  add_compile_options(-Werror)
endif()

# A fused multiply-add rounds differently, and a seed must give the same game on every processor.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Bitboards count bits all the time. Every x86-64 processor since about 2008 has the instruction.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
  add_compile_options(-mpopcnt)
endif()

if(VEDETTE_SANITIZE)
  add_compile_options(-fsanitize=${VEDETTE_SANITIZE} -fno-sanitize-recover=all)
  # The sanitizers' instrumentation makes g++ raise this falsely.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${VEDETTE_SANITIZE})
endif()

# The presets compile each folder as one unit, since reading the same headers again for every file
# would take most of the time. So a name in an anonymous namespace must be unique in its folder.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
function(vedette_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    string(REGEX MATCH "^[^/]*" group ${path})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# With g++, the headers of other libraries are compiled once for hot code, and once for cold.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(precompiles ON)
endif()
# At that level g++ 12 raises the warning falsely inside the standard library.
set(cold_options $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Og>>
  $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
if(precompiles)
  set(headers <absl/status/statusor.h> <absl/strings/str_format.h> <absl/strings/str_join.h>
    <absl/strings/str_split.h> <algorithm> <boost/container/small_vector.hpp>
    <boost/container/static_vector.hpp> <chrono> <cmath> <functional> <map> <memory> <thread>)
  file(CONFIGURE OUTPUT nothing.cc CONTENT "")
  foreach(heat hot cold)
    add_library(vedette_${heat}_headers OBJECT ${PROJECT_BINARY_DIR}/nothing.cc)
    target_link_libraries(vedette_${heat}_headers PRIVATE Boost::headers absl::statusor nlohmann_json::nlohmann_json)
    target_precompile_headers(vedette_${heat}_headers PRIVATE ${headers})
    set_target_properties(vedette_${heat}_headers PROPERTIES UNITY_BUILD OFF)
  endforeach()
  target_precompile_headers(vedette_cold_headers PRIVATE <filesystem> <nlohmann/json.hpp>)
  target_compile_options(vedette_cold_headers PRIVATE ${cold_options})
endif()

# Marks a target in which searches spend their time.
function(vedette_hot target)
  if(precompiles)
    target_precompile_headers(${target} REUSE_FROM vedette_hot_headers)
  endif()
endfunction()

# Marks a target in which no time is spent. Optimising it harder would only slow the build.
function(vedette_cold target)
  target_compile_options(${target} PRIVATE ${cold_options})
  if(precompiles)
    target_precompile_headers(${target} REUSE_FROM vedette_cold_headers)
  endif()
endfunction()
