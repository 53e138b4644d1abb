// All that the program asks of MPI, from a module that it loads only under mpirun.
#pragma once

#include <string>
#include <vector>

namespace vedette {

struct MpiModule {
  void (*start)(int& rank, int& ranks);
  /// Every rank gives some bytes, and gets those of all, in order of rank.
  std::vector<std::string> (*exchange)(const std::string& mine);
  void (*finish)();
};

}  // namespace vedette

extern "C" [[gnu::visibility("default")]] const vedette::MpiModule vedette_mpi_module;
