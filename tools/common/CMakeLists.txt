# Small helpers that several folders share, all in headers.
add_library(vedette_common INTERFACE)
target_link_libraries(vedette_common INTERFACE vedette::ai nlohmann_json::nlohmann_json)
