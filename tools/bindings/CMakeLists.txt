find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind 2.5 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
nanobind_add_module(_vedette NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_vedette PRIVATE vedette::ai)
# Its files are not written to be compiled as one.
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)

nanobind_add_stub(stubs MODULE _vedette OUTPUT _vedette.pyi PYTHON_PATH $<TARGET_FILE_DIR:_vedette> DEPENDS _vedette)
install(TARGETS _vedette LIBRARY DESTINATION vedette)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_vedette.pyi DESTINATION vedette)
