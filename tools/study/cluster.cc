#include "tools/study/cluster.h"

#include <absl/strings/numbers.h>
#include <dlfcn.h>

#include <filesystem>

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/common/environment.h"
#include "tools/study/mpi/module.h"

namespace vedette {

namespace {

int ranks_by(const char* variable) {
  int ranks = 0;
  return absl::SimpleAtoi(environment_variable(variable), &ranks) ? ranks : 0;
}

absl::Status check_no_other_launcher() {
  for (const char* const variable : {"SLURM_STEP_NUM_TASKS", "PMI_SIZE", "MV2_COMM_WORLD_SIZE"}) {
    if (ranks_by(variable) <= 1) continue;
    return bad_input(
        "this is one of %d processes that srun or MPICH started, and each would play every game. "
        "Use Open MPI's mpirun, or give each its own --shard K/N. If they have different work, "
        "unset %s",
        ranks_by(variable), variable);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::unique_ptr<Cluster>> Cluster::join(bool has_own_shard) {
  auto cluster = std::make_unique<Cluster>();
  const int ranks = ranks_by("OMPI_COMM_WORLD_SIZE");
  if (ranks == 0 && !has_own_shard) VEDETTE_TRY(check_no_other_launcher());
  if (ranks <= 1) return cluster;

  std::error_code ignored;
  const std::filesystem::path folder =
      std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
  // It is beside the program in a build, and with the libraries once installed.
  std::filesystem::path path = folder / "vedette_mpi.so";
  if (!std::filesystem::exists(path, ignored)) path = folder / "../lib/vedette/vedette_mpi.so";
  // Open MPI's own plug-ins need to see its symbols.
  void* const module = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
  const void* const entry = module == nullptr ? nullptr : dlsym(module, "vedette_mpi_module");
  if (entry == nullptr) {
    return absl::FailedPreconditionError(
        "to run under mpirun, install Open MPI (libopenmpi-dev) and build afresh: " +
        printable(dlerror()));
  }
  cluster->mpi_ = static_cast<const MpiModule*>(entry);
  cluster->mpi_->start(cluster->rank_, cluster->ranks_);
  return cluster;
}

Cluster::~Cluster() {
  if (mpi_ != nullptr) mpi_->finish();
}

std::vector<std::string> Cluster::exchange(const std::string& mine) const {
  return mpi_ == nullptr ? std::vector{mine} : mpi_->exchange(mine);
}

absl::Status Cluster::agree(const absl::Status& mine) const {
  for (const std::string& said : exchange(static_cast<char>(mine.code()) + message_of(mine))) {
    if (said[0] != 0) return {static_cast<absl::StatusCode>(said[0]), said.substr(1)};
  }
  return absl::OkStatus();
}

}  // namespace vedette
