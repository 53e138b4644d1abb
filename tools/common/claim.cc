#include "tools/common/claim.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <thread>

#include "tools/common/errors.h"
#include "tools/common/paths.h"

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

/// A killed run leaves the file behind, so it is open to all, whatever the umask. One that is not
/// can still be locked, though not signed.
Descriptor open_lock(const std::filesystem::path& path) {
  constexpr mode_t kForAll = 0666;
  constexpr int kFlags = O_CLOEXEC | O_NOFOLLOW;
  for (;;) {
    const int made = open(path.c_str(), kFlags | O_RDWR | O_CREAT | O_EXCL, kForAll);
    if (made >= 0) fchmod(made, kForAll);
    if (made >= 0 || errno != EEXIST) return Descriptor(made);
    int found = open(path.c_str(), kFlags | O_RDWR);
    if (found < 0 && errno == EACCES) found = open(path.c_str(), kFlags | O_RDONLY);
    if (found >= 0 || errno != ENOENT) return Descriptor(found);
  }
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

absl::StatusOr<Claim> Claim::on(const std::string& path, std::chrono::milliseconds patience) {
  Claim claim;
  if (is_stream(path)) return claim;
  claim.lock_path_ = hidden_beside(path, "lock");
  for (const auto deadline = std::chrono::steady_clock::now() + patience;;) {
    Descriptor lock = open_lock(claim.lock_path_);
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
