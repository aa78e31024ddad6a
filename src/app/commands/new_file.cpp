#include "app/commands/new_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <system_error>

#include "base/error.hpp"

namespace readback {

NewFile::NewFile(std::string path) : path_(std::move(path)) {
  if (path_.empty()) throw BadInput("the name of the file to write is empty");
  folder_ = std::filesystem::absolute(path_).parent_path();
  struct stat existing{};
  if (lstat(path_.c_str(), &existing) == 0) refuse(EEXIST);
  if (errno != ENOENT || access(folder_.c_str(), W_OK | X_OK) != 0) refuse(errno);
}

void NewFile::refuse(int cause) const {
  throw BadInput(fmt::format(
      "{}: {}", path_, cause == EEXIST ? "already exists, and is never overwritten" : std::strerror(cause)));
}

void NewFile::write(std::string_view content) const {
  // Where the file system allows it, the file has no name until it is whole, so a crash leaves nothing.
  int descriptor = open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  const bool named = descriptor < 0;
  if (named) descriptor = open(path_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0) refuse(errno);

  const std::string handle = fmt::format("/proc/self/fd/{}", descriptor);
  errno = ENOSPC;  // A short write sets none.
  const bool whole =
      ::write(descriptor, content.data(), content.size()) == std::ssize(content) && fsync(descriptor) == 0 &&
      (named || linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW) == 0);
  const int cause = errno;
  close(descriptor);
  if (whole) return;
  if (named) unlink(path_.c_str());
  if (cause == EEXIST) refuse(cause);
  throw std::system_error(cause, std::generic_category(), path_);
}

}  // namespace readback
