#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <system_error>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace readback {
namespace {

int leave_open(std::FILE* /*file*/) { return 0; }

// Takes over `descriptor`: writes `content` to it, flushes it to the disk and closes it.
void write_and_sync(int descriptor, std::string_view content, const std::string& path) {
  const bool written =
      descriptor >= 0 &&
      (content.empty() || ::write(descriptor, content.data(), content.size()) == std::ssize(content)) &&
      ::fsync(descriptor) == 0;
  const int cause = errno;
  if (descriptor >= 0) ::close(descriptor);
  if (!written) throw std::system_error(cause, std::generic_category(), path);
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"), path == "-" ? leave_open : std::fclose) {
  if (!file_) throw BadInput(fmt::format("{}: {}", name_, std::strerror(errno)));
}

bool InputFile::read_into(std::string& buffer, std::size_t bytes) {
  const std::size_t before = buffer.size();
  buffer.resize(before + bytes);
  const ssize_t count = ::read(fileno(file_.get()), &buffer[before], bytes);
  if (count < 0) throw BadInput(fmt::format("{}: {}", name_, std::strerror(errno)));
  buffer.resize(before + static_cast<std::size_t>(count));
  return count > 0;
}

std::string read_file(const std::string& path, std::size_t limit) {
  InputFile file(path);
  std::string content;
  while (file.read_into(content, limits::mebibyte / 16)) {
    if (content.size() > limit) {
      throw BadInput(
          fmt::format("{}: larger than the limit of {} MiB", file.name(), limit / limits::mebibyte));
    }
  }
  return content;
}

void write_private_file(const std::string& path, std::string_view content) {
  const std::string draft = path + ".new";
  write_and_sync(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), content, draft);
  rename_durably(draft, path);
}

void rename_durably(const std::string& from, const std::string& to) {
  std::filesystem::rename(from, to);
  const std::string folder = std::filesystem::absolute(to).parent_path();
  write_and_sync(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), {}, folder);
}

void append_durably(const std::string& path, std::string_view content) {
  write_and_sync(::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), content, path);
}

void check_writable(const std::string& path) {
  if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path))
    throw BadInput(path + ": is not a plain file");
  if (::access(std::filesystem::absolute(path).parent_path().c_str(), W_OK) != 0)
    throw BadInput(fmt::format("{}: cannot be written: {}", path, std::strerror(errno)));
}

ScratchDirectory::ScratchDirectory() {
  std::string pattern = std::filesystem::temp_directory_path() / "readback-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category(), pattern);
  path_ = pattern;
}

ScratchDirectory::~ScratchDirectory() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace readback
