set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these falsely inside std::string and Boost's small_vector.
  add_compile_options(-Wno-restrict -Wno-stringop-overread)
endif()
if(VEDETTE_WERROR)
  add_compile_options(-Werror)
endif()

# A fused multiply-add rounds differently, and a seed must give the same game on every processor.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Bitboards count bits all the time. Every x86-64 processor since about 2008 has the instruction.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mpopcnt)
endif()

if(VEDETTE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  # The sanitizers' instrumentation makes g++ raise this falsely.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# vedette_cold(FILE...) marks sources in which no time is spent. Optimising them harder would only
# slow the build.
function(vedette_cold)
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
  # At that level g++ 12 raises this falsely inside the standard library.
  set_property(SOURCE ${ARGN} APPEND PROPERTY
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endfunction()
