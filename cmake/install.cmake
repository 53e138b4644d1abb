# The program, the three libraries with their CMake package, and a .deb of it all.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/vedette)
foreach(library gamestate evaluators ai)
  set_target_properties(vedette_${library} PROPERTIES EXPORT_NAME ${library})
  install(TARGETS vedette_${library} EXPORT vedette)
endforeach()
install(EXPORT vedette NAMESPACE vedette:: FILE vedette-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(vedette-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/vedette-config.cmake ${PROJECT_BINARY_DIR}/vedette-config-version.cmake
  DESTINATION ${package_folder})

# The front doors, and whatever they include.
set(headers libai/best_orders.h libai/best_action.h libai/studies.h)
set(installed "")
while(headers)
  list(POP_FRONT headers header)
  if(NOT header IN_LIST installed)
    list(APPEND installed ${header})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/vedette/${folder})
    file(STRINGS ${header} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "#include \"(.*)\"" "\\1")
    list(APPEND headers ${includes})
  endif()
endwhile()

install(TARGETS vedette)
install(FILES examples/vedette_client.py DESTINATION ${CMAKE_INSTALL_DATADIR}/vedette)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Vedette project")
set(CPACK_PACKAGE_DESCRIPTION "It plays, advises on and tests battles on squares and hexes.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The program needs none of these; building against the library does.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libabsl-dev, libboost-dev, libhwy-dev, libtomlplusplus-dev")
include(CPack)
