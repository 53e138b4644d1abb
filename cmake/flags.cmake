set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these falsely inside std::string and Boost's small_vector.
  add_compile_options(-Wno-restrict -Wno-stringop-overread)
  # And this for any source file that is compiled as part of a larger unit.
  add_compile_options(-Wno-subobject-linkage)
endif()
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

# Marks a target in which no time is spent. Optimising it harder would only slow the build.
function(vedette_cold target)
  # At that level g++ 12 raises the warning falsely inside the standard library.
  target_compile_options(${target} PRIVATE
    $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Og>> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endfunction()
