# vedette_embed(TARGET HEADER FUNCTION FILE...) compiles the files into the target, so that the
# program needs no checkout. HEADER declares `absl::Span<const EmbeddedFile> FUNCTION()`. They are
# named without their endings, unless WITH_ENDINGS is among the arguments.
function(vedette_embed target header function)
  cmake_parse_arguments(embed WITH_ENDINGS "" "" ${ARGN})
  set(files ${embed_UNPARSED_ARGUMENTS})
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cc)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${source} -DHEADER=${header} -DFUNCTION=${function}
            -DWITH_ENDINGS=${embed_WITH_ENDINGS} "-DFILES=${files}"
            -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake
    DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake
    VERBATIM)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
