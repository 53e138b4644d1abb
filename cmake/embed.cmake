# vedette_embed(TARGET HEADER FUNCTION FILE...) compiles the files into the target, so that the
# program needs no checkout. HEADER declares `absl::Span<const EmbeddedFile> FUNCTION()`.
function(vedette_embed target header function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cc)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${source} -DHEADER=${header} -DFUNCTION=${function}
            "-DFILES=${ARGN}" -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
endfunction()
