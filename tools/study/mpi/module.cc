// MPI's default on any error is to end the whole job with a message, so no result is checked.
#include "tools/study/mpi/module.h"

#include <mpi.h>

#include <numeric>

namespace {

void start(int& rank, int& ranks) {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
}

std::vector<std::string> exchange(const std::string& mine) {
  int ranks = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  const auto size = static_cast<int>(mine.size());
  std::vector<int> sizes(ranks);
  MPI_Allgather(&size, 1, MPI_INT, sizes.data(), 1, MPI_INT, MPI_COMM_WORLD);
  std::vector<int> starts(ranks);
  std::exclusive_scan(sizes.begin(), sizes.end(), starts.begin(), 0);
  std::string all(starts.back() + sizes.back(), '\0');
  MPI_Allgatherv(mine.data(), size, MPI_BYTE, all.data(), sizes.data(), starts.data(), MPI_BYTE,
                 MPI_COMM_WORLD);
  std::vector<std::string> parts(ranks);
  for (int rank = 0; rank < ranks; ++rank) parts[rank] = all.substr(starts[rank], sizes[rank]);
  return parts;
}

void finish() { MPI_Finalize(); }

}  // namespace

extern "C" const vedette::MpiModule vedette_mpi_module{start, exchange, finish};
