#pragma once

#include <vector>

#include "base/embedded.hpp"

namespace readback {

// The files of examples/, by their paths below it.
std::span<const EmbeddedFile> example_files();

// Those below one folder, such as "line/", by their paths below that.
inline std::vector<EmbeddedFile> examples_in(std::string_view folder) {
  std::vector<EmbeddedFile> files;
  for (const EmbeddedFile& file : example_files()) {
    if (file.name.starts_with(folder)) files.push_back({file.name.substr(folder.size()), file.text});
  }
  return files;
}

}  // namespace readback
