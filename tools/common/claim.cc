#include "tools/common/claim.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <thread>

#include "tools/common/errors.h"

namespace vedette {
namespace {

std::string& signatory() {
  static std::string name = "vedette";
  return name;
}

void sign(const Descriptor& lock) {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  const std::string words =
      absl::StrFormat("%s, process %d on %s", signatory(), getpid(), host.data());
  // The lock holds even if a full disk leaves it unsigned.
  [[maybe_unused]] const bool is_signed =
      ftruncate(lock.number(), 0) == 0 && write(lock.number(), words.data(), words.size()) > 0;
}

std::string holder_of(const Descriptor& lock) {
  std::array<char, 400> words{};
  return read(lock.number(), words.data(), words.size() - 1) > 0
             ? " (" + printable(words.data()) + ")"
             : "";
}

/// Its last holder removes the file, and may have done so since it was opened.
bool is_still_at(const Descriptor& lock, const std::filesystem::path& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(lock.number(), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

}  // namespace

void sign_claims_as(std::string name) { signatory() = std::move(name); }

bool means_no_locks(int error) { return error == ENOLCK || error == ENOSYS || error == EOPNOTSUPP; }

std::filesystem::path target_of(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && is_symlink(path, ignored); ++links) {
    path = path.parent_path() / read_symlink(path, ignored);
  }
  return path;
}

absl::StatusOr<Claim> Claim::on(const std::string& path, std::chrono::milliseconds patience) {
  Claim claim;
  if (std::error_code ignored; std::filesystem::is_other(path, ignored)) return claim;
  const std::filesystem::path target = target_of(path);
  claim.lock_path_ = target.parent_path() / ("." + target.filename().string() + ".lock");
  for (const auto deadline = std::chrono::steady_clock::now() + patience;;) {
    Descriptor lock(
        open(claim.lock_path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (!lock.is_open()) return unwritable(path, last_system_error());
    if (flock(lock.number(), LOCK_EX | LOCK_NB) == 0) {
      if (!is_still_at(lock, claim.lock_path_)) continue;
      sign(lock);
    } else if (means_no_locks(errno)) {
      claim.caveat_ =
          printable(path) +
          " is on a file system that has no locks, so nothing keeps a second writer out";
    } else if (std::chrono::steady_clock::now() < deadline) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      continue;
    } else {
      return absl::UnavailableError(printable(path) + " is in use by another run" +
                                    holder_of(lock));
    }
    claim.lock_ = std::move(lock);
    return claim;
  }
}

Claim::~Claim() {
  if (lock_.is_open()) unlink(lock_path_.c_str());
}

}  // namespace vedette
