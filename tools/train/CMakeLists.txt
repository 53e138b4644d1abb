file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_train ${sources})
target_link_libraries(vedette_train PUBLIC vedette::selfplay vedette_migrations)
vedette_cold(vedette_train)

add_executable(compact_weights compact/main.cc)
target_link_libraries(compact_weights PRIVATE vedette_common)
vedette_cold(compact_weights)
