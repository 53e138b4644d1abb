file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_session ${sources})
target_link_libraries(vedette_session PUBLIC vedette_common)
vedette_cold(vedette_session)
