find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
add_library(vedette_web ${sources})
vedette_embed(vedette_web tools/web/server.h page_files WITH_ENDINGS ${page})
target_link_libraries(vedette_web PUBLIC vedette::ai PRIVATE vedette_common PkgConfig::httplib)
vedette_cold(vedette_web)
