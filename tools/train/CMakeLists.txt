file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_train ${sources})
target_link_libraries(vedette_train PUBLIC vedette::selfplay)
# Without this, g++ will not vectorise a loop that compares floats.
set_source_files_properties(learner.cc PROPERTIES COMPILE_OPTIONS -fno-trapping-math)
