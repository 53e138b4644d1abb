file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cc)
if(EMSCRIPTEN)
  # No search calls these, so for the site they are made small rather than quick.
  set(words ${sources})
  list(FILTER words INCLUDE REGEX "/gamestate/(.*/text|.*/file|scenario|battle)/")
  list(REMOVE_ITEM sources ${words})
  add_library(vedette_words OBJECT ${words})
  target_link_libraries(vedette_words PRIVATE Boost::headers absl::statusor tomlplusplus::tomlplusplus)
  target_include_directories(vedette_words PRIVATE ${PROJECT_SOURCE_DIR})
  vedette_by_folder(vedette_words ${words})
  vedette_cold(vedette_words)
  set(objects $<TARGET_OBJECTS:vedette_words>)
endif()
add_library(vedette_gamestate ${sources} ${objects})
add_library(vedette::gamestate ALIAS vedette_gamestate)

vedette_by_folder(vedette_gamestate ${sources})

file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.toml)
vedette_embed(vedette_gamestate gamestate/scenario/files.h built_in_scenarios ${scenarios})

target_compile_features(vedette_gamestate PUBLIC cxx_std_20)
target_include_directories(vedette_gamestate PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/vedette>)
target_link_libraries(vedette_gamestate
  PUBLIC Boost::headers absl::span absl::statusor absl::str_format absl::strings
  PRIVATE  tomlplusplus::tomlplusplus)
