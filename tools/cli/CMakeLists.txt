find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(vedette ${sources})
vedette_cold(vedette)
set_source_files_properties(command_line.cc PROPERTIES
  COMPILE_DEFINITIONS VEDETTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(vedette PRIVATE
  CLI11::CLI11
  vedette_engine
  vedette_session
  vedette_web
  vedette_study
  vedette_train)
