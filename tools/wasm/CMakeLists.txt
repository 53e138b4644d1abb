# Without Emscripten it is only compiled, so that the usual checks see it.
add_library(vedette_wasm OBJECT main.cc)
target_link_libraries(vedette_wasm PUBLIC vedette::ai nlohmann_json::nlohmann_json)
vedette_cold(vedette_wasm)

if(EMSCRIPTEN)
  add_executable(service $<TARGET_OBJECTS:vedette_wasm>)
  target_link_libraries(service PRIVATE vedette::ai)
  # Above -O1 this Emscripten gives its optimiser flags that it refuses, so that is run by itself.
  target_link_options(service PRIVATE -O1 --no-entry -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB
    -sEXPORTED_FUNCTIONS=_vedette_reply,_vedette_room_for_weights,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString,HEAPU8)
  set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int
    reference-types sign-ext simd)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET service POST_BUILD WORKING_DIRECTORY $<TARGET_FILE_DIR:service>
    COMMAND wasm-opt -Os ${features} service.wasm -o service.wasm)
endif()
