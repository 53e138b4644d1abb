find_package(SQLite3 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(vedette_study ${sources})
add_library(vedette::study ALIAS vedette_study)
target_link_libraries(vedette_study PUBLIC vedette::selfplay vedette_migrations PRIVATE SQLite::SQLite3 ${CMAKE_DL_LIBS})
vedette_cold(vedette_study)

# Only this module links MPI, and the program loads it only under mpirun.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_CXX_FOUND)
  add_library(vedette_mpi MODULE mpi/module.cc)
  target_include_directories(vedette_mpi PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(vedette_mpi PRIVATE MPI::MPI_CXX)
  set_target_properties(vedette_mpi PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(vedette_study vedette_mpi)
  install(TARGETS vedette_mpi DESTINATION lib/vedette)
endif()
