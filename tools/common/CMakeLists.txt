# Small helpers that several folders share.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_common ${sources})
target_link_libraries(vedette_common PUBLIC vedette::ai nlohmann_json::nlohmann_json)
vedette_cold(vedette_common)
