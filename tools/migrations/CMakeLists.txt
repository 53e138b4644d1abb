file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_migrations ${sources})
target_link_libraries(vedette_migrations PUBLIC vedette_common)
vedette_cold(vedette_migrations)
