#pragma once

#include <absl/status/statusor.h>

#include <memory>
#include <string>
#include <vector>

namespace vedette {

struct MpiModule;

/// The processes that mpirun started together, or else this one alone. All of them run the same
/// command, and must make the same calls here in the same order.
class Cluster {
 public:
  /// At most once in a process. It refuses to be one of several that another launcher started,
  /// unless each has a shard of its own.
  static absl::StatusOr<std::unique_ptr<Cluster>> join(bool has_own_shard);

  Cluster() = default;
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster();

  int rank() const { return rank_; }
  int ranks() const { return ranks_; }
  /// Only the leader keeps files and speaks to the user.
  bool leads() const { return rank_ == 0; }

  /// What each rank gave, in order of rank.
  std::vector<std::string> exchange(const std::string& mine) const;
  /// The first error that any rank has, so that all give up together.
  absl::Status agree(const absl::Status& mine) const;

 private:
  const MpiModule* mpi_ = nullptr;
  int rank_ = 0;
  int ranks_ = 1;
};

}  // namespace vedette
