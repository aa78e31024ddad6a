#pragma once

#include <string>
#include <string_view>

namespace readback {

// A file that is yet to be written, and that never replaces another.
class NewFile {
 public:
  // Throws BadInput when the path is taken or its folder cannot be written to. It creates nothing.
  explicit NewFile(std::string path);

  const std::string& path() const { return path_; }

  // The file is then whole, or else absent. Throws BadInput when the path has been taken meanwhile.
  void write(std::string_view content) const;

 private:
  [[noreturn]] void refuse(int cause) const;

  std::string path_;
  std::string folder_;
};

}  // namespace readback
