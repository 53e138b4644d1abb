file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_engine ${sources})
vedette_cold(vedette_engine)
target_link_libraries(vedette_engine PUBLIC vedette::selfplay)
