add_library(vedette_gamestate
  core/battle.cc
  core/text.cc
  grid/square.cc
  hm/battle.cc
  hm/diagram.cc
  hm/generator.cc
  hm/narrator.cc
  hm/odds.cc
  hm/reasons.cc
  hm/rules.cc
  hm/scenario_reader.cc
  hm/state_reader.cc
  hm/writer.cc
  scenario/document.cc
  scenario/files.cc)
add_library(vedette::gamestate ALIAS vedette_gamestate)

file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.toml)
vedette_embed(vedette_gamestate gamestate/scenario/files.h built_in_scenarios ${scenarios})

target_compile_features(vedette_gamestate PUBLIC cxx_std_20)
target_include_directories(vedette_gamestate PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(vedette_gamestate
  PUBLIC Boost::headers absl::span absl::statusor absl::str_format absl::strings
  PRIVATE tomlplusplus::tomlplusplus)
