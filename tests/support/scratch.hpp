#pragma once

#include <fstream>
#include <string>

#include "base/files.hpp"

namespace readback {

class Scratch : public ScratchDirectory {
 public:
  std::string at(const std::string& name) const { return path() / name; }

  // Returns the file's path.
  std::string write(const std::string& name, const std::string& content) const {
    std::ofstream(at(name), std::ios::binary) << content;
    return at(name);
  }
};

}  // namespace readback
