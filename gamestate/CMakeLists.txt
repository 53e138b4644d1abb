file(GLOB_RECURSE rules CONFIGURE_DEPENDS *.cc)

# No search calls these, so they are compiled quickly.
set(words ${rules})
list(FILTER words INCLUDE REGEX "/gamestate/([a-z]+/text|[a-z]+/file|scenario|battle|migrations)/[^/]*$")
list(REMOVE_ITEM rules ${words})
foreach(part rules words)
  add_library(vedette_${part} OBJECT ${${part}})
  target_link_libraries(vedette_${part} PRIVATE Boost::headers absl::statusor tomlplusplus::tomlplusplus)
  target_include_directories(vedette_${part} PRIVATE ${PROJECT_SOURCE_DIR})
  vedette_by_folder(vedette_${part} ${${part}})
endforeach()
vedette_hot(vedette_rules)
vedette_cold(vedette_words)

file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.toml)
vedette_embed(vedette_words gamestate/scenario/files.h built_in_scenarios ${scenarios})

file(GLOB books CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/books/*.toml)
vedette_embed(vedette_words gamestate/book/file/shelf.h built_in_books ${books})

# Of two copies of an inline function the linker keeps the first, which must be the optimised one.
add_library(vedette_gamestate STATIC $<TARGET_OBJECTS:vedette_rules> $<TARGET_OBJECTS:vedette_words>)
add_library(vedette::gamestate ALIAS vedette_gamestate)

target_compile_features(vedette_gamestate PUBLIC cxx_std_20)
target_include_directories(vedette_gamestate PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/vedette>)
target_link_libraries(vedette_gamestate
  PUBLIC Boost::headers absl::span absl::statusor absl::str_format absl::strings
  PRIVATE  tomlplusplus::tomlplusplus)
