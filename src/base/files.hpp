#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace readback {

// A file being read; the path "-" is standard input. Throws BadInput, naming the file, when it cannot be
// opened or read.
class InputFile {
 public:
  explicit InputFile(const std::string& path);

  // What to call the file in a message.
  const std::string& name() const { return name_; }

  // Appends up to `bytes` to `buffer`, waiting only until some have arrived. False at the end.
  bool read_into(std::string& buffer, std::size_t bytes);

 private:
  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

// The whole file. Throws BadInput when it is unreadable or larger than `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit);

// Writes a file that only its owner can read. After a crash it is either whole or absent.
void write_private_file(const std::string& path, std::string_view content);

void rename_durably(const std::string& from, const std::string& to);
void append_durably(const std::string& path, std::string_view content);

// Throws BadInput, naming it, unless a private file could be written there.
void check_writable(const std::string& path);

// A new directory for temporary files, removed with all that it holds on destruction.
class ScratchDirectory {
 public:
  ScratchDirectory();
  ~ScratchDirectory();
  ScratchDirectory(const ScratchDirectory&) = delete;
  ScratchDirectory& operator=(const ScratchDirectory&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace readback
