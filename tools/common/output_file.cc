#include "tools/common/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>

#include "tools/common/errors.h"
#include "tools/common/paths.h"

namespace vedette {
namespace {

/// Some files, and some file systems, have nothing to flush.
bool flush_to_disk(const Descriptor& file) {
  return fsync(file.number()) == 0 || errno == EINVAL || errno == EOPNOTSUPP;
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return true;
}

bool copy_all(const Descriptor& from, const Descriptor& to) {
  std::array<char, 1 << 14> block{};
  for (off_t done = 0;;) {
    const ssize_t size = pread(from.number(), block.data(), block.size(), done);
    if (size <= 0) return size == 0;
    if (!write_all(to, std::string_view(block.data(), size))) return false;
    done += size;
  }
}

/// With the owner and the mode of any old file. The name is the same each time, so that a draft
/// which a kill has left does not outlast the next writer.
Descriptor new_draft(const std::filesystem::path& draft, const std::filesystem::path& target) {
  struct stat old {};
  const bool exists = stat(target.c_str(), &old) == 0;
  unlink(draft.c_str());
  Descriptor file(
      open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666));
  if (exists && file.is_open()) {
    // Only some users may give a file away, and only some file systems have modes.
    [[maybe_unused]] const bool has_owner = fchown(file.number(), old.st_uid, old.st_gid) == 0;
    fchmod(file.number(), old.st_mode & 0777);
  }
  return file;
}

}  // namespace

absl::StatusOr<OutputFile> OutputFile::growing(const std::string& path) {
  OutputFile output(path);
  const std::optional<int> given = descriptor_named(path);
  output.file_ =
      Descriptor(given ? fcntl(*given, F_DUPFD_CLOEXEC, 0)
                       : open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!output.file_.is_open()) return unwritable(path, last_system_error());
  return output;
}

absl::StatusOr<OutputFile> OutputFile::replacing(const std::string& path) {
  if (path.empty()) return bad_input("a file needs a name");
  if (std::error_code ignored; is_stream(path) || std::filesystem::is_directory(path, ignored))
    return growing(path);
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT)
    return unwritable(path, last_system_error());
  OutputFile output(path);
  output.is_in_place_ = false;
  std::string name = target_of(path).parent_path() / ".vedette-XXXXXX";
  output.file_ = Descriptor(mkostemp(name.data(), O_CLOEXEC));
  if (!output.file_.is_open()) return unwritable(path, last_system_error());
  unlink(name.c_str());
  return output;
}

absl::Status OutputFile::add(std::string_view bytes) {
  return write_all(file_, bytes) ? absl::OkStatus() : unwritable(path_, last_system_error());
}

absl::Status OutputFile::take_its_place() const {
  const std::filesystem::path target = target_of(path_);
  const std::filesystem::path name = hidden_beside(path_, "part");
  const Descriptor draft = new_draft(name, target);
  if (!draft.is_open() || !copy_all(file_, draft) || !flush_to_disk(draft) ||
      rename(name.c_str(), target.c_str()) != 0) {
    const std::error_code cause = last_system_error();
    unlink(name.c_str());
    return unwritable(path_, cause);
  }
  // The new name is itself on the disk only once its folder is.
  const Descriptor folder(open(absolute(target).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  return !folder.is_open() || flush_to_disk(folder) ? absl::OkStatus()
                                                    : unwritable(path_, last_system_error());
}

absl::Status OutputFile::finish() {
  if (!is_in_place_) return take_its_place();
  return flush_to_disk(file_) ? absl::OkStatus() : unwritable(path_, last_system_error());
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

absl::Status remove_files(const std::string& folder, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) return unwritable(path, error);
  }
  return absl::OkStatus();
}

}  // namespace vedette
