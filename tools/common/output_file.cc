#include "tools/common/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <random>

#include "tools/common/claim.h"
#include "tools/common/errors.h"

namespace vedette {
namespace {

/// Some files, and some file systems, have nothing to flush.
bool flush_to_disk(const Descriptor& file) {
  return fsync(file.number()) == 0 || errno == EINVAL || errno == EOPNOTSUPP;
}

}  // namespace

absl::StatusOr<OutputFile> OutputFile::growing(const std::string& path) {
  OutputFile output(path);
  output.file_ = Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!output.file_.is_open()) return unwritable(path, last_system_error());
  return output;
}

absl::StatusOr<OutputFile> OutputFile::replacing(const std::string& path) {
  if (path.empty()) return bad_input("a file needs a name");
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) return growing(path);
  if (exists ? access(path.c_str(), W_OK) != 0 : errno != ENOENT)
    return unwritable(path, last_system_error());
  OutputFile output(path);
  output.target_ = target_of(path);
  output.draft_ = output.target_.parent_path() /
                  absl::StrFormat(".vedette-%d-%08x.part", getpid(), std::random_device()());
  output.file_ = Descriptor(
      open(output.draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666));
  if (!output.file_.is_open()) return unwritable(path, last_system_error());
  if (exists) {
    // Only some users may give a file away, and only some file systems have modes.
    [[maybe_unused]] const bool has_owner =
        fchown(output.file_.number(), old.st_uid, old.st_gid) == 0;
    fchmod(output.file_.number(), old.st_mode & 0777);
  }
  return output;
}

OutputFile::~OutputFile() {
  if (file_.is_open() && !draft_.empty()) unlink(draft_.c_str());
}

absl::Status OutputFile::add(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file_.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return unwritable(path_, last_system_error());
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return absl::OkStatus();
}

absl::Status OutputFile::finish() {
  if (!flush_to_disk(file_)) return unwritable(path_, last_system_error());
  if (draft_.empty()) return absl::OkStatus();
  if (rename(draft_.c_str(), target_.c_str()) != 0) return unwritable(path_, last_system_error());
  draft_.clear();
  // The new name is itself on the disk only once its folder is.
  const Descriptor folder(open(absolute(target_).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  return !folder.is_open() || flush_to_disk(folder) ? absl::OkStatus()
                                                    : unwritable(path_, last_system_error());
}

absl::Status write_file(const std::string& path, std::string_view bytes) {
  absl::StatusOr<OutputFile> file = OutputFile::replacing(path);
  VEDETTE_TRY(file.status());
  VEDETTE_TRY(file->add(bytes));
  return file->finish();
}

absl::Status check_writable(const std::string& path) {
  return OutputFile::replacing(path).status();
}

absl::Status make_folder(const std::string& path) {
  if (path.empty()) return bad_input("a folder needs a name");
  std::error_code error;
  std::filesystem::create_directories(path, error);
  return error ? unwritable(path, error) : absl::OkStatus();
}

}  // namespace vedette
